import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { ACCOUNTS, CLINICS, DEMO_PASSWORD, ORGANISATIONS, SUPPLIER } from '#server/demo/network';
import { organisations } from '#server/platform/tenancy/tables';
import { serverForFile } from '../support/server';
import { addMember, tokenSentTo } from './support/accounts';
import { refused } from './support/back-office';
import { ok, refusal, shelf } from './support/drugbook';
import { idsOf, newcomer, PEOPLE, personAs, REGISTERED, subjectsTo } from './support/people';

const server = serverForFile();
const { surryHills, fitzroy, fremantle, newFarm } = CLINICS;
const { banksia, saltbush, lumen } = ORGANISATIONS;
const BANKSIA = `/api/v1/organization/${banksia.id}`;
let owner, admin, superadmin, franchise;

beforeAll(async () => {
  [owner, admin] = [await server.as('orgowner'), await server.as('admin')];
  [superadmin, franchise] = [await server.as('superadmin'), await server.as('franchise')];
});

const colleague = (more = {}) => addMember(server, { clinic: surryHills, ...more });
const edit = (caller, { id }, fields) => caller.patch(`${PEOPLE}/${id}`, fields);
const signIn = ({ email }) => server.anonymous.post('/api/v1/admins/auth/login', { email, password: DEMO_PASSWORD });
const choosePassword = (token) => server.anonymous.post('/api/v1/resetPassword', { token, password: DEMO_PASSWORD });

