import { randomUUID } from 'node:crypto';
import { eq, like } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { bundleItems, storeProducts, vouchers } from '#server/features/store/public';
import { writeRows } from '#server/platform/database/bulk-write';
import { emails } from '#server/platform/mail/tables';
import { postgresUrl } from '../support/databases';
import { serverForFile } from '../support/server';
import { CARDS } from '../support/stripe-stand-in';
import { ok } from './support/drugbook';
import { deliver, packsOf, placeOrder, STORE_ORDERS } from './support/orders';
import { checkOut, CLINIC_CALLS, emptyCart, onShelf, saveCard } from './support/payments';
import { addProduct, buy, setAccount, writeStore } from './support/store';

const server = serverForFile({ stripe: true });
const { braddon, fitzroy } = CLINICS;
const V2 = '/api/v2/store/orders';
let admin, buyer;

beforeAll(async () => {
  [admin, buyer] = [await server.as('admin'), await server.as('doctorclinic')];
});

const refund = ({ id }, lines, refundId = randomUUID()) =>
  admin.post(`${V2}/${id}/refunds`, { refundId, reason: 'Agreed', lines });
const cancel = ({ id }) => buyer.post(`${CLINIC_CALLS}/orders/updateStatus/${id}`, { status: 'cancelled' });

/** A bundle of two packs, of which five are on the shelf. */
async function addKit() {
  const pack = await addProduct(server, { onHand: 5 });
  const kit = await addProduct(server, { supplierId: pack.supplierId });
  const item = { productId: kit.productId, variantId: pack.variantId, quantity: 2, position: 0 };
  await writeStore(server, (tx) => tx.insert(bundleItems).values(item));
  return { kit, pack };
}

test('a shipment of which part of a bundle has come cannot be withdrawn, and so refunded in full', async () => {
  const order = await placeOrder(server, braddon, [[(await addKit()).kit, 1]]);
  const shipmentId = randomUUID();
  await ok(admin.post(`${STORE_ORDERS}/${order.id}/updateTracking`, { shipmentId, carrier: 'Brolga' }));
  await ok(deliver(buyer, order, [packsOf(order.lines[0], 1)]));
  const withdrawn = await admin.post(`${V2}/${order.id}/shipments/${shipmentId}/withdrawal`, {});
  expect([withdrawn.status, (await cancel(order)).status]).toEqual([409, 409]);
});

test('cancelling something free is in the history, and a repeat does not cancel another', async () => {
  const sample = await addProduct(server, { priceCents: 0, onHand: 5 });
  const [order, refundId] = [await placeOrder(server, braddon, [[sample, 3]]), randomUUID()];
  const once = () => ok(refund(order, [{ lineId: order.lines[0].id, quantity: 1, cancel: true }], refundId));
  const { lines, events } = await once().then(once);
  expect([lines[0].cancelled, await onShelf(server, sample)]).toEqual([1, 3]);
  expect(events.filter(({ text }) => text.includes('Agreed'))).toHaveLength(1);
});

test('a cancelled order is refunded in full whatever was refunded before, and cancelling needs a quantity', async () => {
  const order = await placeOrder(server, braddon, [[await addProduct(server), 3]]);
  const lineId = order.lines[0].id;
  await ok(refund(order, [{ lineId, quantity: 1, amountCents: 100 }]));
  const unsaid = await refund(order, [{ lineId, amountCents: 100, cancel: true }]);
  expect.soft(Object.keys(unsaid.body.fields ?? {})).toEqual(['lines.0.quantity']);
  expect((await ok(cancel(order))).refundedCents).toBe(order.totalCents);
});

test('an order cancelled one supplier at a time gives its voucher back', async () => {
  const voucher = { id: randomUUID(), code: 'ONCEONLY', name: 'Once', method: 'amount', value: 100, mostUses: 1 };
  await writeStore(server, (tx, stamp) => tx.insert(vouchers).values({ ...voucher, ...stamp }));
  const use = () => buyer.post(`/api/v1/store/voucher/useVoucherCode/${voucher.id}`, { clinicId: braddon.id });
  await ok(use());
  const order = await buy(buyer, braddon.id, [
    [await addProduct(server), 1],
    [await addProduct(server), 1],
  ]);
  const answers: number[] = [];
  for (const { supplierId } of order.parts) {
    await ok(admin.post(`${V2}/${order.id}/suppliers/${supplierId}/status`, { status: 'cancelled' }));
    answers.push((await use()).status);
  }
  await emptyCart(buyer, braddon.id);
  expect(answers).toEqual([409, 200]);
});

