import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { keepStoreImage } from '#server/features/store/public';
import { serverForFile } from '../support/server';
import { ADMINS, backOffice, newVariant, PRODUCTS, refused, STORE } from './support/back-office';
import { ok } from './support/drugbook';
import { newProduct } from './support/forms';
import { buy } from './support/store';

const server = serverForFile();
const { surryHills } = CLINICS;
const SUPPLIERS = '/api/v1/store/suppliers';
let admin, nurse, office;

beforeAll(async () => {
  [admin, nurse] = [await server.as('admin'), await server.as('nurse')];
  office = backOffice(admin);
});

const names = async (answer) => (await ok(answer)).items.map(({ name }) => name);
const edit = ({ id }, fields) => admin.patch(`${PRODUCTS}/${id}/update`, fields);
const editVariant = (id: string, fields) => admin.patch(`${PRODUCTS}/${id}/updateProductVariant`, fields);
const bundleWith = ({ id }, ...parts) =>
  admin.post(`${PRODUCTS}/addBundleItems`, {
    productId: id,
    items: parts.map(({ variantId }) => ({ variantId, quantity: 2 })),
  });
const inUse = (by: string) => ({ status: 409, body: { code: 'in_use', msg: expect.stringContaining(by) } });

test('a product is added once, refuses a taken slug or SKU and a stale edit, and can be copied', async () => {
  const { id: supplierId } = await office.supplier({ name: 'Numbat Medical' });
  const variants = [
    newVariant({ name: 'Small', sku: 'NM-S', onHand: 4, sageItemCode: 'A1' }),
    newVariant({ name: 'Large', sku: 'NM-L' }),
  ];
  const input = { id: randomUUID(), name: 'Crème Pad’s 5%', type: 'Pad', supplierId, variants };
  const made = await ok(admin.post(`${PRODUCTS}/save`, input));
  expect(made).toMatchObject({
    _id: input.id,
    slug: 'creme-pads-5',
    variants: [
      { sku: 'NM-S', onHand: 4 },
      { sku: 'NM-L', onHand: null },
    ],
  });
  expect(await ok(admin.post(`${PRODUCTS}/save`, input))).toEqual(made);
  for (const other of [
    { type: 'Other' },
    { prescriptionOnly: true },
    { variants: [{ ...variants[0], priceCents: 1 }] },
  ])
    expect((await admin.post(`${PRODUCTS}/save`, { ...input, ...other })).status).toBe(409);

  const another = (fields) =>
    admin.post(`${PRODUCTS}/save`, { name: 'Another', supplierId, variants: [newVariant()], ...fields });
  expect(await another({ slug: 'Creme-Pads-5' })).toMatchObject(refused('slug', 'already has this slug'));
  expect(await another({ name: 'crème pad’s 5%' })).toMatchObject(refused('name', 'another product of this name'));
  expect(await another({ variants: [newVariant({ name: 'A' }), newVariant({ sku: 'nm-l' })] })).toMatchObject(
    refused('variants.1.sku', 'Large already has this SKU'),
  );
  expect(await names(admin.get(`${PRODUCTS}/list`, { supplier: supplierId }))).toEqual([input.name]);

  await ok(edit(made, { version: made.version, description: 'First' }));
  expect(await edit(made, { version: made.version, description: 'Second' })).toMatchObject({
    status: 409,
    body: { code: 'stale' },
  });
  expect(await ok(admin.get(`${PRODUCTS}/`, { id: made.id }))).toMatchObject({ description: 'First', type: 'Pad' });

  const copying = { id: randomUUID(), productId: made.id };
  const copy = await ok(admin.post(`${PRODUCTS}/duplicate`, copying));
  expect(copy).toMatchObject({
    name: 'Crème Pad’s 5% copy',
    description: 'First',
    hidden: true,
    variants: [
      { sku: 'NM-S-COPY', onHand: 0, sageItemCode: null },
      { sku: 'NM-L-COPY', onHand: null },
    ],
  });
  expect(await ok(admin.post(`${PRODUCTS}/duplicate`, copying))).toEqual(copy);
  expect(await ok(admin.post(`${PRODUCTS}/duplicate`, { productId: made.id }))).toMatchObject({
    name: `${copy.name}-2`,
    variants: [{ sku: 'NM-S-COPY-2' }, {}],
  });

  expect(await names(admin.get(`${PRODUCTS}/list`, { search: 'nm-l', hidden: 'false' }))).toEqual([input.name]);
  expect((await ok(admin.get(`${PRODUCTS}/filterEvolusProducts`, { maker: 'numbat medical' }))).total).toBe(3);
  expect((await ok(admin.get(`${PRODUCTS}/getProductTypes`))).items).toContainEqual({ name: 'Pad', products: 3 });
  expect((await ok(admin.get(`${PRODUCTS}/sageDetails/${made.id}`))).items).toMatchObject([
    { sageItemCode: 'A1', taxCode: 'gst' },
    { sageItemCode: null },
  ]);
  await ok(admin.delete(`${PRODUCTS}/${copy.id}/delete`));
  const all = await names(admin.get(`${PRODUCTS}/fetchAllProducts`));
  expect([all.includes(input.name), all.includes(copy.name), all.length > 10]).toEqual([true, false, true]);
  expect(await names(admin.get(`${STORE}/choices/variant`, { search: 'small pad’s' }))).toEqual(
    [`${input.name}, Small`, `${copy.name}-2, Small`].toSorted(),
  );
});

