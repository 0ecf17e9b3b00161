import { beforeAll, expect, test } from 'vitest';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { ADMINS, backOffice, inUse, names, PRODUCTS, refused } from './support/back-office';
import { ok } from './support/drugbook';

const server = serverForFile();
const { surryHills } = CLINICS;
const SUPPLIERS = '/api/v1/store/suppliers';
let admin, nurse, office;

beforeAll(async () => {
  [admin, nurse] = [await server.as('admin'), await server.as('nurse')];
  office = backOffice(admin);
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
  expect(await names(nurse.get('/api/v1/clinics/minimum-suppliers', atGlenelg))).toEqual([
    'Quandong Skin Labs',
    supplier.name,
  ]);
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
  expect(await admin.patch(`${PRODUCTS}/${product.id}/update`, { active: true })).toMatchObject(
    refused('supplierId', 'is archived'),
  );
});
