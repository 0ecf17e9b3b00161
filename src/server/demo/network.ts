import { type Permission, PERMISSIONS, type Profession, type Role } from '#domain/access/roles';
import { deriveId, PLATFORM_ID } from '#domain/kernel/ids';
import type { ClinicFacts } from '#domain/sync/command';

// Every business, person and brand in the demo is fictional.

export const DEMO_PASSWORD = 'Demo-clinic-1';

export const demoId = (...parts: string[]) => deriveId('demo', ...parts);

const organisation = <const Kind>(name: string, kind: Kind) => ({ id: demoId('organisation', name), name, kind });

export const ORGANISATIONS = {
  banksia: organisation('Banksia Skin Collective', 'organisation'),
  saltbush: organisation('Saltbush Aesthetics', 'organisation'),
  lumen: organisation('Lumen Laser Group', 'franchise'),
  ironbark: organisation('Ironbark Medical', 'doctor-clinic'),
  fernleaf: organisation('Fernleaf Dermal', 'derma-specialist'),
};

const clinic = (owner: { id: string }, name: string, state: ClinicFacts['state'], city: string): ClinicFacts => ({
  id: demoId('clinic', name),
  organisationId: owner.id,
  name,
  state,
  timeZone: `Australia/${city}`,
});

export const CLINICS = {
  surryHills: clinic(ORGANISATIONS.banksia, 'Banksia Surry Hills', 'NSW', 'Sydney'),
  fitzroy: clinic(ORGANISATIONS.banksia, 'Banksia Fitzroy', 'VIC', 'Melbourne'),
  /** Its drugbook is left for the visitor to set up. */
  glenelg: clinic(ORGANISATIONS.banksia, 'Banksia Glenelg', 'SA', 'Adelaide'),
  fremantle: clinic(ORGANISATIONS.saltbush, 'Saltbush Fremantle', 'WA', 'Perth'),
  newFarm: clinic(ORGANISATIONS.lumen, 'Lumen New Farm', 'QLD', 'Brisbane'),
  braddon: clinic(ORGANISATIONS.ironbark, 'Ironbark Braddon', 'ACT', 'Sydney'),
  sandyBay: clinic(ORGANISATIONS.fernleaf, 'Fernleaf Sandy Bay', 'TAS', 'Hobart'),
};

/** The franchise reaches one clinic that it does not own. */
export const ASSOCIATIONS = [{ organisationId: ORGANISATIONS.lumen.id, clinicId: CLINICS.sandyBay.id }];

function account(
  login: string,
  name: string,
  role: Role,
  organisationId: string,
  more: { worksAt?: ClinicFacts[]; profession?: Profession; permissions?: Permission[] } = {},
) {
  const [firstName = '', lastName = ''] = name.split(' ');
  const { worksAt = [], profession = null, permissions = [...PERMISSIONS] } = more;
  const email = `${login}@demo.example`;
  return {
    id: demoId('user', login),
    email,
    firstName,
    lastName,
    role,
    organisationId,
    worksAt,
    profession,
    permissions,
  };
}

const { banksia, saltbush, lumen, ironbark, fernleaf } = ORGANISATIONS;
const { surryHills, fitzroy, glenelg, fremantle, newFarm, braddon, sandyBay } = CLINICS;
const everywhere = [surryHills, fitzroy, glenelg];

export const ACCOUNTS = {
  superadmin: account('superadmin', 'Odette Marlowe', 'superAdmin', PLATFORM_ID),
  admin: account('admin', 'Felix Adeyemi', 'admin', PLATFORM_ID),
  orgowner: account('orgowner', 'Imogen Thackeray', 'orgOwner', banksia.id, {
    worksAt: everywhere,
    profession: 'nurse',
  }),
  nurse: account('nurse', 'Priya Castellan', 'nurse', banksia.id, { worksAt: everywhere, profession: 'nurse' }),
  nurse2: account('nurse2', 'Tess Okonedo', 'nurse', banksia.id, { worksAt: [surryHills], profession: 'nurse' }),
  limited: account('limited', 'Rowan Pellegrin', 'nurse', banksia.id, {
    worksAt: [surryHills],
    profession: 'nurse',
    permissions: [],
  }),
  doctor: account('doctor', 'Anika Voss', 'doctor', banksia.id, {
    worksAt: [surryHills, fitzroy],
    profession: 'doctor',
  }),
  basic: account('basic', 'Jonah Whitlock', 'basic', banksia.id, { worksAt: [surryHills] }),
  outsider: account('outsider', 'Marnie Delacroix', 'nurse', saltbush.id, {
    worksAt: [fremantle],
    profession: 'nurse',
  }),
  franchise: account('franchise', 'Callum Ferreira', 'franchise', lumen.id),
  clinic: account('clinic', 'Sunniva Park', 'clinic', lumen.id, {
    worksAt: [newFarm],
    profession: 'nurse-practitioner',
  }),
  doctorclinic: account('doctorclinic', 'Hamish Rao', 'doctorClinic', ironbark.id, {
    worksAt: [braddon],
    profession: 'doctor',
  }),
  dermaspecialist: account('dermaspecialist', 'Leilani Brandt', 'dermaSpecialist', fernleaf.id, {
    worksAt: [sandyBay],
    profession: 'nurse',
  }),
  supplier: account('supplier', 'Dmitri Halloran', 'supplier', demoId('organisation', 'supplier'), {
    permissions: ['Insights'],
  }),
};
export type DemoAccount = (typeof ACCOUNTS)[keyof typeof ACCOUNTS];

export const SUPPLIER = { id: ACCOUNTS.supplier.organisationId, name: 'Corella Pharma', kind: 'organisation' } as const;
