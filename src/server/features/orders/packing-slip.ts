import { dayIn, formatDay } from '#domain/kernel/dates';
import type { SupplierOrder } from '#domain/orders/supplier-contracts';
import { titled, writeFacts } from '#server/platform/pdf/facts';
import { pdfStream } from '#server/platform/pdf/pdf-stream';
import type { Stationery } from '#server/platform/pdf/sheet';
import { Table } from '#server/platform/pdf/table';

const COLUMNS = [
  { key: 'sku', heading: 'SKU', share: 3 },
  { key: 'name', heading: 'Product', share: 8 },
  { key: 'handling', heading: 'Handling', share: 3 },
  { key: 'quantity', heading: 'Quantity', share: 2, align: 'right' },
  { key: 'batch', heading: 'Batch and expiry', share: 4 },
] as const;

export const slipName = ({ number }: SupplierOrder) => `packing-slip-${number}.pdf`;

/** It goes in the box, so it has no prices. A bundle is listed as the packs to pick. */
export function packingSlip(part: SupplierOrder) {
  const stationery: Stationery = {
    title: `Packing slip ${part.number}`,
    layout: 'portrait',
    header: [[titled('Packing slip')], [{ text: part.number, weight: 'bold' }, part.supplierName]],
    footer: ['This is not an invoice. Other suppliers may send the rest of the order.'],
  };
  return pdfStream(stationery, async function* (sheet) {
    writeFacts(sheet, part.status === 'cancelled' ? 'Cancelled: do not send' : 'Delivery', [
      ['Deliver to', part.deliverTo],
      ['Phone', part.phone],
      ['Ordered', formatDay(dayIn(part.placedAt, part.timeZone))],
      ['Clinic’s reference', part.reference],
      ['Instructions', part.note],
    ]);
    const table = new Table(sheet, COLUMNS, () => [{ text: 'Contents', size: 11, weight: 'bold' }]);
    for (const line of part.lines.filter(({ quantity, cancelled }) => quantity > cancelled)) {
      for (const { sku, name, coldChain, quantity } of line.packs) {
        const cells = {
          sku,
          name: name === line.name ? name : `${name} (in ${line.name})`,
          handling: coldChain ? 'Keep at 2 to 8\u00a0°C' : '',
          quantity: String(quantity * (line.quantity - line.cancelled)),
        };
        table.row(cells, { size: 9 });
        yield;
      }
    }
  });
}
