import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { DAY, shift } from '#domain/kernel/dates';
import { CLINICS } from '#server/demo/network';
import { invoices } from '#server/features/invoices/public';
import { bundleItems, discounts, storeProducts, storeVariants, vouchers } from '#server/features/store/public';
import { emailAttachments, emails } from '#server/platform/mail/tables';
import { pdfText } from '../support/pdf-text';
import { serverForFile } from '../support/server';
import { ok } from './support/drugbook';
import { cartOf, checkOut, CLINIC_CALLS, emptyCart, invoicesOf, onShelf, reviewOf } from './support/payments';
import { addProduct, addRow, addSupplier, addToCart, buy, setAccount, writeStore } from './support/store';

const server = serverForFile();
const { surryHills, fremantle } = CLINICS;
const here = surryHills.id;
let nurse, outsider, superadmin;

beforeAll(async () => {
  [nurse, outsider, superadmin] = [
    await server.as('nurse'),
    await server.as('outsider'),
    await server.as('superadmin'),
  ];
  for (const clinic of [surryHills, fremantle]) await setAccount(server, clinic, { accountLevelId: null });
});
beforeEach(() => Promise.all([emptyCart(nurse, here), emptyCart(outsider, fremantle.id)]));

const change = (table, id: string, fields) =>
  writeStore(server, (tx, { version }) =>
    tx
      .update(table)
      .set({ ...fields, version })
      .where(eq(table.id, id)),
  );
const quantities = async (buyer = nurse, clinicId = here) =>
  (await cartOf(buyer, clinicId)).items.map(({ quantity }) => quantity);
const addVoucher = (fields) =>
  addRow(server, vouchers, { code: randomUUID().slice(0, 8).toUpperCase(), method: 'amount', value: 500, ...fields });
const useVoucher = (buyer, clinicId: string, { id }) =>
  buyer.post(`/api/v1/store/voucher/useVoucherCode/${id}`, { clinicId });

test('the cart worked by hand comes to $404.92 in the cart, the order and its mailed tax invoice', async () => {
  const [a, b] = [(await addSupplier(server, { name: 'A' })).id, (await addSupplier(server, { name: 'B' })).id];
  const first = await addProduct(server, {
    supplierId: a,
    priceCents: 3335,
    deliveryFeeCents: 1500,
    name: 'Cold packs',
  });
  await addRow(server, discounts, {
    kind: 'bulk',
    productId: first.productId,
    minimumQuantity: 3,
    method: 'line',
    value: 1000,
  });
  const wanted = [
    [first, 3],
    [await addProduct(server, { supplierId: a, priceCents: 5, deliveryFeeCents: 2000 }), 1],
    [await addProduct(server, { supplierId: b, priceCents: 12_000, customDeliveryFeeCents: 800 }), 2],
    [await addProduct(server, { supplierId: b, priceCents: 1000, deliveryFeeCents: 2500 }), 1],
  ] as const;
  for (const [product, quantity] of wanted) await ok(addToCart(nurse, here, product, quantity));
  const expected = { subtotalCents: 34_010, deliveryCents: 2800, gstCents: 3682, totalCents: 40_492 };
  const cart = await cartOf(nurse, here);
  expect(cart.quote).toMatchObject(expected);
  expect(cart.items[0]).toMatchObject({
    price: 3335,
    retoolTotalDiscount: 1000,
    deliveryFeeTotal: 2000,
    inventory: { managedBy: a },
  });
  expect(cart.items[2]).toMatchObject({ isCustomDeliveryFee: true, customDeliveryFee: 800, deliveryFeeTotal: 800 });

  const tampered = {
    totalCents: 1,
    price: 1,
    items: [{ productStoreId: first.variantId, price: 1 }],
    reference: 'PO 77',
  };
  const { order } = await ok(checkOut(nurse, here, tampered));
  expect(order).toMatchObject({ ...expected, status: 'placed', paymentStatus: 'on-account' });
  expect(order.parts.map((part) => [part.supplierName, part.deliveryCents, part.status])).toEqual([
    ['A', 2000, 'placed'],
    ['B', 800, 'placed'],
  ]);
  expect(await quantities()).toEqual([]);

  await change(storeProducts, first.productId, { name: 'Renamed' });
  const [invoice] = await invoicesOf(nurse, order);
  expect(invoice).toMatchObject({ kind: 'tax-invoice', gstCents: 3682, totalCents: 40_492 });
  await server.runJobs();
  const [mail] = await server.db
    .select()
    .from(emailAttachments)
    .innerJoin(emails, eq(emails.id, emailAttachments.emailId))
    .where(eq(emailAttachments.fileName, `${invoice.number}.pdf`));
  expect(mail.emails.recipient).toBe('nurse@demo.example');
  const text = await pdfText((await nurse.get(`/api/v2/invoices/${invoice.id}/pdf`)).response.rawPayload);
  expect(await pdfText(mail.email_attachments.content)).toBe(text);
  for (const words of [
    'Tax invoice',
    'ABN 51 824 753 556',
    'Banksia Skin Collective',
    'PO 77',
    'Cold packs',
    '3 $33.35 $90.05 $9.01 $99.06',
    'Total $368.10 $36.82 $404.92',
    'BSB 000-000',
  ])
    expect(text).toContain(words);
  await expect(server.db.update(invoices).set({ totalCents: 1 })).rejects.toHaveProperty(
    'cause.message',
    'invoices is append-only',
  );
});

