import { deriveId } from '../kernel/ids';
import { spread } from '../kernel/money';
import { itemName, itemOf, packsOf, type PricedLine, type Quote, type Range } from '../store/public';
import type { WholeOrder } from './progress';
import type { Order, OrderedPack } from './records';

/** A bundle's cost is shared between its packs by their list prices. */
function packsIn(range: Range, line: PricedLine): OrderedPack[] {
  const lookUp = (variantId: string) => {
    const item = itemOf(range, variantId);
    if (!item) throw new Error('A priced line names a variant that is not on sale');
    return item;
  };
  const own = lookUp(line.variantId);
  const packs = packsOf(own.product, own.variant).map(({ variantId, quantity }) => ({
    ...lookUp(variantId),
    quantity,
  }));
  const costs = spread(
    line.netCents,
    packs.map(({ variant, quantity }) => variant.priceCents * quantity),
  );
  return packs.map(({ product, variant, quantity }, at) => ({
    variantId: variant.id,
    name: itemName(product, variant),
    sku: variant.sku,
    quantity,
    medicineId: variant.medicineId,
    packQuantity: variant.packQuantity,
    coldChain: product.coldChain,
    costCents: costs[at] ?? 0,
  }));
}

type Heading = Pick<
  Order,
  | 'id'
  | 'organisationId'
  | 'clinicId'
  | 'number'
  | 'submittedAt'
  | 'buyerId'
  | 'buyerName'
  | 'deliverTo'
  | 'reference'
  | 'note'
  | 'needsApproval'
>;

const UNTOUCHED = { shipped: 0, received: 0, cancelled: 0, refunded: 0, refundedCents: 0, refundedGstCents: 0 };

/** A quote as the rows of an order. No amount is worked out again. */
export function orderFrom(range: Range, quote: Quote, heading: Heading): WholeOrder {
  const { id: orderId, organisationId, clinicId } = heading;
  const { parts, inactive: _inactive, problems: _problems, ...totals } = quote;
  const owned = { orderId, organisationId, clinicId };
  const partId = (supplierId: string) => deriveId(orderId, 'part', supplierId);
  return {
    order: {
      ...heading,
      ...totals,
      status: heading.needsApproval ? 'awaiting-approval' : 'awaiting-payment',
      placedAt: null,
      closedAt: null,
      decidedAt: null,
      decidedById: null,
      decidedByName: null,
      decisionNote: null,
      payBy: null,
      paidWith: null,
      paymentStatus: 'unpaid',
      paymentFailure: null,
      invoiceNumber: null,
      refundedCents: 0,
    },
    parts: parts.map(({ lines: _lines, toFreeDeliveryCents: _toFree, ...part }, position) => ({
      ...owned,
      ...part,
      id: partId(part.supplierId),
      position,
      status: 'waiting',
      deliveryRefunded: false,
    })),
    lines: parts
      .flatMap(({ supplierId, lines }) => lines.map((line) => ({ ...line, partId: partId(supplierId) })))
      .map((line, position) => ({
        ...owned,
        ...line,
        ...UNTOUCHED,
        id: deriveId(orderId, 'line', line.variantId),
        position,
        packs: packsIn(range, line),
      })),
  };
}