test('a claim that is approved as asked gives no more than its line has left', async () => {
  const order = await placeOrder(server, braddon, [[await addProduct(server), 1]]);
  await ok(refund(order, [{ lineId: order.lines[0].id, amountCents: 300 }]));
  await ok(deliver(buyer, order, [packsOf(order.lines[0], 1, { condition: 'damaged' })]));
  const [{ id, claimedCents }] = (await ok(buyer.get(`${CLINIC_CALLS}/orders/${order.id}`))).credits;
  const decided = await ok(
    admin.post(`/api/v2/store/credit-requests/${id}/decision`, { status: 'approved', amountCents: claimedCents }),
  );
  expect(decided.refundedCents).toBe(order.totalCents);
});

test('the invoice of an order that the back office made goes to the clinic', async () => {
  const order = await placeOrder(server, braddon, [[await addProduct(server), 1]]);
  await server.runJobs();
  const sent = await server.db
    .select()
    .from(emails)
    .where(like(emails.subject, `%${order.invoiceNumber}%`));
  const recipients = sent.map(({ recipient }) => recipient);
  expect(recipients).toContain(ACCOUNTS.doctorclinic.email);
  expect(recipients).not.toContain(ACCOUNTS.admin.email);
});

test('a failed order is retried against the packs that it was sold as', async () => {
  const { kit, pack } = await addKit();
  const paymentMethodId = await saveCard(server, buyer, braddon.id, CARDS.declined);
  const failed = await buy(buyer, braddon.id, [[kit, 2]], { payBy: 'card', paymentMethodId });
  await emptyCart(buyer, braddon.id);
  await placeOrder(server, braddon, [[pack, 2]]);
  await writeStore(server, (tx) =>
    tx.update(bundleItems).set({ quantity: 1 }).where(eq(bundleItems.productId, kit.productId)),
  );
  const retried = await checkOut(buyer, braddon.id, { requestId: failed.id, payBy: 'account' });
  expect([retried.status, retried.body.code]).toEqual([409, 'not_enough_stock']);
});

test('a product withdrawn while its order waits is neither approved nor paid for', async () => {
  const [nurse, doctor] = [await server.as('nurse'), await server.as('doctor')];
  await setAccount(server, fitzroy, { doctorApprovalFlowEnabled: true });
  const product = await addProduct(server, { onHand: 2 });
  const submit = () => buy(nurse, fitzroy.id, [[product, 1]], { payBy: undefined });
  const decide = ({ id }, status) => doctor.patch(`/api/v1/order-approval/${id}/status`, { status, notes: 'Seen' });
  const [approved, waiting] = [await submit(), await submit()];
  await ok(decide(approved, 'approved'));
  await writeStore(server, (tx) =>
    tx.update(storeProducts).set({ hidden: true }).where(eq(storeProducts.id, product.productId)),
  );
  const refusal = `${product.name}: No longer available to this clinic.`;
  expect.soft((await decide(waiting, 'approved')).body.msg).toBe(refusal);
  expect((await checkOut(nurse, fitzroy.id, { requestId: approved.id, payBy: 'account' })).body.msg).toBe(refusal);
  await ok(decide(waiting, 'rejected'));
});

// Or an import and a checkout that name the same products in another order would deadlock.
test.runIf(postgresUrl)('a product can be ordered while an import is rewriting it', async () => {
  const { productId } = await addProduct(server);
  const product = (db) => db.select().from(storeProducts).where(eq(storeProducts.id, productId));
  await server.db.transaction(async (tx) => {
    await writeRows(tx, storeProducts, await product(tx), 'replace');
    // The lock that an order line's foreign key takes.
    await expect(product(server.db).for('key share', { noWait: true })).resolves.toHaveLength(1);
  });
});
