import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { CLINICS, SUPPLIER } from '#server/demo/network';
import { orders } from '#server/features/ordering/public';
import { auditLog } from '#server/platform/audit/tables';
import { emailAttachments, emails } from '#server/platform/mail/tables';
import { pdfText } from '../support/pdf-text';
import { serverForFile } from '../support/server';
import { ok } from './support/drugbook';
import { deliver, packsOf, placeOrder, STORE_ORDERS } from './support/orders';
import { addProduct, addSupplier, buy } from './support/store';

const server = serverForFile();
const { braddon, fremantle, sandyBay, surryHills, glenelg } = CLINICS;
const CLINIC_ORDERS = '/api/v1/clinics/orders';
const V2 = '/api/v2/store/orders';
let admin, buyer;

beforeAll(async () => {
  [admin, buyer] = [await server.as('admin'), await server.as('doctorclinic')];
});

async function mailTo(recipient: string) {
  await server.runJobs();
  const rows = await server.db
    .select({ subject: emails.subject, body: emails.body, pdf: emailAttachments.content })
    .from(emails)
    .leftJoin(emailAttachments, eq(emailAttachments.emailId, emails.id))
    .where(eq(emails.recipient, recipient))
    .orderBy(emails.createdAt);
  return Promise.all(rows.map(async (row) => ({ ...row, pdf: row.pdf && (await pdfText(row.pdf)) })));
}

/** 3 gauze at $10.00 with $12.00 delivery from one supplier, and 2 masks at $25.00 from another. */
async function twoSuppliers() {
  const own = await addSupplier(server, { deliveryFeeCents: 1200, staffOrganisationId: SUPPLIER.id });
  const other = await addSupplier(server);
  const gauze = await addProduct(server, { name: 'Test gauze', supplierId: own.id });
  const masks = await addProduct(server, { name: 'Test masks', supplierId: other.id, priceCents: 2500 });
  const order = await buy(buyer, braddon.id, [
    [gauze, 3],
    [masks, 2],
  ]);
  const lineOf = ({ variantId }) => order.lines.find((line) => line.variantId === variantId);
  return { own, other, order, gauze: lineOf(gauze), masks: lineOf(masks) };
}

test('each supplier is mailed, and may read, its own part and nothing of another’s', async () => {
  const { own, other, order } = await twoSuppliers();
  const [mail, ...more] = await mailTo(own.email);
  expect(more).toEqual([]);
  expect(mail.subject).toBe(`New order ${order.number} for Ironbark Braddon`);
  expect(mail.pdf).toMatch(/Packing slip.*Deliver to Ironbark Braddon.*Test gauze 3/);
  expect(mail.pdf).not.toMatch(/masks|\$/);
  expect((await mailTo(other.email))[0].pdf).toMatch(/Test masks 2/);

  const supplier = await server.as('supplier');
  const path = (who) => `/api/v1/store/suppliers/${who.id}/order`;
  expect((await ok(supplier.get('/api/v2/own-suppliers'))).items).toContainEqual({ id: own.id, name: own.name });
  expect((await ok(supplier.get(`${path(own)}/list`))).items).toMatchObject([
    { number: order.number, goodsCents: 3000 },
  ]);
  expect((await ok(supplier.get(`${path(own)}/list`, { status: 'shipped' }))).total).toBe(0);
  const part = await ok(supplier.get(`${path(own)}/details/${order.id}`));
  expect(part.lines).toMatchObject([{ name: 'Test gauze', quantity: 3 }]);
  expect(JSON.stringify(part)).not.toMatch(/masks|totalCents/);
  const slip = await supplier.get(`/api/v2/store/suppliers/${own.id}/orders/${order.id}/packing-slip`);
  expect(await pdfText(slip.response.rawPayload)).toBe(mail.pdf);
  expect((await supplier.get(`${path(other)}/details/${order.id}`)).status).toBe(404);
  const elsewhere = await placeOrder(server, braddon, [[await addProduct(server), 1]]);
  expect((await supplier.get(`${path(own)}/details/${elsewhere.id}`)).status).toBe(404);
});

