import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { DAY, shift } from '#domain/kernel/dates';
import { CLINICS } from '#server/demo/network';
import { BRANDS, CATEGORIES, PRODUCTS } from '#server/demo/store';
import * as store from '#server/features/store/public';
import { auditLog } from '#server/platform/audit/tables';
import { serverForFile } from '../support/server';
import { ok } from './support/drugbook';
import { namesIn } from './support/shop';
import { addProduct, addRow, addSupplier, addToCart, buy, setAccount, writeStore } from './support/store';

const server = serverForFile();
const { surryHills, fitzroy, fremantle } = CLINICS;
const PRODUCTS_PATH = '/api/v1/clinics/products';

const change = (table, id: string, fields) =>
  writeStore(server, (tx, stamp) =>
    tx
      .update(table)
      .set({ ...fields, ...stamp })
      .where(eq(table.id, id)),
  );

const addRule = ({ id: clinicId, organisationId }, fields) =>
  writeStore(
    server,
    (tx, stamp) => tx.insert(store.accessRules).values({ id: randomUUID(), clinicId, ...fields, ...stamp }),
    organisationId,
  );

test('a shelf is filtered, sorted, paged and priced for the clinic, with the offers on each product', async () => {
  const buyer = await server.as('outsider');
  const level = await addRow(server, store.accountLevels, { name: 'Tenth', percentOff: 1000 });
  await setAccount(server, fremantle, { accountLevelId: level.id });
  const { id: brandId } = await addRow(server, store.brands, { name: 'Ochre', slug: 'ochre' });
  const { id: supplierId } = await addSupplier(server, { name: 'Ochre Trading' });
  const add = (name: string, priceCents: number, brandPosition: number, more = {}) =>
    addProduct(server, { name, priceCents, brandPosition, brandId, supplierId, type: 'Clay', ...more });
  const [mask, scrub, toner] = [
    await add('Mask', 5000, 2),
    await add('Scrub', 4000, 0, { onHand: 0 }),
    await add('Toner', 3000, 1),
  ];
  const discount = (fields) => addRow(server, store.discounts, { method: 'percent', ...fields });
  await discount({ name: 'Half price', kind: 'promotion', value: 5000, productId: mask.productId });
  await discount({ name: 'By the dozen', kind: 'bulk', value: 500, minimumQuantity: 12, productId: toner.productId });
  await discount({ name: 'Sent free', kind: 'free-shipping', productId: scrub.productId });
  await discount({
    name: 'Not yet',
    kind: 'promotion',
    value: 100,
    brandId,
    startsAt: shift(server.services.now(), DAY),
  });

  const list = (input = {}, path = PRODUCTS_PATH) => ok(buyer.get(path, { brandId, ...input }));
  expect(namesIn(await list())).toEqual(['Scrub', 'Toner', 'Mask']);
  const cheapest = await list({ sort: 'price-low' });
  expect(cheapest.items.map(({ variants }) => variants[0].unitCents)).toEqual([2250, 2700, 3600]);
  expect(cheapest.items[0].variants[0].steps.map(({ label }) => label)).toEqual([
    'Tenth account (10% off)',
    'Half price (50% off)',
  ]);
  expect(await list({ sort: 'name', limit: 2, page: 2 })).toMatchObject({ total: 3, items: [{ name: 'Toner' }] });
  expect(namesIn(await list({ inStock: true }))).toEqual(['Toner', 'Mask']);
  expect(namesIn(await list({ type: 'Needle' }))).toEqual([]);
  expect(
    namesIn(await ok(buyer.get('/api/v1/clinics/products-by-brand', { slug: 'ochre', sort: 'price-high' }))),
  ).toEqual(['Scrub', 'Toner', 'Mask']);
  expect((await buyer.get('/api/v1/clinics/products-by-brand')).body.fields).toEqual({ brandId: 'Name the brand.' });
  expect(namesIn(await list({}, '/api/v1/store/products/promo'))).toEqual(['Mask']);
  expect(namesIn(await list({}, '/api/v1/store/products/freeShipping'))).toEqual(['Scrub']);
  const [tiered] = (await list({}, '/api/v1/store/products/discount')).items;
  expect(tiered.offers).toContainEqual(expect.objectContaining({ text: 'Buy 12 or more: 5% off' }));
  expect(await list({}, '/api/v1/clinics/getProductFilters')).toMatchObject({
    brands: [{ name: 'Ochre', count: 3 }],
    suppliers: [{ name: 'Ochre Trading', count: 3 }],
    types: [{ name: 'Clay', count: 3 }],
  });

  const offers = namesIn(await ok(buyer.get('/api/v1/clinics/discounts', { limit: 200 })));
  expect(offers).toEqual(expect.arrayContaining(['Tenth', 'Half price', 'By the dozen', 'Sent free']));
  expect(offers).not.toContain('Not yet');
  const admin = await server.as('admin');
  expect((await ok(admin.get(`${PRODUCTS_PATH}/${toner.productId}`))).variants[0].unitCents).toBe(3000);
});

