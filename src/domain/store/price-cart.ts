import { groupBy } from '../kernel/grouping';
import { formatMoney, gstOn, shareOf, spread, sumOf } from '../kernel/money';
import { type Item, quantityProblems, type Shelf, sortCart, type Wanted } from './cart-checks';
import { linesOf, type PricedLine, type Problem, type Quote, type QuotedPart } from './quote';
import { itemName } from './range';
import type { Supplier, Target } from './records';
import { amountOff, bestOf, covers, isInGroup, type PriceStep, priceOf, type Shop, stepFor, tiersOf } from './shop';
import type { Voucher } from './vouchers';

const LARGEST_ORDER_CENTS = 99_999_999;

interface Discounted extends Item {
  listCents: number;
  unitCents: number;
  discountCents: number;
  /** After the line's discount. */
  goodsCents: number;
  steps: PriceStep[];
}

const goodsIn = (items: readonly Discounted[]) => sumOf(items, ({ goodsCents }) => goodsCents);

const within = ({ range }: Shop, target: Target, items: readonly Discounted[]) =>
  items.filter(({ product, variant }) => covers(range, target, product, variant));

function discountLine(shop: Shop, item: Item, all: readonly Item[]): Discounted {
  const { product, variant, quantity } = item;
  const { listCents, unitCents, steps } = priceOf(shop, product, variant);
  const earned = tiersOf(shop, product, variant).filter((tier) => {
    const counted = tier.kind === 'group' ? all.filter((other) => isInGroup(shop.range, tier, other.product)) : [item];
    return sumOf(counted, (one) => one.quantity) >= tier.minimumQuantity;
  });
  const best = bestOf(earned, (tier) => amountOff(tier, unitCents, quantity));
  const discountCents = best ? Math.max(0, amountOff(best, unitCents, quantity)) : 0;
  if (best && discountCents > 0) steps.push(stepFor(best.kind === 'group' ? 'group' : 'bulk', best, discountCents));
  return { ...item, listCents, unitCents, discountCents, goodsCents: unitCents * quantity - discountCents, steps };
}

function applyVoucher(shop: Shop, voucher: Voucher | undefined, items: readonly Discounted[]) {
  const none = { shares: new Map<Discounted, number>(), eligible: [], problems: [] };
  if (!voucher) return none;
  const eligible = within(shop, voucher, items);
  const spent = goodsIn(eligible);
  const refuse = (message: string) => ({ ...none, problems: [{ code: 'voucher_not_earned', message }] });
  if (eligible.length === 0) return refuse(`Voucher ${voucher.code} is not for anything in this cart.`);
  if (spent < voucher.minimumSpendCents)
    return refuse(
      `Voucher ${voucher.code} needs ${formatMoney(voucher.minimumSpendCents - spent)} more of the products that it is for.`,
    );
  const amount = { percent: shareOf(spent, voucher.value, 10_000), amount: voucher.value, 'free-shipping': 0 }[
    voucher.method
  ];
  const parts = spread(
    Math.min(amount, spent),
    eligible.map(({ goodsCents }) => goodsCents),
  );
  return { shares: new Map(eligible.map((item, at) => [item, parts[at] ?? 0])), eligible, problems: [] };
}

function deliveryOf(shop: Shop, supplier: Supplier, items: readonly Discounted[], freeBy: string | undefined) {
  const threshold = supplier.freeDeliveryFromCents;
  const offer = shop.discounts.find((one) => {
    const covered = one.kind === 'free-shipping' ? within(shop, one, items) : [];
    return covered.length > 0 && goodsIn(covered) >= one.minimumSpendCents;
  });
  if (threshold !== null && goodsIn(items) >= threshold)
    return { cents: 0, reason: `Free delivery from ${formatMoney(threshold)}` };
  if (offer ?? freeBy) return { cents: 0, reason: `Free delivery: ${offer?.name ?? freeBy}` };
  const custom = items.flatMap(({ product }) => product.customDeliveryFeeCents ?? []);
  if (custom.length > 0) return { cents: Math.max(...custom), reason: 'Special delivery' };
  const standard = items.map(({ product }) => product.deliveryFeeCents ?? supplier.deliveryFeeCents);
  return { cents: Math.max(...standard), reason: 'Standard delivery' };
}