test('an order is shipped in parts, tracked, partly cancelled and partly refunded', async () => {
  const { own, other, order, gauze, masks } = await twoSuppliers();
  const path = `${STORE_ORDERS}/${order.id}`;
  const statusOf = ({ parts }, { id }) => parts.find(({ supplierId }) => supplierId === id).status;
  const setPart = ({ id }, status) => admin.post(`${V2}/${order.id}/suppliers/${id}/status`, { status });
  expect(statusOf(await ok(setPart(own, 'processing')), own)).toBe('processing');
  expect((await admin.get(`${path}/sendTrackingToClinic`)).body.msg).toBe('Nothing has been shipped.');

  const shipment = { shipmentId: randomUUID(), supplierId: own.id, carrier: 'Brolga', trackingNumber: 'B1' };
  const ship = (quantity, more = {}) =>
    admin.post(`${path}/updateTracking`, { ...shipment, lines: [{ lineId: gauze.id, quantity }], ...more });
  expect((await ship(4)).body.fields).toEqual({ 'lines.0.quantity': 'Test gauze: only 3 left to send.' });
  expect((await ship(1, { trackingUrl: 'javascript:alert(1)' })).body.fields).toHaveProperty('trackingUrl');
  await ok(ship(2));
  expect(await ok(ship(2))).toMatchObject({ status: 'part-shipped', shipments: [{ lines: [{ quantity: 2 }] }] });
  await ok(admin.post(`${path}/updateTrackingInfo`, { carrier: 'Brolga', trackingNumber: 'B2' }));
  const [operationId, send] = [randomUUID(), `${path}/sendTrackingToClinic`];
  for (const _ of [1, 2]) await ok(admin.get(send)).then(() => ok(admin.post(send, { operationId })));
  const told = (await mailTo('doctorclinic@demo.example')).filter(({ subject }) => subject.includes('on its way'));
  expect(told.map(({ body }) => String(/: Brolga (B\d)/.exec(body)?.[1])).toSorted()).toEqual(['B1', 'B2', 'B2']);
  expect(await server.db.$count(auditLog, eq(auditLog.action, 'sendTrackingOnce'))).toBe(2);

  const ask = (status) => buyer.post(`${CLINIC_ORDERS}/updateStatus/${order.id}`, { status });
  expect((await ask('cancelled')).body.msg).toBe('This order is already part shipped.');
  expect((await ask('delivered')).status).toBe(409);

  const mistake = { shipmentId: randomUUID(), supplierId: other.id, carrier: 'Wrong' };
  expect(statusOf(await ok(admin.post(`${path}/updateTracking`, mistake)), other)).toBe('shipped');
  const withdraw = ({ shipmentId }) => admin.post(`${V2}/${order.id}/shipments/${shipmentId}/withdrawal`, {});
  expect(statusOf(await ok(withdraw(mistake)), other)).toBe('placed');

  // One gauze is $11.00 with GST, and $5.00 off the masks is $5.50.
  const lines = [
    { lineId: gauze.id, quantity: 1, cancel: true },
    { lineId: masks.id, amountCents: 500 },
  ];
  const refund = { refundId: randomUUID(), reason: 'Out of stock', lines };
  await ok(admin.post(`${V2}/${order.id}/refunds`, refund));
  const refunded = await ok(admin.post(`${V2}/${order.id}/refunds`, refund));
  expect([refunded.refundedCents, statusOf(refunded, own)]).toEqual([1650, 'shipped']);
  expect(await ok(setPart(other, 'cancelled'))).toMatchObject({ refundedCents: 6600, status: 'shipped' });

  await ok(deliver(buyer, order, [packsOf(gauze, 2)]));
  expect((await withdraw(shipment)).body.msg).toBe('The clinic has received Test gauze.');
  expect((await mailTo(own.email)).map(({ subject }) => subject).slice(1)).toEqual([
    `Order ${order.number} is partly cancelled`,
  ]);
  expect((await mailTo(other.email)).at(-1).subject).toBe(`Order ${order.number} is cancelled`);
  const { events } = await ok(buyer.get(`${CLINIC_ORDERS}/${order.id}`));
  const statuses = events.map(({ status }) => status).filter((status, at, all) => status !== all[at - 1]);
  expect(statuses).toEqual(['awaiting-payment', 'placed', 'part-shipped', 'shipped', 'delivered']);
});

test('a buyer cancels an order that has not shipped, once, and all of it is credited', async () => {
  const { own, order } = await twoSuppliers();
  await server.runJobs();
  const cancel = () => ok(buyer.post(`${CLINIC_ORDERS}/updateStatus/${order.id}`, { status: 'cancelled' }));
  await cancel();
  expect(await cancel()).toMatchObject({ status: 'cancelled', totalCents: 10_120, refundedCents: 10_120 });
  const [, cancellation, ...more] = await mailTo(own.email);
  expect([cancellation.pdf, more]).toEqual([expect.stringContaining('Cancelled: do not send'), []]);
  expect((await deliver(buyer, order, [packsOf(order.lines[0], 1)])).body.msg).toContain('was cancelled');
});