test('a price that changed since it was seen is shown, and nothing is ordered until it is accepted', async () => {
  const product = await addProduct(server);
  await ok(addToCart(nurse, here, product, 2));
  const { quoteKey } = await reviewOf(nurse, here);
  await change(storeVariants, product.variantId, { priceCents: 1250 });
  for (const more of [{}, { quoteKey }])
    expect((await checkOut(nurse, here, more)).body).toMatchObject({
      code: 'cart_changed',
      msg: expect.stringContaining('is now $12.50'),
    });
  expect((await reviewOf(nurse, here)).changes).toMatchObject([{ wasCents: 1000, nowCents: 1250 }]);
  await ok(nurse.post(`${CLINIC_CALLS}/updateProductStoreCartFromCheckout`, {}));
  expect((await ok(nurse.post(`${CLINIC_CALLS}/payForCart`, {}))).order.totalCents).toBe(2750);
});

test('a product hidden since is set apart with the reason, is never charged, and stays in the cart', async () => {
  const [kept, gone] = [await addProduct(server), await addProduct(server, { name: 'Withdrawn' })];
  for (const product of [kept, gone]) await ok(addToCart(nurse, here, product));
  const { quoteKey } = await reviewOf(nurse, here);
  await change(storeProducts, gone.productId, { hidden: true });
  expect((await checkOut(nurse, here, { quoteKey })).body.msg).toContain('Withdrawn: No longer available');
  expect((await addToCart(nurse, here, gone, 3)).status).toBe(404);
  expect((await ok(checkOut(nurse, here))).order.totalCents).toBe(1100);
  expect(await cartOf(nurse, here)).toMatchObject({ items: [], inactiveItems: [{ name: 'Withdrawn', quantity: 1 }] });
  expect((await checkOut(nurse, here)).body.msg).toContain('Withdrawn: No longer available');
});

test('a supplier’s minimum, too little stock and terms each say why and keep the cart', async () => {
  const { id: supplierId } = await addSupplier(server, { name: 'Fussy', minimumOrderCents: 2500 });
  const product = await addProduct(server, { supplierId, name: 'Peel', onHand: 3, terms: 'Trained hands only.' });
  const refusal = async (quantity: number) => (
    await ok(addToCart(nurse, here, product, quantity)),
    (await checkOut(nurse, here)).body.msg
  );
  expect(await refusal(2)).toBe('Fussy has a minimum order of $25.00. Add $5.00 more, or remove its products.');
  expect(await refusal(4)).toBe('Peel: only 3 left.');
  expect(await refusal(3)).toBe('Accept the terms of Peel.');
  expect([await quantities(), await onShelf(server, product)]).toEqual([[3], 3]);
  const { order } = await ok(checkOut(nurse, here, { acceptTerms: true }));
  expect((await ok(nurse.get(`/api/v1/store/products/validateTCProducts/${order.id}`))).items).toMatchObject([
    { terms: 'Trained hands only.', acceptedByName: 'Priya Castellan' },
  ]);
  await server.runJobs();
  expect(
    await server.db
      .select({ left: storeVariants.stockLeft })
      .from(storeVariants)
      .where(eq(storeVariants.id, product.variantId)),
  ).toEqual([{ left: 0 }]);
});

test('a double click, a retry and a second tab make one order, and the same goods again make another', async () => {
  const product = await addProduct(server, { onHand: 50 });
  await ok(addToCart(nurse, here, product, 2));
  const [{ quoteKey }, id] = [await reviewOf(nurse, here), randomUUID()];
  const answers = await Promise.all(
    [{ id }, { id }, { id: randomUUID() }, {}].map((more) => ok(checkOut(nurse, here, { ...more, quoteKey }))),
  );
  expect(new Set(answers.map(({ order }) => order.number)).size).toBe(1);
  expect((await checkOut(nurse, here)).body.code).toBe('cart_empty');
  expect((await checkOut(outsider, fremantle.id, { id: answers[0].order.id })).body.code).toBe('id_in_use');
  await ok(addToCart(nurse, here, product, 2));
  await ok(checkOut(nurse, here, { quoteKey: (await reviewOf(nurse, here)).quoteKey }));
  expect(await onShelf(server, product)).toBe(46);
});

