import { groupBy } from '#domain/kernel/grouping';
import { PLATFORM_ID } from '#domain/kernel/ids';
import * as tables from '#server/features/store/public';
import { writeSynced } from '#server/platform/sync/ledger';
import type { Seed } from './apply-events';
import { ACCOUNTS, CLINICS, demoId } from './network';

const named = (kind: string, name: string) => ({ id: demoId(kind, name), organisationId: PLATFORM_ID, name });

export const LEVELS = {
  silver: { ...named('account level', 'Silver'), percentOff: 250, position: 0 },
  gold: { ...named('account level', 'Gold'), percentOff: 500, position: 1 },
};

const TERMS = {
  [CLINICS.surryHills.id]: { accountLevelId: LEVELS.gold.id },
  [CLINICS.fitzroy.id]: { doctorApprovalFlowEnabled: true },
  [CLINICS.newFarm.id]: { custodianId: ACCOUNTS.clinic.id },
};

export const seedPrices: Seed = async (tx, services) => {
  await writeSynced(tx, services.sync, PLATFORM_ID, async (version) => {
    await tx.insert(tables.accountLevels).values(Object.values(LEVELS).map((level) => ({ ...level, version })));
  });
  for (const [organisationId, owned] of groupBy(Object.values(CLINICS), (clinic) => clinic.organisationId)) {
    await writeSynced(tx, services.sync, organisationId, async (version) => {
      await tx
        .insert(tables.storeAccounts)
        .values(owned.map(({ id }) => ({ id, clinicId: id, organisationId, version, posEnabled: true, ...TERMS[id] })));
    });
  }
};
