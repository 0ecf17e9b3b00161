import { medicineAreaId, switchId } from '#domain/formulary/offers';
import type { Level } from '#domain/formulary/records';
import type { Site } from '#domain/formulary/sites';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { alignFranchise } from '#server/features/formulary/franchise-copies';
import * as tables from '#server/features/formulary/tables';
import { writeSynced } from '#server/platform/sync/ledger';
import type { Seed } from './apply-events';
import { areaId, TYPES } from './formulary';
import { MEDICINES } from './medicines';
import { CLINICS, demoId, ORGANISATIONS } from './network';

const TOXIN_SITES: Site[] = [
  'forehead',
  'glabella',
  'brow',
  'crows-feet',
  'nose',
  'lips',
  'marionette',
  'masseter',
  'jawline',
  'chin',
  'neck',
  'shoulder',
  'underarm',
];
const CONTOUR_SITES: Site[] = [
  'temple',
  'tear-trough',
  'nose',
  'cheek',
  'nasolabial',
  'marionette',
  'jawline',
  'chin',
  'hand',
];

const listed = (
  medicine: { id: string },
  type: { id: string } | null,
  family: string,
  method: string,
  sites: Site[] = [],
) => ({
  id: medicine.id,
  treatmentTypeId: type?.id ?? null,
  family,
  method,
  sites,
});

const LISTED = [
  listed(MEDICINES.aurelox, TYPES.antiWrinkle, 'Neuromodulators', 'Intramuscular', TOXIN_SITES),
  listed(MEDICINES.calmyra, TYPES.antiWrinkle, 'Neuromodulators', 'Intramuscular', TOXIN_SITES),
  listed(MEDICINES.lipFiller, TYPES.filler, 'Hyaluronic acid gels', 'Subcutaneous', [
    'lips',
    'marionette',
    'nasolabial',
  ]),
  listed(MEDICINES.cheekFiller, TYPES.filler, 'Hyaluronic acid gels', 'Subcutaneous', CONTOUR_SITES),
  listed(MEDICINES.booster, TYPES.booster, 'Hyaluronic acid gels', 'Intradermal'),
  listed(MEDICINES.dissolver, TYPES.dissolving, 'Enzymes', 'Subcutaneous'),
  listed(MEDICINES.anaesthetic, null, 'Anaesthetics', 'Subcutaneous'),
];

export const termId = (name: string) => demoId('catalogue term', name);

const switchedOff = (
  level: Level,
  organisationId: string,
  clinicId: string | null,
  item: { medicineId: string } | { areaId: string },
) => ({
  id: switchId(level, { organisationId, clinicId }, 'areaId' in item ? item.areaId : item.medicineId),
  organisationId,
  clinicId,
  level,
  franchiseId: level === 'franchise' ? organisationId : null,
  medicineId: null,
  areaId: null,
  on: false,
  ...item,
});

/** One organisation's own area, and a switch at each level. */
const seedChoices: Seed = async (tx, services) => {
  const { banksia, lumen } = ORGANISATIONS;
  await writeSynced(tx, services.sync, banksia.id, async (version) => {
    const own = { organisationId: banksia.id, version };
    const earlobe = { ...own, id: demoId('area', 'earlobe'), name: 'Earlobe', site: null, active: true };
    const medicineId = MEDICINES.lipFiller.id;
    await tx.insert(tables.treatmentAreas).values(earlobe);
    await tx
      .insert(tables.medicineAreas)
      .values({ ...earlobe, id: medicineAreaId(banksia.id, medicineId, earlobe.id), medicineId, areaId: earlobe.id });
    const off = [
      switchedOff('organisation', banksia.id, null, { areaId: areaId('abdomen') }),
      switchedOff('clinic', banksia.id, CLINICS.glenelg.id, { medicineId: MEDICINES.calmyra.id }),
    ];
    await tx.insert(tables.formularySwitches).values(off.map((row) => ({ ...row, version })));
  });
  await alignFranchise(
    { tx, services },
    lumen.id,
    switchedOff('franchise', lumen.id, null, { areaId: areaId('nose') }),
  );
};

export const seedCatalogue: Seed = async (tx, services, history) => {
  await writeSynced(tx, services.sync, PLATFORM_ID, async (version) => {
    const shared = { organisationId: PLATFORM_ID, active: true, version };
    const terms = (names: string[]) => [...new Set(names)].map((name) => ({ ...shared, id: termId(name), name }));
    await tx.insert(tables.productFamilies).values(terms(LISTED.map(({ family }) => family)));
    await tx.insert(tables.productMethods).values(terms(LISTED.map(({ method }) => method)));
    await tx.insert(tables.medicineListings).values(
      LISTED.map(({ id, treatmentTypeId, family, method }) => ({
        ...shared,
        id,
        treatmentTypeId,
        familyId: termId(family),
        methodId: termId(method),
        oversight: id === MEDICINES.dissolver.id || id === MEDICINES.anaesthetic.id,
      })),
    );
    const links = LISTED.flatMap(({ id: medicineId, sites }) =>
      sites
        .map(areaId)
        .map((area) => ({ ...shared, id: medicineAreaId(PLATFORM_ID, medicineId, area), medicineId, areaId: area })),
    );
    await tx.insert(tables.medicineAreas).values(links);
  });
  if (history) await seedChoices(tx, services, history);
};