test('the back office makes an order for a clinic, then finds and exports it', async () => {
  const peel = await addProduct(server, { name: 'Test peel', priceCents: 4000, terms: 'Trained staff only.' });
  await addProduct(server, { name: 'Test peel, hidden', hidden: true });
  const clinicId = sandyBay.id;
  const offered = await ok(admin.get(`${STORE_ORDERS}/product/list`, { clinicId, search: 'peel test' }));
  expect(offered.items).toMatchObject([{ productStoreId: peel.variantId, unitCents: 4000 }]);
  const basket = { clinicId, items: [{ productStoreId: peel.variantId, quantity: 2 }] };
  expect((await ok(admin.post(`${V2}/quote`, basket))).totalCents).toBe(8800);

  const input = { ...basket, id: randomUUID(), reference: '=PO-7' };
  const create = (more) => admin.post(`${STORE_ORDERS}/create`, { ...input, ...more });
  expect((await create({})).body.fields).toHaveProperty('acceptTerms');
  expect((await create({ acceptTerms: true, totalCents: 8000 })).body.code).toBe('cart_changed');
  const { number } = await ok(create({ acceptTerms: true, totalCents: 8800 }));
  expect(await ok(create({ acceptTerms: true }))).toMatchObject({ number, status: 'placed', survey: null });
  expect((await ok(admin.get(`${STORE_ORDERS}/details/${input.id}`))).invoiceNumber).toMatch(/\d/);

  const found = async (query) =>
    (await ok(admin.get(`${STORE_ORDERS}/paginate-list`, query))).items.map((order) => order.number);
  const queries = [
    { search: number.slice(3) },
    { search: '=PO-7' },
    { search: 'sandy' },
    { supplierId: peel.supplierId },
  ];
  for (const query of queries) expect(await found(query)).toEqual([number]);
  for (const query of [{ status: 'shipped' }, { year: '2001' }, { credits: 'true' }])
    expect(await found({ ...query, clinicId })).toEqual([]);
  expect((await ok(admin.get(`${STORE_ORDERS}/list`, { limit: '1' }))).items[0].number).toBe(number);
  const csv = (await admin.get(`${V2}/export`, { clinicId })).response.body.trim().split('\r\n');
  expect(csv.slice(1)).toEqual([expect.stringMatching(/Sandy Bay,Felix Adeyemi,'=PO-7,.*,80,0,0,8,88,0$/)]);
});

test('a clinic’s people list the orders of the clinics that they reach, and what was bought', async () => {
  const swabs = await addProduct(server, { name: 'Test swabs' });
  const [first, second] = [
    await placeOrder(server, surryHills, [[swabs, 2]]),
    await placeOrder(server, glenelg, [[swabs, 9]]),
  ];
  const third = await placeOrder(server, surryHills, [[swabs, 5]]);
  const [owner, nurse2] = [await server.as('orgowner'), await server.as('nurse2')];
  const ids = async (who, path, query = {}) => (await ok(who.get(path, query))).items.map(({ _id }) => _id);
  const ofBanksia = `/api/v1/organization/${surryHills.organisationId}/orders`;
  expect(await ids(owner, ofBanksia, { sort: 'totalCents', dir: 'asc' })).toEqual([first.id, third.id, second.id]);
  expect(await ids(owner, ofBanksia, { clinic: glenelg.id, search: 'swab' })).toEqual([second.id]);
  expect(await ids(nurse2, ofBanksia)).toEqual([third.id, first.id]);
  expect(await ok(nurse2.get(CLINIC_ORDERS, { limit: '1' }))).toMatchObject({ total: 2, more: false });
  expect((await nurse2.get(`${CLINIC_ORDERS}/${second.id}`)).status).toBe(404);
  expect((await ok(nurse2.get('/api/v1/clinics/getOrderedProductList'))).items).toMatchObject([
    { name: 'Test swabs', orders: 2, quantity: 7, lastOrderedAt: third.submittedAt },
  ]);
});

test('a long list says where it stopped counting, and its export has every order once', async () => {
  const model = await placeOrder(server, fremantle, [[await addProduct(server), 1]]);
  const copies = Array.from({ length: 1100 }, (_, at) => ({
    ...model,
    id: randomUUID(),
    number: `AO-${900_000 + at}`,
  }));
  await server.db.insert(orders).values(copies);
  const list = (page: string) => ok(admin.get(`${STORE_ORDERS}/list`, { clinicId: fremantle.id, page }));
  expect(await list('1')).toMatchObject({ total: 210, more: true });
  expect(await list('100')).toMatchObject({ total: 1101, more: false });
  expect(await list('200')).toMatchObject({ total: 1101, items: [] });
  const rows = (await admin.get(`${V2}/export`, { clinicId: fremantle.id })).response.body.trim().split('\r\n');
  expect([rows.length, new Set(rows).size]).toEqual([1102, 1102]);
});
