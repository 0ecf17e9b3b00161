import { eq } from 'drizzle-orm';
import { Refusal } from '#domain/kernel/refusal';
import type { OrderLine } from '#domain/ordering/records';
import type { Quote } from '#domain/store/public';
import { moveStock, quoteFor, shopFor, usable, voucherFor, voucherUses } from '#server/features/store/public';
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

/** Takes again what a failed payment gave up. The order keeps its prices. */
export async function reserveAgain(draft: OrderDraft): Promise<void> {
  const { tx, order, clinic, lines } = draft;
  const [use] = await tx.select().from(voucherUses).where(eq(voucherUses.orderId, order.id));
  if (use) usable(await voucherFor(draft, clinic.id, { id: use.voucherId }, { lock: true }));
  const { quote } = await quoteFor(draft, await shopFor(draft, clinic), {
    clinicId: clinic.id,
    wanted: lines,
    lock: true,
  });
  refuseUnavailable(quote, lines);
  const short = quote.problems.find(({ code }) => code === 'not_enough_stock');
  if (short) throw new Refusal('conflict', short.message, { code: short.code });
  await tx.update(voucherUses).set({ releasedAt: null }).where(eq(voucherUses.orderId, order.id));
  await restock(draft, ({ quantity }) => -quantity);
}
