import { eq } from 'drizzle-orm';
import { pageOf } from '#domain/api/lists';
import {
  featureFlags as syncedFlags,
  FLAG_KEYS,
  flagId,
  type FlagKey,
  isOnByDefault,
  listFlags,
  setFlag,
} from '#domain/flags/public';
import { PLATFORM_ID } from '#domain/kernel/ids';
import type { Db } from '#server/platform/database/database';
import type { Feature } from '#server/platform/feature';
import { handle } from '#server/platform/http/handler';
import { writeSynced } from '#server/platform/sync/ledger';
import { syncedTable } from '#server/platform/sync/registry';
import { featureFlags } from './tables';

export const flagIsOn = async (tx: Db, key: FlagKey) =>
  (await tx.select().from(featureFlags).where(eq(featureFlags.key, key)))[0]?.enabled ?? isOnByDefault(key);

export const flags: Feature = {
  syncedTables: [syncedTable(syncedFlags, featureFlags)],
  handlers: [
    handle(listFlags, async (page, { tx }) => {
      const stored = await tx.select().from(featureFlags);
      const all = FLAG_KEYS.map((key) => ({
        id: flagId(key),
        key,
        enabled: stored.find((row) => row.key === key)?.enabled ?? isOnByDefault(key),
      }));
      return pageOf(all, page);
    }),

    handle(setFlag, async ({ key, enabled }, { tx, services }) => {
      const flag = { id: flagId(key), key, enabled };
      await writeSynced(tx, services.sync, PLATFORM_ID, (version) =>
        tx
          .insert(featureFlags)
          .values({ ...flag, organisationId: PLATFORM_ID, version })
          .onConflictDoUpdate({ target: featureFlags.id, set: { enabled, version } }),
      );
      return flag;
    }),
  ],
};
