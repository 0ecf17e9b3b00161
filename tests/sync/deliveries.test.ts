import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { arrivalId, receiveDelivery } from '#domain/deliveries/receive';
import { correctEntry, replacementId } from '#domain/drugbook/corrections';
import { receiveStock } from '#domain/drugbook/movements';
import { registerLines, stockBatches } from '#domain/drugbook/records';
import { orders } from '#domain/ordering/records';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { bundleItems } from '#server/features/store/public';
import { ok } from '../api/support/drugbook';
import { deliver, packsOf, placeOrder, STORE_ORDERS } from '../api/support/orders';
import { PHOTO } from '../api/support/scripts';
import { addProduct, addSupplier, setAccount, writeStore } from '../api/support/store';
import { serverForFile } from '../support/server';
import { newTablet } from '../support/tablet';

const server = serverForFile();
const clinic = CLINICS.surryHills;
const CLINIC = `/api/v2/clinics/${clinic.id}`;
const medicineId = MEDICINES.aurelox.id;
const expiry = '2090-01-31';
let vial, supplier, admin, nurse, one, two;

beforeAll(async () => {
  await setAccount(server, clinic, { accountLevelId: null });
  supplier = await addSupplier(server, { name: 'Wagtail Wholesale' });
  const variant = { medicineId, packQuantity: '100' };
  vial = await addProduct(server, { name: 'Vial', supplierId: supplier.id, priceCents: 40_000, variant });
  [admin, nurse] = [await server.as('admin'), await server.as('nurse')];
  [one, two] = [await newTablet(server).signIn('nurse'), await newTablet(server).signIn('nurse2')];
});

async function ordered(wanted, shipped = 0) {
  const order = await placeOrder(server, clinic, wanted);
  const lines = [{ lineId: order.lines[0].id, quantity: shipped }];
  if (shipped) await ok(admin.post(`${STORE_ORDERS}/${order.id}/updateTracking`, { carrier: 'Brolga', lines }));
  for (const tablet of [one, two]) await tablet.sync();
  const vials = (packs, batch, more = {}) => packsOf(order.lines[0], packs, { batch, expiry, ...more });
  const read = () => ok(nurse.get(`/api/v1/clinics/orders/${order.id}`));
  const receive = (tablet, ...items) => tablet.save(receiveDelivery, { orderId: order.id, items });
  return { order, vials, read, receive };
}

async function receiptOf(tablet, { id }) {
  await tablet.sync();
  const { receipt } = (await tablet.outbox()).find(({ operation }) => operation.id === id);
  return [receipt.status, ...receipt.notes.map(({ code }) => code)];
}

const stockOf = async (batch: string) => (await one.rows(stockBatches)).find((row) => row.batch === batch);

test('offline, two batches go into the drugbook with their cost, and a second tablet’s copy of the box is held', async () => {
  const { order, vials, read, receive } = await ordered([[vial, 5]], 3);
  const first = await receive(one, vials(2, 'A1'), vials(1, 'A2'));
  const second = await receive(two, vials(2, 'A1'));
  expect((await stockOf('A1')).balance).toBe('200');
  expect(await receiptOf(one, first)).toEqual(['applied']);
  expect(await receiptOf(two, second)).toEqual(['held', 'already_received']);

  const source = { counterparty: 'Wagtail Wholesale', invoice: order.invoiceNumber, unitCostCents: 400 };
  expect((await two.rows(registerLines)).toSorted((a, b) => a.number - b.number)).toMatchObject([
    { ...source, type: 'received', batch: 'A1', quantity: '200', expiry },
    { ...source, batch: 'A2', quantity: '100', balance: '300' },
  ]);
  expect(await read()).toMatchObject({ status: 'part-shipped', lines: [{ shipped: 3, received: 3 }] });

  // The rest comes before anyone has marked it shipped.
  await expect(receive(two, vials(3, 'A3', { seen: 3 }))).rejects.toThrow('5 on order, and 3 already received');
  expect(await receiptOf(two, await receive(two, vials(2, 'A3', { seen: 3 })))).toEqual(['flagged', 'not_shipped']);
  const late = await ok(admin.post(`${STORE_ORDERS}/${order.id}/updateTracking`, { carrier: 'Brolga' }));
  expect(late).toMatchObject({ status: 'delivered', lines: [{ shipped: 5, received: 5 }] });
});

test('a box that beats the news of its shipping is received once, and the order follows corrections to its line', async () => {
  const { order, vials, read, receive } = await ordered([[vial, 4]]);
  const [first, second] = [await receive(one, vials(2, 'B1')), await receive(two, vials(2, 'B1'))];
  expect([await receiptOf(one, first), (await receiptOf(two, second))[0]]).toEqual([['applied'], 'held']);

  const correct = (lineId, replacement?) => one.save(correctEntry, { lineId, reason: 'Miscounted', replacement });
  const raised = await correct(arrivalId(first.id, 0), { quantity: '400', batch: 'B2' });
  expect((await one.rows(orders)).find(({ id }) => id === order.id).status).toBe('delivered');
  expect(await receiptOf(one, raised)).toEqual(['applied']);
  expect(await read()).toMatchObject({ status: 'delivered', lines: [{ received: 4 }] });
  await receiptOf(one, await correct(replacementId(raised.id)));
  expect(await read()).toMatchObject({ status: 'placed', closedAt: null, lines: [{ shipped: 0, received: 0 }] });
  expect(await receiptOf(one, await receive(one, vials(4, 'B2')))).toEqual(['applied']);
  expect((await stockOf('B2')).balance).toBe('400');
});

