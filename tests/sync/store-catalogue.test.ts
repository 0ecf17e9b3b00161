import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import * as store from '#domain/store/public';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { organisations } from '#server/platform/tenancy/tables';
import { serverForFile } from '../support/server';
import { newTablet } from '../support/tablet';
import { ADMINS, backOffice, PRODUCTS, STORE } from '../api/support/back-office';
import { ok } from '../api/support/drugbook';

const server = serverForFile();
const { braddon, fremantle, sandyBay, glenelg } = CLINICS;
const DISCOUNTS = `${ADMINS}/discounts`;
let admin, office;

beforeAll(async () => {
  admin = await server.as('admin');
  office = backOffice(admin);
});

const items = async (answer) => (await ok(answer)).items;
const filler = { medicineId: MEDICINES.lipFiller.id, packQuantity: '1' };

/** The shop as a tablet that has just synced works it out. */
async function shopOn(tablet, clinic) {
  await tablet.sync();
  const all = (collection) => tablet.rows(collection);
  const range = store.indexRange({
    suppliers: await all(store.suppliers),
    brands: await all(store.brands),
    categories: await all(store.categories),
    products: await all(store.storeProducts),
    variants: await all(store.storeVariants),
    levels: await all(store.accountLevels),
    groups: await all(store.discountGroups),
    discounts: await all(store.discounts),
  });
  const terms = {
    account: (await all(store.storeAccounts))[0],
    rules: await all(store.accessRules),
    adjustments: await all(store.priceAdjustments),
  };
  return store.openShop(range, terms, { state: clinic.state, seesMedicines: true, at: server.services.now() });
}

test('each change reaches a tablet at its next sync, and a hidden product only where it is allowed', async () => {
  const [tablet, elsewhere] = [
    await newTablet(server).signIn('outsider'),
    await newTablet(server).signIn('doctorclinic'),
  ];
  const [brand, category] = [await office.brand(), await office.category()];
  const product = await office.product({ brandId: brand.id });
  const { id, variantId, supplierId } = product;
  const onTablet = async () => store.priceCart(await shopOn(tablet, fremantle), [{ variantId, quantity: 2 }]);
  let group, limitation;
  const changes = [
    () => admin.patch(`${PRODUCTS}/${variantId}/updateProductVariant`, { priceCents: 3000 }),
    () => admin.patch(`${PRODUCTS}/${id}/update`, { taxCode: 'gst-free' }),
    () => admin.put(`/api/v1/store/suppliers/update/${supplierId}`, { deliveryFeeCents: 700 }),
    async () => office.setAccount(fremantle, { accountLevelId: (await office.level()).id }),
    () => office.adjustment({ clinicId: fremantle.id, brandId: brand.id, value: 2000 }),
    async () => {
      await office.discount({ categoryId: category.id });
      await tablet.sync();
      await admin.post(`${PRODUCTS}/addProductsToCategory`, { categoryId: category.id, productIds: [id] });
    },
    async () => {
      group = await office.group({ productIds: [(await office.product()).id] });
      await office.discount({ kind: 'group', groupId: group.id, minimumQuantity: 2 });
      await tablet.sync();
      await admin.put(`${DISCOUNTS}/groups/${group.id}`, { productIds: [id] });
    },
    () => admin.put(`${STORE}/variants/${variantId}/stock`, { onHand: 1, seen: null }),
    async () => (limitation = await office.limitation({ clinicId: fremantle.id, supplierId, reason: 'Unpaid.' })),
    () => admin.patch(`${STORE}/limitations/${limitation.id}`, { reason: 'Overdue.' }),
    () => admin.delete(`${STORE}/limitations/${limitation.id}`),
  ];
  for (const change of changes) {
    const before = await onTablet();
    await change();
    const after = await onTablet();
    expect(after).not.toEqual(before);
    expect(await office.preview(fremantle, [[product, 2]])).toMatchObject(after);
  }

  async function holds(device) {
    await device.sync();
    const rows = [...(await device.rows(store.storeProducts)), ...(await device.rows(store.storeVariants))];
    return rows.filter((row) => row.id === id || row.id === variantId).length;
  }
  const hide = (hideStatus: boolean, ...clinics) =>
    admin.put(`${PRODUCTS}/${id}/updateHideStatus`, {
      hideStatus,
      ifHiddenThenVisibleToClinics: clinics.map((one) => one.id),
    });
  for (const [change, held] of [
    [() => hide(true), [0, 0]],
    [() => hide(true, fremantle), [2, 0]],
    [() => hide(true, braddon), [0, 2]],
    [() => hide(true, fremantle, braddon), [2, 2]],
    [() => hide(false), [2, 2]],
    [() => admin.delete(`${PRODUCTS}/${id}/delete`), [0, 0]],
    [() => admin.patch(`${PRODUCTS}/${id}/update`, { active: true }), [2, 2]],
  ] as const) {
    await ok(change());
    expect([await holds(tablet), await holds(elsewhere)]).toEqual(held);
  }
  expect(await items(admin.get(`${STORE}/limitations`, { clinicId: glenelg.id }))).toMatchObject([
    { targetName: 'Lactic Peel 30% (product)' },
  ]);
  for (const collection of [store.suppliers, store.storeVariants])
    expect(JSON.stringify(await tablet.rows(collection))).not.toMatch(/latitude|email|sage/);
});

test('an unapproved business’s tablet loses whatever comes to name a prescription medicine', async () => {
  await server.db.update(organisations).set({ isApproved: false }).where(eq(organisations.id, sandyBay.organisationId));
  const brand = await office.brand({ name: 'Secretol' });
  const product = await office.product({ name: 'Secretol 50', brandId: brand.id });
  await office.discount({ name: 'Secretol week', productId: product.id });
  await office.discount({ name: 'Secretol month', brandId: brand.id });
  const tablet = await newTablet(server).signIn('dermaspecialist');
  async function naming() {
    await tablet.sync();
    const named = [];
    for (const collection of store.storeCollections)
      named.push(...(await tablet.rows(collection)).filter(({ name }) => name?.startsWith('Secretol')));
    return named.map(({ name }) => String(name)).toSorted();
  }
  expect(await naming()).toEqual(['Secretol', 'Secretol 50', 'Secretol month', 'Secretol week']);
  await ok(admin.patch(`${PRODUCTS}/${product.variantId}/updateProductVariant`, filler));
  expect(await naming()).toEqual([]);
  expect((await office.preview(sandyBay, [[product, 1]])).inactive).toHaveLength(1);
});

test('a discount on a hidden product, or on its variant, stays off the tablet', async () => {
  const product = await office.product({ name: 'Hushed cream' });
  await office.discount({ name: 'Hushed product', productId: product.id });
  await office.discount({ name: 'Hushed variant', variantId: product.variantId });
  const tablet = await newTablet(server).signIn('outsider');
  async function held() {
    await tablet.sync();
    return (await tablet.rows(store.discounts)).filter(({ name }) => name.startsWith('Hushed')).length;
  }
  expect(await held()).toBe(2);
  await ok(admin.put(`${PRODUCTS}/${product.id}/updateHideStatus`, { hideStatus: true }));
  expect(await held()).toBe(0);
});
