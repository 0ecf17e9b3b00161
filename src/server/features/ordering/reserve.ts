import { eq } from 'drizzle-orm';
import { groupBy } from '#domain/kernel/grouping';
import { sumOf } from '#domain/kernel/money';
import { Refusal } from '#domain/kernel/refusal';
import type { OrderLine } from '#domain/ordering/records';
import { priceCart, type Quote } from '#domain/store/public';
import { moveStock, readShelf, shopFor, usable, voucherFor, voucherUses } from '#server/features/store/public';
import type { OrderDraft } from './edit-order';

// An order holds its stock and its voucher from when it is submitted, and gives them up if it fails or is called off.

/** Moves the packs of so many of each line back to the shelf, or with a negative count off it. */
export const restock = (draft: OrderDraft, countOf: (line: OrderLine) => number) =>
  moveStock(
    draft,
    draft.lines.flatMap((line) =>
      line.packs.map(({ variantId, quantity }) => ({ variantId, change: quantity * countOf(line) })),
    ),
  );

export const releaseVoucher = ({ tx, services, order }: OrderDraft) =>
  tx.update(voucherUses).set({ releasedAt: services.now() }).where(eq(voucherUses.orderId, order.id));

export async function release(draft: OrderDraft): Promise<void> {
  await releaseVoucher(draft);
  await restock(draft, ({ quantity }) => quantity);
}

export function refuseUnavailable({ inactive }: Quote, named: readonly { variantId: string; name: string }[]): void {
  const reasons = inactive.map(
    ({ variantId, reason }) => `${named.find((one) => one.variantId === variantId)?.name ?? 'A product'}: ${reason}`,
  );
  if (reasons.length > 0) throw new Refusal('conflict', reasons.join(' '), { code: 'unavailable_product' });
}

/** An order that has waited goes no further with a product that its clinic may no longer buy. */
export async function refuseWithdrawn(draft: OrderDraft): Promise<void> {
  const { clinic, lines } = draft;
  refuseUnavailable(priceCart(await shopFor(draft, clinic), lines, { shelf: () => null }), lines);
}

/** Takes again what a failed payment gave up. The order keeps its prices, and a bundle the packs that it was sold as. */
export async function reserveAgain(draft: OrderDraft): Promise<void> {
  const { tx, order, clinic, lines } = draft;
  const [use] = await tx.select().from(voucherUses).where(eq(voucherUses.orderId, order.id));
  if (use) usable(await voucherFor(draft, clinic.id, { id: use.voucherId }, { lock: true }));
  const packs = lines.flatMap((line) => line.packs.map((pack) => ({ ...pack, count: pack.quantity * line.quantity })));
  const needed = groupBy(packs, ({ variantId }) => variantId);
  const shelf = await readShelf(tx, [...needed.keys()], { lock: true });
  for (const [variantId, same] of needed) {
    const left = shelf(variantId) ?? Infinity;
    if (sumOf(same, ({ count }) => count) > left)
      throw new Refusal('conflict', `${same[0]?.name}: only ${left} left.`, { code: 'not_enough_stock' });
  }
  await tx.update(voucherUses).set({ releasedAt: null }).where(eq(voucherUses.orderId, order.id));
  await restock(draft, ({ quantity }) => -quantity);
}