test('a category holds its subcategories’ products, and a bundle names its contents', async () => {
  const nurse = await server.as('nurse');
  const inCategory = async ({ slug }) =>
    namesIn(await ok(nurse.get('/api/v1/store/products/byCategory', { slug, limit: 200 })));
  expect(await inCategory(CATEGORIES.toxins)).toEqual(['Aurelox 100', 'Calmyra 300']);
  expect(await inCategory(CATEGORIES.injectables)).toEqual(expect.arrayContaining(['Aurelox 100', 'Dewline Lips']));
  expect((await nurse.get('/api/v1/store/products/byCategory', { slug: 'nothing' })).status).toBe(404);
  const kit = await ok(nurse.get(`${PRODUCTS_PATH}/${PRODUCTS.lipKit.id}`));
  expect(kit.bundle[0]).toMatchObject({ name: 'Dewline Lips, 1 × 1 mL', quantity: 4 });
});

test('search forgives a slip but never guesses a number, and follows a renamed product', async () => {
  const [nurse, admin] = [await server.as('nurse'), await server.as('admin')];
  const search = async (typed: string) => namesIn(await ok(nurse.get(PRODUCTS_PATH, { search: typed })));
  expect(await search('aurleox')).toEqual(['Aurelox 100']);
  expect(await search('nitril glovs')).toEqual(['Nitrile Gloves']);
  expect(await search('fp-c27')).toEqual(['Finepoint Micro Cannulas 27G']);
  expect(await search('cannulas 28G')).toEqual([]);
  const { indexed } = await ok(admin.get('/api/v1/webhooks/algolia/sync'));
  const { productId } = await addProduct(server, { name: 'Crème Brûlée Polish' });
  expect(await ok(admin.post('/api/v2/shop/search-index'))).toEqual({ indexed: indexed + 1 });
  expect(await server.db.$count(auditLog, eq(auditLog.action, 'syncSearchIndex'))).toBe(2);
  expect(await search('creme brulee')).toEqual(['Crème Brûlée Polish']);
  await change(store.storeProducts, productId, { name: 'Pumice Polish' });
  expect([await search('brulee'), await search('pumice')]).toEqual([[], ['Pumice Polish']]);
});

test('hidden and limited products stay out of one clinic’s shop, and a clinic lifts only its own limitation', async () => {
  const [owner, admin] = [await server.as('orgowner'), await server.as('admin')];
  const secret = await addProduct(server, { name: 'Zinnia Secret', hidden: true });
  const barred = await addProduct(server, { name: 'Zinnia Barred' });
  const spare = await addProduct(server, { name: 'Zinnia Spare' });
  await addRule(fitzroy, { effect: 'allow', productId: secret.productId });
  await addRule(surryHills, { effect: 'block', productId: barred.productId, reason: 'Not trained yet.' });
  const seenAt = async ({ id: clinicId }) =>
    namesIn(await ok(owner.get(PRODUCTS_PATH, { clinicId, search: 'zinnia', sort: 'name' })));
  expect(await seenAt(surryHills)).toEqual(['Zinnia Spare']);
  expect(await seenAt(fitzroy)).toEqual(['Zinnia Barred', 'Zinnia Secret', 'Zinnia Spare']);
  const here = { clinicId: surryHills.id };
  expect((await owner.get(`${PRODUCTS_PATH}/${secret.productId}`, here)).status).toBe(404);

  const chosen = (caller, more = {}) =>
    caller.get('/api/v1/store/homepageTemplate/product/list', {
      ...here,
      ids: [spare.productId, secret.productId].join(),
      ...more,
    });
  expect(namesIn(await ok(chosen(owner)))).toEqual(['Zinnia Spare']);
  expect((await chosen(owner, { isPreviewPage: true })).status).toBe(403);
  expect(namesIn(await ok(chosen(admin, { isPreviewPage: true })))).toEqual(['Zinnia Spare', 'Zinnia Secret']);
  const { items: suppliers } = await ok(owner.get('/api/v1/suppliers', { limit: 200 }));
  expect(suppliers.find(({ id }) => id === secret.supplierId).clinicIds).toEqual([fitzroy.id]);
  await addRow(server, store.discounts, {
    name: 'Secret launch',
    kind: 'promotion',
    method: 'amount',
    value: 100,
    productId: secret.productId,
  });
  const { items: offers } = await ok(owner.get('/api/v1/discounts', { limit: 200 }));
  expect(offers.find(({ name }) => name === 'Secret launch')).toMatchObject({
    text: '$1.00 off each',
    clinicIds: [fitzroy.id],
  });

  const remove = () => ok(owner.delete(`${PRODUCTS_PATH}/${spare.productId}/delete`, here));
  expect([await remove(), await remove()]).toMatchObject([{ removed: true }, { removed: true }]);
  expect(await seenAt(surryHills)).toEqual([]);
  expect(await seenAt(fitzroy)).toContain('Zinnia Spare');
  expect((await addToCart(owner, surryHills.id, spare)).status).toBe(404);
  expect((await ok(owner.get('/api/v1/store/products/limitation', here))).items).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'Zinnia Barred', reason: 'Not trained yet.', own: false }),
      expect.objectContaining({ name: 'Zinnia Spare', own: true }),
    ]),
  );
  const restore = ({ productId }) => owner.post(`/api/v2/shop/products/${productId}/restore`, here);
  expect([(await restore(spare)).status, (await restore(barred)).status]).toEqual([200, 404]);
  expect(await seenAt(surryHills)).toEqual(['Zinnia Spare']);
});