test('no edit undoes a sale made meanwhile, and an order keeps what it was sold at', async () => {
  const product = await office.product({ name: 'Counted', variant: { onHand: 50 } });
  const order = await buy(nurse, surryHills.id, [[product, 3]]);
  const setStock = (onHand, seen) => admin.put(`${STORE}/variants/${product.variantId}/stock`, { onHand, seen });
  expect(await ok(editVariant(product.variantId, { ...product.variants[0], priceCents: 2000 }))).toMatchObject({
    priceCents: 2000,
    onHand: 47,
  });
  expect(await setStock(60, 50)).toMatchObject({
    status: 409,
    body: { fields: { onHand: expect.stringContaining('is now 47') } },
  });
  expect((await ok(setStock(57, 47))).onHand).toBe(57);
  expect((await ok(setStock(57, 47))).onHand).toBe(57);
  await ok(edit(product, { name: 'Renamed' }));
  expect(JSON.stringify(await ok(nurse.get(`/api/v1/clinics/orders/${order.id}`)))).toMatch(
    /"name":"Counted".*"listCents":1000/,
  );
  expect(
    (await ok(admin.get(`${ADMINS}/fetchSupplierClinicList`, { supplierId: product.supplierId }))).items,
  ).toMatchObject([{ name: surryHills.name, orders: 1 }]);

  expect(await admin.delete(`${PRODUCTS}/${product.variantId}/deleteVariant`)).toMatchObject(inUse('only variant'));
  expect(await admin.post(`${STORE}/variants`, newVariant({ productId: product.id }))).toMatchObject(
    refused('name', 'other variants'),
  );
  await ok(admin.post(`${STORE}/variants`, newVariant({ productId: product.id, name: 'Twin' })));
  expect((await ok(admin.delete(`${PRODUCTS}/${product.variantId}/deleteVariant`))).active).toBe(false);
});

