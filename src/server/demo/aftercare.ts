import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { requestAftercare } from '#domain/aftercare/commands';
import { settingsId } from '#domain/aftercare/records';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { aftercareSettings, aftercareTemplates } from '#server/features/aftercare/tables';
import { patients } from '#server/features/patients/public';
import { treatments } from '#server/features/treatments/public';
import { writeSynced } from '#server/platform/sync/ledger';
import { applyEvents, type Seed } from './apply-events';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, demoId, ORGANISATIONS } from './network';

const template = (
  organisationId: string,
  name: string,
  products: { id: string }[],
  care: string[],
  signs: string[],
) => ({
  id: demoId('aftercare template', name),
  organisationId,
  name,
  productIds: products.map(({ id }) => id).toSorted(),
  care: care.join('\n'),
  warningSigns: signs.join('\n'),
  active: true,
});

const BLOCKED_VESSEL = [
  'Skin that turns white, dusky or blotchy, or pain that is severe or growing.',
  'Any change in your sight, or weakness of your face or an arm. Call 000.',
];

const TEMPLATES = [
  template(
    PLATFORM_ID,
    'Anti-wrinkle injections',
    [MEDICINES.aurelox, MEDICINES.calmyra],
    [
      'Stay upright for four hours, and do not rub or press the treated areas today.',
      'Leave hard exercise, saunas and facials until tomorrow.',
      'The effect builds over two weeks. Book a review then if it looks uneven.',
    ],
    ['Trouble swallowing, speaking or breathing. Call 000.', 'A drooping eyelid, or blurred or double vision.'],
  ),
  template(
    PLATFORM_ID,
    'Filler and skin boosters',
    [MEDICINES.lipFiller, MEDICINES.cheekFiller, MEDICINES.booster],
    [
      'Hold a wrapped cold pack to the area for ten minutes at a time.',
      'Avoid make-up until tomorrow, and firm pressure for two weeks.',
    ],
    BLOCKED_VESSEL,
  ),
  template(
    ORGANISATIONS.banksia.id,
    'Banksia lip care',
    [MEDICINES.lipFiller],
    [
      'Wait until the numbness has gone before you have anything hot.',
      'Lips swell most on the second morning. Judge their shape after two weeks.',
    ],
    [...BLOCKED_VESSEL, 'Tingling or blisters that may be a cold sore.'],
  ),
];

/** The latest signed chart of a patient who has an email address. */
const emailLatestSheet: Seed = async (tx, services) => {
  const clinic = CLINICS.surryHills;
  const latest = await tx
    .select({ treatmentId: treatments.id, email: patients.email })
    .from(treatments)
    .innerJoin(patients, eq(patients.id, treatments.patientId))
    .where(and(eq(treatments.clinicId, clinic.id), eq(treatments.status, 'signed'), isNotNull(patients.email)))
    .orderBy(desc(treatments.occurredAt))
    .limit(1);
  const asked = {
    id: demoId('aftercare email'),
    clinic,
    by: ACCOUNTS.nurse,
    at: services.now(),
    command: requestAftercare,
  };
  await applyEvents(
    tx,
    services,
    latest.map((payload) => ({ ...asked, payload })),
  );
};

export const seedAftercare: Seed = async (tx, services, history) => {
  // These numbers are in a range that is set aside for fiction.
  const settings = Object.values(ORGANISATIONS).map(({ id, name }, at) => ({
    id: settingsId(id),
    organisationId: id,
    care: '',
    warningSigns: '',
    afterHours: `(02) 5550 019${at}`,
    closing: `Thank you for choosing ${name}.`,
  }));
  for (const owner of [PLATFORM_ID, ...settings.map(({ organisationId }) => organisationId)]) {
    await writeSynced(tx, services.sync, owner, async (version) => {
      for (const row of TEMPLATES)
        if (row.organisationId === owner) await tx.insert(aftercareTemplates).values({ ...row, version });
      for (const row of settings)
        if (row.organisationId === owner) await tx.insert(aftercareSettings).values({ ...row, version });
    });
  }
  if (history) await emailLatestSheet(tx, services, history);
};
