import { settingsId } from '#domain/aftercare/records';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { aftercareSettings, aftercareTemplates } from '#server/features/aftercare/tables';
import { writeSynced } from '#server/platform/sync/ledger';
import type { Seed } from './apply-events';
import { MEDICINES } from './medicines';
import { demoId, ORGANISATIONS } from './network';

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

export const seedAftercare: Seed = async (tx, services) => {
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
};