test('a bundle has one supplier and one level, takes its parts’ marks, and keeps them from being archived', async () => {
  const { id: supplierId } = await office.supplier();
  const [part, kit, other] = [
    await office.product({ supplierId }),
    await office.product({ supplierId, name: 'Starter kit' }),
    await office.product({ supplierId }),
  ];
  expect(await bundleWith(kit, kit)).toMatchObject(refused('items', 'cannot contain itself'));
  expect(await bundleWith(kit, await office.product())).toMatchObject(refused('items', 'another supplier'));
  await ok(bundleWith(kit, part));
  expect(await bundleWith(other, kit)).toMatchObject(refused('items', 'is a bundle'));
  expect(await bundleWith(part, other)).toMatchObject(refused('items', 'is in Starter kit'));
  expect(await edit(part, { supplierId: (await office.supplier()).id })).toMatchObject(
    refused('supplierId', 'Starter kit'),
  );
  expect(await admin.put(`${STORE}/variants/${kit.variantId}/stock`, { onHand: 1, seen: null })).toMatchObject(
    refused('onHand', 'from what is in it'),
  );
  await ok(admin.post(`${STORE}/variants`, newVariant({ productId: part.id, name: 'Spare' })));
  expect(await admin.delete(`${PRODUCTS}/${part.variantId}/deleteVariant`)).toMatchObject(inUse('Starter kit'));
  expect(await admin.delete(`${PRODUCTS}/${part.id}/delete`)).toMatchObject(inUse('Starter kit'));

  const medicine = await ok(admin.post(`${ADMINS}/products/create`, newProduct({ schedule: 'S3' })));
  await ok(editVariant(part.variantId, { medicineId: medicine.id, packQuantity: '2' }));
  await ok(edit(part, { coldChain: true }));
  expect(await office.read(kit.id)).toMatchObject({ coldChain: true, prescriptionOnly: false });
  await ok(admin.post(`${ADMINS}/products/update/${medicine.id}`, { schedule: 'S4' }));
  for (const marked of [part, kit]) {
    expect((await office.read(marked.id)).prescriptionOnly).toBe(true);
    expect(await edit(marked, { prescriptionOnly: false })).toMatchObject(
      refused('prescriptionOnly', 'is prescription only'),
    );
  }
  const opioid = { medicineId: MEDICINES.opioid.id, packQuantity: '5' };
  expect((await office.product({ prescriptionOnly: false, variant: opioid })).prescriptionOnly).toBe(true);

  await ok(
    admin.put(`${PRODUCTS}/updateBundledItems/${kit.id}`, {
      items: [other, part].map(({ variantId }) => ({ variantId, quantity: 3 })),
    }),
  );
  expect((await ok(admin.get(`${PRODUCTS}/getBundledItems/${kit.id}`))).items).toMatchObject([
    { name: other.name, quantity: 3 },
    { name: part.name },
  ]);
  expect(
    (await ok(admin.delete(`${PRODUCTS}/deleteBundleItems/${kit.id}`, { variantId: part.variantId }))).bundle,
  ).toEqual([{ variantId: other.variantId, quantity: 3 }]);
  await ok(admin.delete(`${PRODUCTS}/${kit.id}/delete`));
  await ok(admin.delete(`${PRODUCTS}/${other.id}/delete`));
  expect(await edit(kit, { active: true })).toMatchObject(refused('items', 'is archived'));
});

test('images are added, moved, hidden and removed', async () => {
  const { id: productId } = await office.product();
  const [a, b, c] = await Promise.all(
    [4, 5, 6].map((size) =>
      keepStoreImage(
        { tx: server.db, services: server.services },
        { drawing: `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="4"/>` },
        'Blank',
      ),
    ),
  );
  const call = (path: string, fields) => admin.post(`${PRODUCTS}/${path}`, { productId, ...fields });
  expect(await call('addMoreProductImage', { imageIds: [randomUUID()] })).toMatchObject(
    refused('imageIds', 'not found'),
  );
  await ok(call('addMoreProductImage', { imageIds: [a, b, c, a] }));
  await ok(call('updateProductImageStatus', { imageId: c, to: 1 }));
  await ok(call('updateProductImageStatus', { imageId: b, shown: false }));
  expect((await ok(call('deleteImage', { imageId: a }))).images).toEqual([
    { id: c, shown: true },
    { id: b, shown: false },
  ]);
});

test.each([
  ['category', 'category'],
  ['reporting-category', 'reportingCategory'],
])('a %s has two levels, and says what uses it', async (path, kind) => {
  const at = `${ADMINS}/${path}`;
  const [top, other] = [await office[kind]({ name: 'Zed top' }), await office[kind]({ name: 'Zed other' })];
  const child = await office[kind]({ name: 'A child', parentId: top.id });
  const move = ({ id }, parent) => admin.post(`${at}/update/${id}`, { parentId: parent.id });
  expect(await move(top, top)).toMatchObject(refused('parentId', 'cannot contain itself'));
  expect(await move(top, child)).toMatchObject(refused('parentId', 'cannot contain itself'));
  expect(await move(other, child)).toMatchObject(refused('parentId', 'only two levels'));
  expect(await move(top, other)).toMatchObject(refused('parentId', 'only two levels'));
  expect(await names(admin.get(`${at}/all/list`, { search: 'zed top' }))).toEqual(['Zed top', 'A child']);
  const product = await office.product({
    categoryIds: kind === 'category' ? [child.id] : [],
    reportingCategoryId: kind === 'category' ? null : child.id,
  });
  expect(await admin.delete(`${at}/delete/${top.id}`)).toMatchObject(inUse('A child'));
  expect(await admin.delete(`${at}/delete/${child.id}`)).toMatchObject(inUse(product.name));
  await ok(move(child, other));
  expect(await ok(admin.get(`${at}/details/${child.id}`))).toMatchObject({ parentName: 'Zed other', products: 1 });
  await ok(admin.delete(`${at}/delete/${top.id}`));
  expect((await names(admin.get(`${at}/list`))).filter((name) => name.startsWith('Zed'))).toEqual(['Zed other']);
});