describe('inviting', () => {
  test('a nurse sets her password from the email and can treat at once, and a repeat adds nobody', async () => {
    const invitee = newcomer({ id: randomUUID(), ahpraNumber: 'nmw 000 123-4567' });
    const send = () =>
      ok(owner.post('/api/v1/nurses/nurse/register', { ...invitee, email: ` ${invitee.email.toUpperCase()} ` }));
    expect([(await send()).id, (await send()).id]).toEqual([invitee.id, invitee.id]);
    expect(await personAs(owner, invitee)).toMatchObject({ ...REGISTERED, status: 'invited', email: invitee.email });
    expect(await subjectsTo(server, invitee)).toHaveLength(1);
    await ok(choosePassword(await tokenSentTo(server, invitee.email)));
    const { user } = await ok(signIn(invitee));
    expect(user.clinics).toMatchObject([
      { id: surryHills.id, capabilities: expect.arrayContaining(['drugbook.administer']) },
    ]);
  });

  test.each([
    ['doctors/userManagement/doctors/create', 'doctor', 'doctor', 'doctors/userManagement/doctors/list'],
    ['nurses/onboard-basic', 'nurse', null, 'nurses/nurse-list'],
    ['basic-users/register', 'basic', null, 'basic-users/list'],
    ['clinics/createClinicAdmin', 'subClinic', null, 'clinics/fetchClinicAdmin'],
    ['franchises/createFranchiseAdmin', 'subFranchise', null, 'franchises/fetchFranchiseAdmin'],
  ])('%s makes a %s, whom that kind’s list shows with nobody else', async (path, role, profession, list) => {
    const invitee = newcomer({
      clinicIds: [newFarm.id],
      role: 'franchise',
      ahpraNumber: profession && 'MED0001234567',
    });
    const { id } = await ok(franchise.post(`/api/v1/${path}`, invitee));
    expect((await ok(franchise.get(`/api/v1/${list}`))).items).toMatchObject([{ id, profession, places: [{ role }] }]);
  });

  test.each([
    [{ ahpraNumber: 'NMW12' }, refused('ahpraNumber', 'three letters and ten digits')],
    [{ profession: 'nurse' }, refused('ahpraNumber', 'Enter the Ahpra number')],
    [{ email: 'Nurse@demo.example' }, refused('email', 'works here already')],
    [{ clinicIds: [] }, refused('clinicIds', 'at least one')],
    [{ clinicIds: [surryHills.id, fremantle.id] }, refused('clinicIds', 'own clinics')],
    [{ clinicIds: [fremantle.id] }, { status: 404 }],
    [{ organizationId: saltbush.id }, { status: 404 }],
    [{ role: 'superAdmin' }, { status: 403 }],
    [{ isMedicalPerson: true }, { status: 403 }],
    [{ startsOn: '2031-02-02', endsOn: '2031-02-01' }, refused('endsOn', 'before the first')],
    [{ startsOn: '2031-02-01', endsOn: '2031-02-02', permissions: ['Staff'] }, refused('permissions', 'locum')],
  ])('%j is refused, and leaves no account', async (wrong, answer) => {
    const id = randomUUID();
    expect(await owner.post(PEOPLE, newcomer({ id, role: 'nurse', ...wrong }))).toMatchObject(answer);
    expect((await admin.get(`/api/v1/getUserById/${id}`)).status).toBe(404);
  });

  test('a locum is listed with her dates', async () => {
    const dates = { startsOn: '2091-02-01', endsOn: '2091-02-14' };
    const { id } = await ok(owner.post(PEOPLE, newcomer({ role: 'basic', ...dates })));
    expect((await ok(owner.get(PEOPLE, { filter: 'locum', clinicId: surryHills.id }))).items).toMatchObject([
      { id, places: [{ ...dates, term: 'upcoming', clinics: [{ name: surryHills.name }] }] },
    ]);
    const locums = (query = {}) => idsOf(admin.get(PEOPLE, { filter: 'locum', ...query }));
    expect([await locums(), await locums({ organizationId: saltbush.id })]).toEqual([[id], []]);
    await ok(owner.patch(`${BANKSIA}/removeStaff/${id}`));
    expect(await locums()).toEqual([]);
  });

  test('the platform invites admins, and doctors who work nowhere until it places them', async () => {
    const deputy = await ok(
      superadmin.post('/api/v1/admins/create', newcomer({ isMedicalPerson: true, permissions: ['Shop'] })),
    );
    expect(await personAs(superadmin, deputy)).toMatchObject({
      isMedicalPerson: true,
      places: [{ role: 'admin', permissions: ['Shop'] }],
    });
    for (const list of ['adminDetails', 'allAdmins'])
      expect(await idsOf(admin.get(`/api/v1/admins/${list}`))).toEqual([
        ACCOUNTS.admin.id,
        deputy.id,
        ACCOUNTS.superadmin.id,
      ]);

    const invitee = newcomer({ clinicIds: [], ahpraNumber: 'MED0007654321' });
    const { id } = await ok(admin.post('/api/v1/doctors/userManagement/doctors/create', invitee));
    const assignable = () => idsOf(admin.get(`/api/v1/organization/assign/${banksia.id}/list`, { search: 'med00076' }));
    expect(await idsOf(admin.get('/api/v1/doctors/userManagement/doctors/list'))).toContain(id);
    expect(await assignable()).toEqual([id]);
    const place = { role: 'doctor', clinicIds: [fitzroy.id] };
    expect((await owner.post(`${BANKSIA}/assign/${id}`, place)).status).toBe(404);
    await ok(admin.post(`${BANKSIA}/assign/${id}`, place));
    expect(await assignable()).toEqual([]);
    expect((await ok(owner.get(`${BANKSIA}/user/${id}`))).places).toMatchObject([{ clinics: [{ id: fitzroy.id }] }]);
  });

  test('someone with an account is only invited, which can be sent again or cancelled', async () => {
    const known = await addMember(server, { clinic: fremantle });
    const { id, invitationId } = await ok(owner.post(PEOPLE, newcomer({ role: 'nurse', email: known.email })));
    const at = `${PEOPLE}/invitations/${invitationId}`;
    expect([id, (await owner.get(`/api/v1/getUserById/${known.id}`)).status]).toEqual([null, 404]);
    expect((await ok(owner.get(`${PEOPLE}/invitations`))).items).toMatchObject([
      { id: invitationId, name: 'Kit Example' },
    ]);
    expect(await idsOf(franchise.get(`${PEOPLE}/invitations`))).toEqual([]);
    await ok(owner.post(`${at}/resend`));
    expect(await subjectsTo(server, known)).toHaveLength(2);
    const token = await tokenSentTo(server, known.email);
    await ok(owner.post(`${at}/cancel`));
    expect((await server.anonymous.post('/api/v1/user/verifyAccount', { token })).body.code).toBe('link_expired');
    expect((await owner.post(`${at}/resend`)).status).toBe(409);
    expect(await idsOf(owner.get(`${PEOPLE}/invitations`))).toEqual([]);
  });
});

