import { and, count, desc, eq, isNull, or } from 'drizzle-orm';
import { asList, offsetOf } from '#domain/api/lists';
import { invalidField } from '#domain/kernel/refusal';
import * as contracts from '#domain/prices/contracts';
import { reductionFaults, TARGET_KINDS } from '#domain/prices/rules';
import { requireRules, type Voucher } from '#domain/store/public';
import { orders } from '#server/features/ordering/public';
import { choicesById, requireReferences, vouchers, voucherUses } from '#server/features/store/public';
import { among, containing, type Db } from '#server/platform/database/database';
import { pageWhere, rowsWhere } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import { defineDesk, deskHandlers } from '#server/platform/sync/desk';
import { clinics } from '#server/platform/tenancy/tables';
import { BLANK_REDUCTION } from './discounts';
import { withTargetNames } from './targets';

async function show(tx: Db, rows: (typeof vouchers.$inferSelect)[]) {
  const named = await choicesById(
    tx,
    'clinic',
    rows.map(({ clinicId }) => clinicId),
  );
  const used = await tx
    .select({ id: voucherUses.voucherId, uses: count() })
    .from(voucherUses)
    .where(
      and(
        among(
          voucherUses.voucherId,
          rows.map(({ id }) => id),
        ),
        isNull(voucherUses.releasedAt),
      ),
    )
    .groupBy(voucherUses.voucherId);
  return (await withTargetNames(tx, rows)).map((row) => ({
    ...row,
    clinicName: named.get(row.clinicId)?.name ?? null,
    uses: used.find(({ id }) => id === row.id)?.uses ?? 0,
  }));
}

const desk = defineDesk({ table: vouchers, noun: 'voucher', show }).editedAs<Exclude<keyof Voucher, 'id'> | 'name'>({
  blank: {
    ...BLANK_REDUCTION,
    code: '',
    minimumSpendCents: 0,
    clinicId: null,
    mostUses: null,
    mostUsesPerClinic: null,
  },
  async settle(record, before, { tx }) {
    requireRules({
      ...reductionFaults(record),
      code:
        before && before.uses > 0 && before.code !== record.code && 'Orders have used this code, so it cannot change.',
    });
    await requireReferences(tx, { ...TARGET_KINDS, clinicId: 'clinic' }, record, before);
    const holders = await rowsWhere(tx, vouchers, and(eq(vouchers.code, record.code), eq(vouchers.active, true)));
    if (record.active && holders.some(({ id }) => id !== record.id))
      throw invalidField('code', 'Another voucher has this code.', 'duplicate_code');
    return record.method === 'free-shipping' ? { value: 0 } : {};
  },
});

export const voucherHandlers = [
  ...deskHandlers(contracts.vouchers, desk),

  handle(contracts.listVouchers, ({ search = '', archived = false, ...page }, { tx }) => {
    const where = and(
      eq(vouchers.active, !archived),
      or(containing(vouchers.code, search), containing(vouchers.name, search)),
    );
    return pageWhere(tx, vouchers, where, { ...page, order: [vouchers.code] }, show);
  }),

  handle(contracts.listVoucherUses, async ({ id, ...page }, { tx }) => {
    const ofVoucher = eq(voucherUses.voucherId, (await desk.read(tx, id)).id);
    const { orderId, usedAt, releasedAt } = voucherUses;
    const { number, buyerName, voucherCents, totalCents } = orders;
    const items = await tx
      .select({ orderId, usedAt, releasedAt, number, buyerName, voucherCents, totalCents, clinicName: clinics.name })
      .from(voucherUses)
      .innerJoin(orders, eq(orders.id, orderId))
      .innerJoin(clinics, eq(clinics.id, voucherUses.clinicId))
      .where(ofVoucher)
      .orderBy(desc(usedAt), desc(number))
      .limit(page.limit)
      .offset(offsetOf(page));
    return asList(items, await tx.$count(voucherUses, ofVoucher), page);
  }),
];