test.each(['delivery', 'entry'])('a box entered both ways is flagged when the %s arrives first', async (earlier) => {
  const { vials, receive } = await ordered([[vial, 2]], 2);
  const batch = earlier.toUpperCase();
  const saved = [
    [one, await receive(one, vials(2, batch))],
    [two, await two.save(receiveStock, { medicineId, batch: earlier, expiry, quantity: '100' })],
  ];
  const [first, second] = earlier === 'delivery' ? saved : saved.toReversed();
  expect([await receiptOf(...first), await receiptOf(...second)]).toEqual([['applied'], ['flagged', 'likely_double']]);
});

test('warm and missing packs stay out of stock, leave their batch usable, and become credit requests', async () => {
  const { order, vials, read } = await ordered([[vial, 5]], 5);
  const id = randomUUID();
  const items = [vials(2, 'W1'), vials(2, 'W1', { condition: 'warm' }), vials(1, '', { condition: 'short' })];
  for (const _ of [1, 2]) await ok(deliver(nurse, order, items, id));
  await one.sync();
  expect(await stockOf('W1')).toMatchObject({ balance: '200', quarantined: false });
  const [good, warm, short] = [0, 1, 2].map((at) => arrivalId(id, at));
  const post = (path, input = {}) => nurse.post(`${CLINIC}/${path}`, { id: randomUUID(), ...input });
  await ok(post(`credit-requests/${warm}/photos`, { file: PHOTO }));
  await ok(post(`credit-requests/${warm}/disposal`, { disposal: 'returned' }));
  expect((await post(`credit-requests/${short}/disposal`, { disposal: 'returned' })).status).toBe(409);
  expect((await post(`arrivals/${good}/undoing`)).body.msg).toContain('This is in the drugbook');
  expect(await read()).toMatchObject({ status: 'delivered', photos: [{ creditId: warm }] });
  expect((await ok(admin.get(`${STORE_ORDERS}/list`, { credits: 'true' }))).items).toMatchObject([{ id: order.id }]);

  const decide = (credit, input) => admin.post(`/api/v2/store/credit-requests/${credit}/decision`, input);
  expect((await decide(warm, { status: 'approved', amountCents: 80_001 })).body.msg).toBe('The claim is for $800.00.');
  for (const _ of [1, 2]) expect((await ok(decide(warm, { status: 'approved' }))).refundedCents).toBe(88_000);
  expect((await decide(warm, { status: 'declined', note: 'No' })).status).toBe(409);
  expect((await decide(short, { status: 'declined' })).body.fields).toHaveProperty('note');
  await ok(decide(short, { status: 'declined', note: 'It is in a second box' }));
  await ok(post(`arrivals/${short}/undoing`));
  expect(await read()).toMatchObject({ status: 'shipped', refundedCents: 88_000, lines: [{ received: 4 }] });
  const { items: arrived } = await ok(nurse.get(`${CLINIC}/orders/${order.id}/deliveries`));
  expect(
    arrived
      .filter(({ active }) => active)
      .map(({ condition }) => condition)
      .toSorted(),
  ).toEqual(['good', 'warm']);

  await server.runJobs();
  const titles = async (who) =>
    (await ok(who.get('/api/v1/notifications/cms/paginate', { limit: '50' }))).items.map(({ title }) => title);
  expect((await titles(admin)).filter((title) => title.includes('asks for a credit'))).toHaveLength(1);
  expect(await titles(nurse)).toContain(`A credit on order ${order.number} was approved`);
});

test('a bundle is received pack by pack, at its share of the price, and is done when all have come', async () => {
  const gauze = await addProduct(server, { name: 'Gauze', supplierId: supplier.id, priceCents: 20_000 });
  const kit = await addProduct(server, { name: 'Kit', supplierId: supplier.id, priceCents: 50_000 });
  await writeStore(server, (tx) =>
    tx.insert(bundleItems).values([
      { productId: kit.productId, variantId: vial.variantId, quantity: 2, position: 0 },
      { productId: kit.productId, variantId: gauze.variantId, quantity: 1, position: 1 },
    ]),
  );
  const { order, vials, read } = await ordered([[kit, 2]], 2);
  expect((await deliver(nurse, order, [vials(4, '')])).body.fields).toEqual({ 'items.0.batch': 'Enter the batch.' });
  await ok(deliver(nurse, order, [vials(4, 'K1')]));
  await one.sync();
  // The vials are four fifths of the kit by list price: $800.00 for 400 units.
  expect(await stockOf('K1')).toMatchObject({ balance: '400', unitCostCents: 200 });
  expect(await read()).toMatchObject({ status: 'shipped', lines: [{ received: 0 }] });
  await ok(deliver(nurse, order, [packsOf(order.lines[0], 2, { variantId: gauze.variantId })]));
  expect(await read()).toMatchObject({ status: 'delivered', lines: [{ received: 2 }] });
});