describe('changing a person', () => {
  test('another business’s invitation does not follow an account to a new address', async () => {
    const invitee = newcomer({ role: 'basic' });
    const person = await ok(owner.post(PEOPLE, invitee));
    const { invitationId } = await ok(franchise.post(PEOPLE, { ...invitee, clinicIds: [newFarm.id] }));
    await ok(edit(owner, person, { email: newcomer().email }));
    expect((await franchise.post(`${PEOPLE}/invitations/${invitationId}/resend`)).status).toBe(409);
  });

  test('a manager changes her own staff, and a stale edit is refused', async () => {
    const nurse = await colleague();
    const saved = await ok(edit(owner, nurse, { ...REGISTERED, version: 0, role: 'basic', clinicIds: [fitzroy.id] }));
    expect(saved).toMatchObject({
      isProfessionVerified: true,
      firstName: 'Sam',
      places: [{ role: 'basic', clinics: [{ id: fitzroy.id }] }],
    });
    expect((await edit(owner, nurse, { phone: '1', version: 0 })).body.code).toBe('stale');
    expect((await edit(owner, nurse, { organizationId: saltbush.id, role: 'nurse' })).status).toBe(404);
  });

  test('nobody changes her own details, or those of someone who also works elsewhere', async () => {
    const shared = await colleague();
    await ok(
      admin.post(`/api/v1/organization/${saltbush.id}/assign/${shared.id}`, {
        role: 'nurse',
        clinicIds: [fremantle.id],
      }),
    );
    for (const person of [shared, ACCOUNTS.orgowner])
      expect(await refusal(edit(owner, person, { profession: 'doctor' }))).toMatchObject({
        status: 403,
        fields: ['profession'],
      });
    const placesFor = async (caller) =>
      (await ok(caller.get(`/api/v1/basic-users/organizations/${shared.id}`))).items.map((one) => one.organizationName);
    expect([await placesFor(owner), await placesFor(admin)]).toEqual([[banksia.name], [banksia.name, saltbush.name]]);
    expect((await edit(admin, ACCOUNTS.superadmin, { email: 'mine@demo.example' })).status).toBe(403);
    expect((await edit(admin, ACCOUNTS.admin, { isMedicalPerson: false })).status).toBe(403);
  });

  test('a mistyped address is mended only before she joins, and the first link stops working', async () => {
    const [invitee, email] = [newcomer({ role: 'basic' }), `${randomUUID()}@demo.example`];
    const person = await ok(owner.post(PEOPLE, invitee));
    const misdirected = await tokenSentTo(server, invitee.email);
    const isFree = async (input) => (await ok(owner.post('/api/v1/admins/checkEmailForEdit', input))).available;
    expect([await isFree({ email }), await isFree(invitee), await isFree({ ...invitee, id: person.id })]).toEqual([
      true,
      false,
      true,
    ]);
    expect(await edit(owner, person, { email: 'nurse@demo.example' })).toMatchObject(
      refused('email', 'Another account'),
    );
    await ok(edit(owner, person, { email }));
    expect((await choosePassword(misdirected)).body.code).toBe('link_expired');
    await ok(choosePassword(await tokenSentTo(server, email)));
    expect(await refusal(edit(owner, person, { email: invitee.email }))).toMatchObject({
      status: 403,
      fields: ['email'],
    });
    expect((await ok(edit(admin, person, { email: invitee.email }))).email).toBe(invitee.email);
  });

  test('a business that is not approved cannot vouch for a profession, and the platform can', async () => {
    const nurse = await addMember(server, {
      clinic: newFarm,
      person: { ...REGISTERED, professionVerifiedAt: server.services.now() },
    });
    const approve = (isApproved) =>
      server.db.update(organisations).set({ isApproved }).where(eq(organisations.id, lumen.id));
    await approve(false);
    expect((await ok(edit(franchise, nurse, { ...REGISTERED, phone: '1' }))).isProfessionVerified).toBe(true);
    const { isProfessionVerified, version } = await ok(edit(franchise, nurse, { profession: 'nurse-practitioner' }));
    await approve(true);
    expect(isProfessionVerified).toBe(false);
    expect(await idsOf(admin.get(PEOPLE, { filter: 'unverified-profession', organizationId: lumen.id }))).toEqual([
      nurse.id,
    ]);
    const verify = (seen) => admin.post(`${PEOPLE}/${nurse.id}/verify-profession`, { version: seen });
    expect((await verify(version - 1)).body.code).toBe('stale');
    await ok(verify(version));
    expect((await server.as(nurse.login)).user.profession).toBe('nurse-practitioner');
  });

  test('a reset emails a link and leaves the old password working', async () => {
    const nurse = await colleague();
    expect(await ok(owner.post('/api/v1/basic-users/resetPassword', { id: nurse.id }))).toEqual({
      sentTo: nurse.email,
    });
    expect(await subjectsTo(server, nurse)).toEqual(['Choose a new Ampoule password']);
    await ok(signIn(nurse));
    expect((await admin.post(`/api/v1/admins/user/${ACCOUNTS.superadmin.id}/resetPassword`)).status).toBe(403);
  });

  test('the platform confirms an address, and takes away a lost second factor', async () => {
    const person = await colleague({ person: { status: 'unverified', secondFactorAt: server.services.now() } });
    const confirm = async () => (await ok(admin.get(`/api/v1/verifyUserEmail/${person.id}`))).status;
    expect([await confirm(), await confirm()]).toEqual(['active', 'active']);
    expect((await ok(admin.post(`${PEOPLE}/${person.id}/reset-second-factor`))).hasSecondFactor).toBe(false);
    await ok(signIn(person));
    expect((await admin.post(`${PEOPLE}/${ACCOUNTS.superadmin.id}/reset-second-factor`)).status).toBe(403);
  });

  test('the supplier flag needs a basic user and an organisation that a supplier is linked to', async () => {
    const person = await addMember(server, { role: 'basic' });
    const flag = (input, { id } = person) => admin.put(`/api/v1/basic-users/is-supplier/${id}`, input);
    const supplies = async () => (await server.as(person.login)).user.capabilities.includes('orders.supply');
    const linked = { isSupplier: true, organizationId: SUPPLIER.id };
    expect(await flag({ ...linked, organizationId: banksia.id })).toMatchObject(
      refused('organizationId', 'No supplier'),
    );
    expect(await flag(linked, ACCOUNTS.nurse2)).toMatchObject(refused('isSupplier', 'basic user'));
    expect([(await ok(flag(linked))).isSupplier, await supplies()]).toEqual([true, true]);
    expect([(await ok(flag({ isSupplier: false }))).isSupplier, await supplies()]).toEqual([false, false]);
  });
});