test('the last unit, and a single-use voucher, each go to one of two racing buyers, and invoice numbers have no gap', async () => {
  const buyers = [
    [nurse, here],
    [outsider, fremantle.id],
  ] as const;
  const race = async () =>
    (await Promise.all(buyers.map(([buyer, clinicId]) => checkOut(buyer, clinicId)))).toSorted(
      (a, b) => a.status - b.status,
    );
  const last = await addProduct(server, { onHand: 1, name: 'Last one' });
  for (const [buyer, clinicId] of buyers) await ok(addToCart(buyer, clinicId, last));
  expect(await race()).toMatchObject([{ status: 200 }, { status: 409, body: { msg: 'Last one: Out of stock.' } }]);
  expect(await onShelf(server, last)).toBe(0);

  const [plenty, voucher] = [await addProduct(server), await addVoucher({ mostUses: 1 })];
  for (const [buyer, clinicId] of buyers)
    await ok(addToCart(buyer, clinicId, plenty)).then(() => ok(useVoucher(buyer, clinicId, voucher)));
  expect(await race()).toMatchObject([
    { data: { order: { voucherCents: 500, totalCents: 550 } } },
    { body: { msg: 'This voucher has been used up.' } },
  ]);
  expect([...(await quantities()), ...(await quantities(outsider, fremantle.id))]).toEqual([1]);
  const numbers = (
    await server.db.select().from(invoices).where(eq(invoices.kind, 'tax-invoice')).orderBy(invoices.number)
  ).map(({ number }) => number);
  expect(numbers).toEqual(numbers.map((_, at) => `INV-${String(at + 1).padStart(6, '0')}`));
});

test('a voucher is found by its code however it is typed, and one that expires in the cart says so', async () => {
  const voucher = await addVoucher({ code: 'SPRING5', endsAt: shift(server.services.now(), DAY) });
  const find = (buyer, clinicId: string, code: string) =>
    buyer.post(`/api/v1/store/voucher/fetchVoucher/${clinicId}`, { code });
  expect((await ok(find(nurse, here, ' spring 5'))).id).toBe(voucher.id);
  const { code } = await addVoucher({ clinicId: here });
  expect((await find(outsider, fremantle.id, code)).body).toEqual((await find(outsider, fremantle.id, 'NOSUCH')).body);
  await ok(addToCart(nurse, here, await addProduct(server)));
  expect((await ok(useVoucher(nurse, here, voucher))).quote.totalCents).toBe(550);
  await change(vouchers, voucher.id, { endsAt: shift(server.services.now(), -1) });
  expect((await checkOut(nurse, here)).body).toEqual({ code: 'voucher_expired', msg: 'This voucher has expired.' });
  expect((await ok(nurse.delete(`/api/v2/clinics/${here}/cart/voucher`))).quote).toMatchObject({
    totalCents: 1100,
    problems: [],
  });
});

test('a bundle takes its packs from the shelf, and shares its cost between them', async () => {
  const vial = await addProduct(server, { priceCents: 3000, onHand: 7 });
  const { supplierId } = vial;
  const [needle, kit] = [
    await addProduct(server, { supplierId, priceCents: 1000 }),
    await addProduct(server, { supplierId, priceCents: 5001 }),
  ];
  const inside = [
    { variantId: vial.variantId, quantity: 2, position: 0 },
    { variantId: needle.variantId, quantity: 1, position: 1 },
  ];
  await writeStore(server, (tx) =>
    tx.insert(bundleItems).values(inside.map((item) => ({ ...item, productId: kit.productId }))),
  );
  await ok(addToCart(nurse, here, kit, 3));
  await ok(addToCart(nurse, here, vial, 2));
  expect((await checkOut(nurse, here)).body.code).toBe('not_enough_stock');
  const order = await buy(nurse, here, [[vial, 1]]);
  expect(order.lines[0].packs.map(({ quantity, costCents }) => [quantity, costCents])).toEqual([
    [2, 12_860],
    [1, 2143],
  ]);
  expect(await onShelf(server, vial)).toBe(0);
});

test('with no Stripe a card is refused and not pretended, and with no seller the store takes no orders', async () => {
  await ok(addToCart(nurse, here, await addProduct(server)));
  expect((await nurse.post(`/api/v2/clinics/${here}/card-setups`)).body.code).toBe('cards_not_configured');
  expect((await checkOut(nurse, here, { payBy: 'card' })).body.fields).toHaveProperty('paymentMethodId');
  const { version: _, ...seller } = (await ok(superadmin.get('/api/v2/store/seller'))).seller;
  await server.db.execute(sql`delete from sellers`);
  expect((await checkOut(nurse, here)).body.code).toBe('store_closed');
  expect(
    (await superadmin.put('/api/v2/store/seller', { ...seller, abn: '51 824 753 557' })).body.fields,
  ).toHaveProperty('abn');
  expect(await ok(superadmin.put('/api/v2/store/seller', { ...seller, bsb: '062-000' }))).toMatchObject({
    bsb: '062000',
  });
  await ok(checkOut(nurse, here));
});
