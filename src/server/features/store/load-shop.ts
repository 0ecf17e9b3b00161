import { and, eq } from 'drizzle-orm';
import { type Actor, capabilitiesAt } from '#domain/access/actor';
import { PLATFORM_ID } from '#domain/kernel/ids';
import * as store from '#domain/store/public';
import type { Collection, Row } from '#domain/sync/collection';
import type { ClinicFacts } from '#domain/sync/command';
import { acrossTenants, type Database } from '#server/platform/database/database';
import type { JobCall } from '#server/platform/jobs/job';
import { readHeads } from '#server/platform/sync/marks';

/** The rows of a collection as a device would get them, in all or at one clinic. */
export async function readCollection<T extends Row>(
  { tx, services }: JobCall,
  collection: Collection<T>,
  clinicId?: string,
): Promise<T[]> {
  const { table, fields, kept, column } = services.sync.tableOf(collection);
  const rows: unknown[] = await tx
    .select(fields)
    .from(table)
    .where(and(kept, clinicId ? eq(column('clinicId'), clinicId) : undefined));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- rows are filed under the collection that types them
  return rows as T[];
}

const readRange = async (call: JobCall) =>
  store.indexRange({
    suppliers: await readCollection(call, store.suppliers),
    brands: await readCollection(call, store.brands),
    categories: await readCollection(call, store.categories),
    products: await readCollection(call, store.storeProducts),
    variants: await readCollection(call, store.storeVariants),
    levels: await readCollection(call, store.accountLevels),
    groups: await readCollection(call, store.discountGroups),
    discounts: await readCollection(call, store.discounts),
  });

const remembered = new WeakMap<Database, { tag: string | null | undefined; range: store.Range }>();

/**
 * Each server keeps the range in memory for as long as the platform's counter has the same tag. So write the store's rows
 * only through a ledger, and never call this between opening the platform's ledger and closing it.
 */
export async function rangeOf(call: JobCall): Promise<store.Range> {
  const [head] = await acrossTenants(call.tx, () => readHeads(call.tx, [PLATFORM_ID]));
  const known = remembered.get(call.services.database);
  if (known && known.tag === head?.tag) return known.range;
  const range = await readRange(call);
  remembered.set(call.services.database, { tag: head?.tag, range });
  return range;
}

export const accountOf = async (call: JobCall, clinicId: string): Promise<store.StoreAccount> =>
  (await readCollection(call, store.storeAccounts, clinicId))[0] ?? store.USUAL_ACCOUNT;

/** The shop as a clinic sees it now. With no actor, it is as the platform would sell to that clinic. */
export async function shopFor(call: JobCall & { actor?: Actor }, clinic: ClinicFacts): Promise<store.Shop> {
  const terms = {
    account: await accountOf(call, clinic.id),
    rules: await readCollection(call, store.accessRules, clinic.id),
    adjustments: await readCollection(call, store.priceAdjustments, clinic.id),
  };
  const seesMedicines = !call.actor || capabilitiesAt(call.actor, clinic).includes('shop.see-medicines');
  return store.openShop(await rangeOf(call), terms, { state: clinic.state, seesMedicines, at: call.services.now() });
}