describe('removing a person', () => {
  test('her access ends with her next request, and the drugbook keeps her name', async () => {
    const nurse = await colleague({ person: { firstName: 'Juniper', lastName: 'Quill' } });
    const signedIn = await server.as(nurse.login);
    const hers = shelf(signedIn);
    const entry = await ok(hers.receive('2'));
    await ok(owner.patch(`${BANKSIA}/removeStaff/${nurse.id}`));
    expect((await hers.receive('1')).status).toBe(403);
    await ok(admin.delete(`/api/v1/deleteUser/${nurse.id}`));
    expect([(await signedIn.get('/api/v1/myDetails')).status, (await signIn(nurse)).status]).toEqual([401, 401]);
    expect(JSON.stringify((await shelf(owner).list()).items.find(({ id }) => id === entry.id))).toContain(
      'Juniper Quill',
    );
    expect(await idsOf(admin.get(PEOPLE, { search: 'juniper' }))).toEqual([]);
    expect(await idsOf(admin.get(PEOPLE, { filter: 'closed', kind: 'nurses' }))).toEqual([nurse.id]);
    expect(await ok(admin.post(`${PEOPLE}/${nurse.id}/reopen`))).toMatchObject({ status: 'active', places: [] });
    await ok(signIn(nurse));
  });

  test.each([
    ['doctors/userManagement/doctor', 'doctor'],
    ['nurses/userManagement/nurse', 'nurse'],
    ['clinics/deleteClinicAdmin', 'subClinic'],
    ['franchises/deleteFranchiseAdmin', 'subFranchise'],
  ])('%s removes only a %s, and only the platform closes the account', async (path, role) => {
    const remove = async (caller, held = role) =>
      caller.delete(`/api/v1/${path}/${(await addMember(server, { clinic: newFarm, role: held })).id}`);
    expect((await remove(franchise, 'basic')).status).toBe(404);
    for (const [caller, status] of [
      [franchise, 'active'],
      [admin, 'closed'],
    ])
      expect(await personAs(admin, await ok(remove(caller)))).toMatchObject({ status, places: [] });
  });

  test('a person shows the clinics that would lose their custodian or prescriber', async () => {
    expect((await personAs(franchise, ACCOUNTS.clinic)).places).toMatchObject([
      { custodianAt: [newFarm.name], prescriberAt: [newFarm.name] },
    ]);
    expect((await personAs(owner, ACCOUNTS.nurse)).places).toMatchObject([{ custodianAt: [], prescriberAt: [] }]);
  });
});