test('the shop, a category and a brand each keep their own products in their own order', async () => {
  const [parent, brand, { id: supplierId }] = [
    await office.category({ name: 'Quokka' }),
    await office.brand({ name: 'Quoll & Co', popular: true }),
    await office.supplier(),
  ];
  const category = await office.category({ name: 'Quokka pups', parentId: parent.id, popular: true });
  const [a, b, c] = [
    await office.product({ name: 'Qx A', supplierId }),
    await office.product({ name: 'Qx B', supplierId }),
    await office.product({ name: 'Qx C', supplierId }),
  ].map(({ id }) => id);
  const [categoryId, brandId] = [category.id, brand.id];
  const order = async (answer) => (await names(answer)).map((name) => name.at(-1)).join('');
  const orders = async () => [
    await order(admin.get(`${PRODUCTS}/list`, { search: 'Qx' })),
    await order(admin.get(`${ADMINS}/category/${categoryId}/product/list`)),
    await order(admin.get(`${ADMINS}/brand/${brandId}/products`)),
  ];
  expect(await ok(admin.post(`${PRODUCTS}/addProductsToCategory`, { categoryId, productIds: [c, a] }))).toEqual({
    changed: 2,
  });
  expect(await order(admin.post(`${PRODUCTS}/notInCurrentCategory`, { categoryId, search: 'Qx' }))).toBe('B');
  expect(await ok(admin.post(`${PRODUCTS}/addProductsToCategory`, { categoryId, productIds: [c, b] }))).toEqual({
    changed: 1,
  });
  await ok(admin.post(`${PRODUCTS}/addProductsToBrand`, { brandId, productIds: [b, c, a] }));
  expect(await orders()).toEqual(['ABC', 'CAB', 'BCA']);
  expect(await ok(admin.patch(`${PRODUCTS}/updateProductsOrder`, { productIds: [c, a] }))).toEqual({ changed: 2 });
  await ok(admin.post(`${ADMINS}/category/sortCategoryProductList`, { categoryId, productIds: [b], to: 1 }));
  await ok(admin.post(`${ADMINS}/brand/sortProductList`, { brandId, productIds: [b], to: 99 }));
  expect(await orders()).toEqual(['CBA', 'BCA', 'CAB']);
  expect(await order(admin.get(`${PRODUCTS}/ordersByCategory`, { categoryId }))).toBe('BCA');
  expect(await order(admin.get(`${PRODUCTS}/list`, { category: parent.id, sort: 'name' }))).toBe('ABC');

  await ok(admin.delete(`${ADMINS}/category/${categoryId}/product/${c}/remove`));
  await ok(admin.delete(`${ADMINS}/brand/remove/${a}/product`));
  expect(await orders()).toEqual(['CBA', 'BA', 'CB']);
  expect(await order(admin.post(`${PRODUCTS}/notInCurrentBrand`, { brandId, search: 'Qx' }))).toBe('A');
  expect(await admin.post(`${ADMINS}/brand/sortProductList`, { brandId, productIds: [a] })).toMatchObject(
    refused('productIds', 'in this list'),
  );
  expect(await admin.delete(`${ADMINS}/brand/${brandId}`)).toMatchObject(inUse('Qx B and Qx C'));

  const spare = await office.brand({ name: 'Quoll Co' });
  expect(spare.slug).toBe('quoll-co-2');
  expect(await admin.put(`${ADMINS}/brand/${spare.id}`, { slug: 'quoll-co' })).toMatchObject(
    refused('slug', 'Quoll & Co already'),
  );
  await ok(admin.put(`${ADMINS}/brand/${spare.id}`, { name: 'Quoll Two' }));
  const ours = async (path: string, query = {}) =>
    (await names(admin.get(path, query))).filter((name) => name.startsWith('Quo'));
  expect([await ours(`${ADMINS}/brand/all`), await ours(`${ADMINS}/brands/popular`)]).toEqual([
    ['Quoll & Co', 'Quoll Two'],
    ['Quoll & Co'],
  ]);
  await ok(admin.delete(`${ADMINS}/brand/${spare.id}`));
  expect(await ours(`${ADMINS}/brands`, { archived: 'true' })).toEqual(['Quoll Two']);
  expect(await ok(admin.get(`${ADMINS}/brand/slug/quoll-co`))).toEqual(
    await ok(admin.get(`${ADMINS}/brand/${brandId}`)),
  );
  expect((await ok(admin.get(`${ADMINS}/category/details/slug/quokka-pups`))).id).toBe(categoryId);
  expect([await ours(`${PRODUCTS}/fetchCategories`), await ours(`${PRODUCTS}/fetchPrimaryCategories`)]).toEqual([
    ['Quokka', 'Quokka pups'],
    ['Quokka'],
  ]);
  for (const path of [`${PRODUCTS}/fetchSecondaryCategories`, `${ADMINS}/category/popular`])
    expect(await ours(path)).toEqual(['Quokka pups']);
  expect(await names(admin.get(`${ADMINS}/category/${parent.id}/subCategory/list`))).toEqual(['Quokka pups']);
});

