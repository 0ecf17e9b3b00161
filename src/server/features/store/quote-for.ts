import { itemOf, packsOf, priceCart, type Quote, type Shop, type Wanted } from '#domain/store/public';
import type { JobCall } from '#server/platform/jobs/job';
import { readShelf } from './stock';
import { voucherFor } from './vouchers';

interface Asked {
  clinicId: string;
  wanted: readonly Wanted[];
  voucher?: { id: string } | { code: string };
  /** Holds the voucher and the stock until the commit, for an order that is about to take them. */
  lock?: boolean;
}

/** Prices goods against the true stock and the voucher's true uses. */
export async function quoteFor(call: JobCall, shop: Shop, { clinicId, wanted, voucher: which, lock }: Asked) {
  const { voucher, fault } = which ? await voucherFor(call, clinicId, which, { lock }) : {};
  const packs = wanted.flatMap(({ variantId }) => {
    const item = itemOf(shop.range, variantId);
    return item ? packsOf(item.product, item.variant).map((pack) => pack.variantId) : [];
  });
  const shelf = await readShelf(call.tx, packs, { lock });
  const priced = priceCart(shop, wanted, { voucher: fault ? undefined : voucher, shelf });
  const quote: Quote = { ...priced, problems: [...priced.problems, ...(fault ? [fault] : [])] };
  return { quote, voucherId: quote.voucherCode ? voucher?.id : undefined };
}
