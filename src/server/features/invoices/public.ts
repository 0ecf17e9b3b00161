import { eq } from 'drizzle-orm';
import { exportInvoicePdf, getSeller, saveSeller } from '#domain/invoices/contracts';
import { PLATFORM_ID } from '#domain/kernel/ids';
import type { Feature } from '#server/platform/feature';
import { handle } from '#server/platform/http/handler';
import { oneRow, saveEdit } from '#server/platform/sync/save-edit';
import { atOwnClinic } from '#server/platform/tenancy/clinic-access';
import { invoicePdf } from './invoice-pdf';
import { invoiceIssued, mailInvoice, sellerOf } from './issue';
import { invoices, sellers } from './tables';

export { contactsFor } from './contacts';
export { invoicesOf, issueInvoice, sellerOf } from './issue';
export { type Invoice, type InvoiceLine, invoices, sellers } from './tables';

const handlers = [
  handle(exportInvoicePdf, async ({ invoiceId }, call) => {
    const [found] = await call.tx.select().from(invoices).where(eq(invoices.id, invoiceId));
    const { record } = await atOwnClinic(call, found, 'invoice', 'orders.read');
    return { stream: await invoicePdf(call.tx, record), fileName: `${record.number}.pdf` };
  }),

  handle(getSeller, async (_, { tx }) => ({ seller: (await sellerOf(tx)) ?? null })),

  handle(saveSeller, ({ version, ...fields }, call) =>
    saveEdit(call, {
      ...oneRow(call.tx, sellers, PLATFORM_ID),
      organisationId: PLATFORM_ID,
      noun: 'seller',
      seen: version,
      change: () => fields,
    }),
  ),
];

export const invoicesFeature: Feature = { handlers, syncedTables: [], jobs: [mailInvoice], events: [invoiceIssued] };