test('a supplier has terms that a buyer can check, clinics nearby, and products that keep it in use', async () => {
  const supplier = await office.supplier({ name: 'Wombat Wholesale', abn: '51 824 753 556', minimumOrderCents: 5000 });
  const { id: supplierId } = supplier;
  const change = (fields) => admin.put(`${SUPPLIERS}/update/${supplierId}`, fields);
  const near = (radiusLimit: number) => admin.get(`${SUPPLIERS}/searchNearbyClinics`, { supplierId, radiusLimit });
  expect(await near(50)).toMatchObject(refused('supplierId', 'no coordinates'));
  expect(await change({ latitude: -33 })).toMatchObject(refused('longitude', 'too'));
  // One degree of latitude north of Surry Hills is 6,371 km × π ÷ 180.
  await ok(change({ latitude: -32.886, longitude: 151.211 }));
  expect(await ok(near(111))).toMatchObject({ total: 0, unlocated: 1 });
  expect((await ok(near(400))).items).toMatchObject([
    { name: surryHills.name, kilometres: 111.2 },
    { name: CLINICS.braddon.name },
  ]);
  expect(await ok(admin.get(`${SUPPLIERS}/details/${supplierId}`))).toMatchObject({
    abn: '51824753556',
    minimumOrderCents: 5000,
  });
  for (const path of [`${SUPPLIERS}/list`, `${SUPPLIERS}/instant`])
    expect(await names(admin.get(path, { search: 'wombat' }))).toEqual([supplier.name]);

  const product = await office.product({ supplierId });
  const atGlenelg = { clinicId: CLINICS.glenelg.id };
  const check = (quantity: number) =>
    ok(
      nurse.post('/api/v1/clinics/minimum-order', {
        ...atGlenelg,
        items: [{ productStoreId: product.variantId, quantity }],
      }),
    );
  expect(await check(4)).toMatchObject({ met: false, suppliers: [{ goodsCents: 4000, shortCents: 1000 }] });
  expect((await check(5)).met).toBe(true);
  expect(await names(nurse.get('/api/v1/clinics/minimum-suppliers', atGlenelg))).toEqual(
    ['Quandong Skin Labs', supplier.name].toSorted(),
  );
  const requirement = await ok(nurse.get('/api/v1/clinics/supplier-requirement', { supplierId }));
  expect([requirement.minimumOrderCents, requirement.email]).toEqual([5000, undefined]);

  expect(await admin.delete(`${SUPPLIERS}/delete/${supplierId}`)).toMatchObject(inUse(product.name));
  await ok(admin.delete(`${SUPPLIERS}/${supplierId}/product/${product.id}/remove`));
  expect(await names(admin.get(`${SUPPLIERS}/${supplierId}/product/list`, { archived: 'true' }))).toEqual([
    product.name,
  ]);
  expect(await check(5)).toMatchObject({ met: false, inactive: [{ productStoreId: product.variantId }] });
  await ok(admin.delete(`${SUPPLIERS}/delete/${supplierId}`));
  for (const path of [`${SUPPLIERS}/getAllSuppliers`, `${PRODUCTS}/fetchSuppliers`]) {
    const all = await names(admin.get(path));
    expect([all.includes('Corella Pharma'), all.includes(supplier.name)]).toEqual([true, false]);
  }
  expect(await edit(product, { active: true })).toMatchObject(refused('supplierId', 'is archived'));
});
