import { and, eq } from 'drizzle-orm';
import { withLegacyId } from '#domain/api/editing';
import { distinct } from '#domain/kernel/grouping';
import * as contracts from '#domain/prices/contracts';
import { discountFaults, NO_TARGET, TARGET_KINDS } from '#domain/prices/rules';
import { type Discount, requireRules } from '#domain/store/public';
import {
  choicesById,
  discountGroups,
  discounts,
  groupProducts,
  requireInUse,
  requireReferences,
} from '#server/features/store/public';
import { among, containing, type Db } from '#server/platform/database/database';
import { pageWhere, rowsWhere } from '#server/platform/database/rows';
import { type Call, handle } from '#server/platform/http/handler';
import { defineDesk, deskHandlers, refuseIfUsed, type Seen } from '#server/platform/sync/desk';
import { requireOwnName } from '#server/platform/sync/save-edit';
import { withTargetNames } from './targets';

async function showDiscounts(tx: Db, rows: (typeof discounts.$inferSelect)[]) {
  const groups = await choicesById(
    tx,
    'group',
    rows.map(({ groupId }) => groupId),
  );
  const levels = await choicesById(
    tx,
    'level',
    rows.map(({ accountLevelId }) => accountLevelId),
  );
  return (await withTargetNames(tx, rows)).map((row) => ({
    ...row,
    targetName: row.groupId ? `${groups.get(row.groupId)?.name} (group)` : row.targetName,
    levelName: levels.get(row.accountLevelId)?.name ?? null,
  }));
}

export const BLANK_REDUCTION = {
  ...NO_TARGET,
  name: '',
  active: true,
  startsAt: null,
  endsAt: null,
  method: 'percent',
  value: 0,
} as const;

/** Left out, the value would be nothing, or what was a percentage, and the product would sell for that. */
export const askingForPrice = <Changes extends { method?: string; value?: number }, Saved>(desk: {
  save(call: Call, id: string, seen: Seen, changes: Changes): Promise<Saved>;
}) => ({
  save(this: void, call: Call, id: string, seen: Seen, changes: Changes) {
    requireRules({ value: changes.method === 'price' && changes.value === undefined && 'Enter the price.' });
    return desk.save(call, id, seen, changes);
  },
});

const discountDesk = defineDesk({ table: discounts, noun: 'discount', show: showDiscounts }).editedAs<
  Exclude<keyof Discount, 'id' | 'organisationId'>
>({
  blank: {
    ...BLANK_REDUCTION,
    kind: 'promotion',
    groupId: null,
    minimumQuantity: 1,
    minimumSpendCents: 0,
    accountLevelId: null,
  },
  async settle(record, before, { tx }) {
    requireRules(discountFaults(record));
    await requireReferences(tx, { ...TARGET_KINDS, groupId: 'group', accountLevelId: 'level' }, record, before);
    if (record.kind === 'free-shipping') return { method: 'amount', value: 0, minimumQuantity: 1 };
    return { minimumSpendCents: 0, minimumQuantity: record.kind === 'promotion' ? 1 : record.minimumQuantity };
  },
});

async function showGroups(tx: Db, rows: (typeof discountGroups.$inferSelect)[]) {
  const links = await tx
    .select()
    .from(groupProducts)
    .where(
      and(
        among(
          groupProducts.groupId,
          rows.map(({ id }) => id),
        ),
        eq(groupProducts.active, true),
      ),
    );
  return rows.map((row) =>
    withLegacyId({
      ...row,
      productIds: links
        .filter(({ groupId }) => groupId === row.id)
        .map(({ productId }) => productId)
        .toSorted(),
    }),
  );
}

const groupDesk = defineDesk({ table: discountGroups, noun: 'discount group', show: showGroups }).editedAs<
  'name' | 'active' | 'productIds'
>({
  blank: { name: '', active: true, productIds: [] },
  async settle(record, before, { tx }) {
    requireOwnName(await rowsWhere(tx, discountGroups), record, 'discount group');
    await requireInUse(
      tx,
      'product',
      'productIds',
      record.productIds.filter((id) => !before?.productIds.includes(id)),
    );
    if (!record.active)
      refuseIfUsed(
        record.name,
        await rowsWhere(tx, discounts, and(eq(discounts.groupId, record.id), eq(discounts.active, true))),
        'Archive its discounts first.',
      );
    return { productIds: distinct(record.productIds).toSorted() };
  },
  async written({ id: groupId, productIds }, _, { tx }) {
    await tx.update(groupProducts).set({ active: false }).where(eq(groupProducts.groupId, groupId));
    if (productIds.length === 0) return;
    await tx
      .insert(groupProducts)
      .values(productIds.map((productId) => ({ groupId, productId })))
      .onConflictDoUpdate({ target: [groupProducts.groupId, groupProducts.productId], set: { active: true } });
  },
});

export const discountHandlers = [
  ...deskHandlers(contracts.discounts, askingForPrice<Partial<Discount>, contracts.ShownDiscount>(discountDesk)),
  handle(contracts.getDiscount, ({ id }, { tx }) => discountDesk.read(tx, id)),
  handle(contracts.listDiscounts, ({ search = '', archived = false, kind, ...page }, { tx }) => {
    const where = and(
      eq(discounts.active, !archived),
      containing(discounts.name, search),
      kind && eq(discounts.kind, kind),
    );
    return pageWhere(
      tx,
      discounts,
      where,
      { ...page, order: [discounts.name, discounts.minimumQuantity] },
      showDiscounts,
    );
  }),

  ...deskHandlers(contracts.groups, groupDesk),
  handle(contracts.listGroups, ({ search = '', archived = false, ...page }, { tx }) => {
    const where = and(eq(discountGroups.active, !archived), containing(discountGroups.name, search));
    return pageWhere(tx, discountGroups, where, { ...page, order: [discountGroups.name] }, showGroups);
  }),
];