function finishLine(
  { product, variant, goodsCents, steps, ...line }: Discounted,
  voucherCents: number,
  code = '',
): PricedLine {
  const { prescriptionOnly, coldChain, terms, taxCode } = product;
  const netCents = goodsCents - voucherCents;
  return {
    ...line,
    productId: product.id,
    variantId: variant.id,
    name: itemName(product, variant),
    sku: variant.sku,
    imageId: product.imageIds[0] ?? null,
    prescriptionOnly,
    coldChain,
    terms,
    voucherCents,
    netCents,
    taxCode,
    gstCents: gstOn(netCents, taxCode),
    steps: voucherCents > 0 ? [...steps, { kind: 'voucher', label: `Voucher ${code}`, offCents: voucherCents }] : steps,
  };
}

function minimumProblem({ id, name, minimumOrderCents }: Supplier, goodsCents: number): Problem[] {
  if (goodsCents >= minimumOrderCents) return [];
  const message = `${name} has a minimum order of ${formatMoney(minimumOrderCents)}. Add ${formatMoney(minimumOrderCents - goodsCents)} more, or remove its products.`;
  return [{ code: 'under_supplier_minimum', supplierId: id, message }];
}

/**
 * The one place where a cart gets its price: on a device, at checkout and so on the invoice. docs/pricing.md gives the
 * order of the steps. A voucher passed here must be one that the clinic may use.
 */
export function priceCart(
  shop: Shop,
  wanted: readonly Wanted[],
  {
    voucher,
    shelf = (id) => shop.range.variants.get(id)?.stockLeft ?? null,
  }: { voucher?: Voucher; shelf?: Shelf } = {},
): Quote {
  const { items, inactive } = sortCart(shop, wanted, shelf);
  const discounted = items.map((item) => discountLine(shop, item, items));
  const applied = applyVoucher(shop, voucher, discounted);
  const problems = [...quantityProblems(items, shelf), ...applied.problems];
  const parts: QuotedPart[] = [];
  for (const [supplierId, own] of groupBy(discounted, ({ product }) => product.supplierId)) {
    const supplier = shop.range.suppliers.get(supplierId);
    if (!supplier) throw new Error('A product is on sale with no supplier');
    const waived = voucher?.method === 'free-shipping' && applied.eligible.some((item) => own.includes(item));
    const delivery = deliveryOf(shop, supplier, own, waived ? `voucher ${voucher.code}` : undefined);
    const threshold = supplier.freeDeliveryFromCents;
    problems.push(...minimumProblem(supplier, goodsIn(own)));
    parts.push({
      supplierId,
      supplierName: supplier.name,
      deliveryCents: delivery.cents,
      deliveryGstCents: gstOn(delivery.cents),
      deliveryReason: delivery.reason,
      toFreeDeliveryCents: threshold !== null && delivery.cents > 0 ? threshold - goodsIn(own) : null,
      lines: own.map((item) => finishLine(item, applied.shares.get(item) ?? 0, voucher?.code)),
    });
  }

  const lines = linesOf({ parts });
  const subtotalCents = goodsIn(discounted);
  const voucherCents = sumOf(lines, (line) => line.voucherCents);
  const deliveryCents = sumOf(parts, (part) => part.deliveryCents);
  const gstCents = sumOf(lines, (line) => line.gstCents) + sumOf(parts, (part) => part.deliveryGstCents);
  const totalCents = subtotalCents - voucherCents + deliveryCents + gstCents;
  if (
    Math.max(
      totalCents,
      sumOf(lines, (line) => line.unitCents * line.quantity),
    ) > LARGEST_ORDER_CENTS
  )
    problems.push({
      code: 'order_too_large',
      message: `One order can be at most ${formatMoney(LARGEST_ORDER_CENTS)}.`,
    });
  const voucherCode = voucher && applied.problems.length === 0 ? voucher.code : null;
  return { parts, inactive, problems, voucherCode, subtotalCents, voucherCents, deliveryCents, gstCents, totalCents };
}
