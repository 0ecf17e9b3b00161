import { and, desc, lt, type SQL } from 'drizzle-orm';
import { fromHundredths } from '#domain/kernel/quantity';
import { ORDER_LABELS, PAYMENT_LABELS } from '#domain/ordering/public';
import type { OrderSummary } from '#domain/orders/contracts';
import { exportStoreOrders } from '#domain/orders/office-contracts';
import { orders } from '#server/features/ordering/public';
import { type CsvColumn, csvStream, csvTime } from '#server/platform/csv/write-csv';
import { type Database, inTenants } from '#server/platform/database/database';
import { handle } from '#server/platform/http/handler';
import { withSuppliers } from './find-orders';
import { matchingInStore } from './office-orders';
import { selectOrders } from './read-order';

const PAGE = 1000;

const dollars = (heading: string, field: keyof OrderSummary & `${string}Cents`): CsvColumn<OrderSummary> => ({
  heading,
  value: (order) => fromHundredths(BigInt(order[field])),
  numeric: true,
});

const COLUMNS: CsvColumn<OrderSummary>[] = [
  { heading: 'Order', value: (order) => order.number },
  { heading: 'Ordered', value: (order) => csvTime(order.submittedAt, order.timeZone) },
  { heading: 'Time zone', value: (order) => order.timeZone },
  { heading: 'Clinic', value: (order) => order.clinicName },
  { heading: 'Buyer', value: (order) => order.buyerName },
  { heading: 'Reference', value: (order) => order.reference },
  { heading: 'Suppliers', value: (order) => order.suppliers.join('; ') },
  { heading: 'Status', value: (order) => ORDER_LABELS[order.status] },
  { heading: 'Payment', value: (order) => PAYMENT_LABELS[order.paymentStatus] },
  { heading: 'Invoice', value: (order) => order.invoiceNumber },
  dollars('Subtotal', 'subtotalCents'),
  dollars('Voucher', 'voucherCents'),
  dollars('Delivery', 'deliveryCents'),
  dollars('GST', 'gstCents'),
  dollars('Total', 'totalCents'),
  dollars('Refunded', 'refundedCents'),
];

/** Each page is read in a transaction of its own, once the client has taken the one before. */
async function* pagesOf(database: Database, where: SQL | undefined) {
  for (let before: SQL | undefined; ;) {
    const rest = and(where, before);
    const page = await inTenants(database, 'all', async (tx) =>
      withSuppliers(tx, await selectOrders(tx).where(rest).orderBy(desc(orders.number)).limit(PAGE)),
    );
    yield page;
    const last = page[PAGE - 1];
    if (!last) return;
    before = lt(orders.number, last.number);
  }
}

export const exportHandler = handle(exportStoreOrders, async (input, call) => ({
  stream: csvStream(COLUMNS, pagesOf(call.services.database, await matchingInStore(call, input))),
  fileName: 'orders.csv',
}));
