import type { TreatmentType } from '#domain/formulary/public';
import { type Site, SITE_KEYS, SITES } from '#domain/formulary/sites';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { treatmentAreas, treatmentTypes } from '#server/features/formulary/public';
import { writeSynced } from '#server/platform/sync/ledger';
import type { Seed } from './apply-events';
import { demoId } from './network';

const onPlatform = { organisationId: PLATFORM_ID, active: true };

const type = (name: string, category: TreatmentType['category'], repeatWeeks: number | null) => ({
  ...onPlatform,
  id: demoId('treatment type', name),
  name,
  category,
  repeatWeeks,
});

export const TYPES = {
  antiWrinkle: type('Anti-wrinkle', 'toxin', 14),
  filler: type('Dermal filler', 'filler', 40),
  booster: type('Skin booster', 'other', 26),
  dissolving: type('Filler dissolving', 'other', null),
};

export const areaId = (site: Site) => demoId('area', site);

export const seedFormulary: Seed = (tx, services) =>
  writeSynced(tx, services.sync, PLATFORM_ID, async (version) => {
    await tx.insert(treatmentTypes).values(Object.values(TYPES).map((one) => ({ ...one, version })));
    await tx
      .insert(treatmentAreas)
      .values(SITE_KEYS.map((site) => ({ ...onPlatform, id: areaId(site), name: SITES[site].label, site, version })));
  });