test('the lists that need no sign-in leave out every brand and category that holds a medicine', async () => {
  const listed = async (kind: string) =>
    namesIn(await ok(server.anonymous.get(`/api/v1/clinics/non-auth/${kind}`, { limit: 200 })));
  await addProduct(server, { brandId: BRANDS.aurelox.id, name: 'Branded pen' });
  expect(await listed('brands')).toEqual(expect.arrayContaining(['Finepoint', 'Clearfield']));
  expect((await listed('brands')).join()).not.toMatch(/Aurelox|Dewline|Calmyra|Silkara|Vale/);
  expect(await listed('categories')).toContain('Skincare');
  expect((await listed('categories')).join()).not.toMatch(/Injectables|Toxins|Fillers|Anaesthetics/);
});

test('ordering again fills the cart once, lowers nothing in it, and says what it left out', async () => {
  const buyer = await server.as('nurse2');
  const [kept, more, gone, last] = [
    await addProduct(server),
    await addProduct(server),
    await addProduct(server),
    await addProduct(server, { onHand: 1 }),
  ];
  const order = await buy(buyer, surryHills.id, [
    [kept, 3],
    [more, 2],
    [gone, 1],
    [last, 1],
  ]);
  await server.runJobs();
  await change(store.storeProducts, gone.productId, { hidden: true });
  await ok(addToCart(buyer, surryHills.id, more, 7));
  await ok(buyer.post('/api/v1/inventory/order-again', { orderId: order.id }));
  const { leftOut } = await ok(buyer.post('/api/v1/inventory/order-again', { orderId: order.id }));
  expect(Object.fromEntries(leftOut.map(({ name, reason }) => [name, reason]))).toEqual({
    [gone.name]: 'No longer available to this clinic.',
    [last.name]: 'Out of stock.',
  });
  const { items } = await ok(buyer.get('/api/v1/clinics/getCartProductStore'));
  expect(Object.fromEntries(items.map(({ name, quantity }) => [name, quantity]))).toEqual({
    [kept.name]: 3,
    [more.name]: 7,
  });
});

test('an enquiry reaches the back office once, and its answer reaches only that clinic', async () => {
  const [nurse, admin, outsider] = [await server.as('nurse'), await server.as('admin'), await server.as('outsider')];
  const question = { id: randomUUID(), productId: PRODUCTS.aurelox.id, message: 'Is Aurelox due to change?' };
  const ask = (more = {}) => nurse.post(`${PRODUCTS_PATH}/enquiry`, { ...question, ...more });
  const [asked, again] = [await ok(ask()), await ok(ask())];
  expect(again).toEqual(asked);
  expect([(await ask({ message: 'Other' })).status, (await ask({ message: ' ' })).status]).toEqual([409, 422]);
  expect((await ok(admin.get('/api/v2/shop/enquiries', { status: 'open' }))).items).toMatchObject([
    { clinicName: 'Banksia Surry Hills' },
  ]);

  const answer = (text: string) =>
    admin.post(`/api/v2/shop/enquiries/${asked.id}/answer`, { answer: text, version: asked.version });
  await ok(answer('No.'));
  expect((await answer('Yes.')).body.code).toBe('stale');
  await server.runJobs();
  expect((await ok(nurse.get('/api/v2/shop/enquiries'))).items).toMatchObject([
    { answer: 'No.', answeredByName: 'Felix Adeyemi' },
  ]);
  expect((await ok(outsider.get('/api/v2/shop/enquiries'))).total).toBe(0);
  const told = async (caller) =>
    namesIn(await ok(caller.get('/api/v1/notifications/cms/paginate'))).filter((title) =>
      title.includes('about a product'),
    );
  expect(await told(admin)).toEqual(['Banksia Surry Hills has asked about a product']);
  expect(await told(nurse)).toEqual(['Your question about a product has an answer']);
});
