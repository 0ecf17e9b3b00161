import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { keepStoreImage } from '#server/features/store/public';
import { serverForFile } from '../support/server';
import { ADMINS, backOffice, inUse, names, newVariant, PRODUCTS, refused, STORE } from './support/back-office';
import { ok } from './support/drugbook';
import { newProduct } from './support/forms';
import { buy } from './support/store';

const server = serverForFile();
const { surryHills } = CLINICS;
let admin, nurse, office;

beforeAll(async () => {
  [admin, nurse] = [await server.as('admin'), await server.as('nurse')];
  office = backOffice(admin);
});

const edit = ({ id }, fields) => admin.patch(`${PRODUCTS}/${id}/update`, fields);
const editVariant = (id: string, fields) => admin.patch(`${PRODUCTS}/${id}/updateProductVariant`, fields);
const bundleWith = ({ id }, ...parts) =>
  admin.post(`${PRODUCTS}/addBundleItems`, {
    productId: id,
    items: parts.map(({ variantId }) => ({ variantId, quantity: 2 })),
  });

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
  expect(
    await ok(admin.get(`${ADMINS}/fetchSupplierClinicList`, { supplierId: product.supplierId, page: 2 })),
  ).toMatchObject({ items: [], total: 1 });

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
