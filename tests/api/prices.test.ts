import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { DAY, shift } from '#domain/kernel/dates';
import * as store from '#domain/store/public';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { organisations } from '#server/platform/tenancy/tables';
import { serverForFile } from '../support/server';
import { newTablet } from '../support/tablet';
import { ADMINS, backOffice, PRODUCTS, refused, STORE } from './support/back-office';
import { ok } from './support/drugbook';
import { buy } from './support/store';

const server = serverForFile();
const { braddon, fremantle, newFarm, sandyBay, glenelg } = CLINICS;
const [DISCOUNTS, ADJUSTMENTS, VOUCHERS] = [
  `${ADMINS}/discounts`,
  `${ADMINS}/clinic/discounts`,
  '/api/v1/store/voucher',
];
let admin, office;

beforeAll(async () => {
  admin = await server.as('admin');
  office = backOffice(admin);
});

const setAccount = ({ id }, fields) => admin.patch(`${STORE}/accounts/${id}`, fields);
const preview = ({ id: clinicId }, wanted, more = {}) =>
  ok(
    admin.post(`${STORE}/price-preview`, {
      clinicId,
      items: wanted.map(([{ variantId }, quantity]) => ({ variantId, quantity })),
      ...more,
    }),
  );
const items = async (answer) => (await ok(answer)).items;
const filler = { medicineId: MEDICINES.lipFiller.id, packQuantity: '1' };

test('a discount that makes no sense is refused beside its field', async () => {
  const [{ id: productId }, { id: brandId }] = [await office.product(), await office.brand()];
  const { id: groupId } = await office.group({ productIds: [productId] });
  const usual = { name: 'Offer', kind: 'promotion', method: 'percent', value: 1000, productId };
  const backwards = { startsAt: '2030-01-02T00:00:00+11:00', endsAt: '2030-01-01T13:00:00Z' };
  for (const [fields, field, cause] of [
    [{ value: 10_001 }, 'value', 'over 100%'],
    [{ value: 0 }, 'value', 'more than zero'],
    [backwards, 'endsAt', 'after the start'],
    [{ method: 'line' }, 'method', 'Only a bulk discount'],
    [{ method: 'price', productId: null, brandId }, 'method', 'one product or one variant'],
    [{ brandId }, 'brandId', 'one thing'],
    [{ productId: brandId }, 'productId', 'not found'],
    [{ kind: 'group', productId: null }, 'groupId', 'Choose a discount group'],
    [{ groupId }, 'groupId', 'Only a group discount'],
  ] as const)
    expect(await admin.post(DISCOUNTS, { ...usual, ...fields })).toMatchObject(refused(field, cause));
  for (const path of [`${ADJUSTMENTS}/create`, `${VOUCHERS}/create`]) {
    const { body } = await admin.post(path, {
      ...usual,
      clinicId: braddon.id,
      code: 'ABC',
      value: 10_001,
      ...backwards,
    });
    expect(Object.keys(body.fields)).toEqual(['value', 'endsAt']);
  }
  const { id } = await office.discount({ productId, method: 'amount', value: 20_000 });
  expect(await admin.put(`${DISCOUNTS}/${id}`, { method: 'percent' })).toMatchObject(refused('value', 'over 100%'));
  expect(await admin.post(`${ADMINS}/account-levels/create`, { name: 'Free', percentOff: 10_001 })).toMatchObject(
    refused('percentOff', 'over 100%'),
  );
});

test('each kind of price shows in the preview, and checkout charges what the preview said', async () => {
  const { id: supplierId } = await office.supplier({ deliveryFeeCents: 1500 });
  const [a, b] = [
    await office.product({ supplierId, variant: { priceCents: 10_000 } }),
    await office.product({ supplierId, variant: { priceCents: 2000 } }),
  ];
  const level = await office.level({ name: 'Platinum' });
  await ok(admin.patch(`${ADMINS}/account-levels/update/${level.id}`, { percentOff: 1000 }));
  await ok(setAccount(braddon, { accountLevelId: level.id }));
  const agreed = await office.adjustment({
    name: 'Agreed',
    clinicId: braddon.id,
    variantId: b.variantId,
    method: 'price',
    value: 1600,
  });
  await ok(admin.post(`${ADJUSTMENTS}/update/${agreed.id}`, { value: 1500 }));
  await office.discount({ name: 'Zz spring', productId: a.id, method: 'amount', value: 500 });
  const later = shift(server.services.now(), 10 * DAY);
  await office.discount({ name: 'Zz later', productId: a.id, value: 5000, startsAt: later });
  const group = await office.group({ name: 'Pair', productIds: [a.id] });
  await ok(admin.put(`${DISCOUNTS}/groups/${group.id}`, { productIds: [a.id, b.id] }));
  const mix = await office.discount({ name: 'Zz mix', kind: 'group', groupId: group.id, minimumQuantity: 5 });
  const bulk = await office.discount({
    name: 'Zz four',
    kind: 'bulk',
    productId: b.id,
    method: 'line',
    value: 100,
    minimumQuantity: 4,
  });
  await ok(admin.put(`${DISCOUNTS}/${bulk.id}`, { value: 1000 }));
  const voucher = await office.voucher({ code: 'ten off', method: 'amount', value: 500, mostUses: 1 });
  await ok(admin.patch(`${VOUCHERS}/update/${voucher.id}`, { value: 1000 }));

  const wanted = [
    [a, 1],
    [b, 4],
  ] as const;
  const quote = await preview(braddon, wanted, { voucherCode: 'TenOff' });
  const steps = store
    .linesOf(quote)
    .map((line) =>
      line.steps.filter(({ kind }) => kind !== 'voucher').map(({ kind, offCents }) => `${kind} ${offCents}`),
    );
  expect(steps).toEqual([
    ['level 1000', 'promotion 500', 'group 850'],
    ['adjustment 500', 'bulk 1000'],
  ]);
  // The voucher leaves $70.45 and $46.05, whose GST rounds up to $7.05 and $4.61. Delivery is $16.50 with its own.
  expect(quote).toMatchObject({
    levelName: 'Platinum',
    subtotalCents: 12_650,
    voucherCents: 1000,
    deliveryCents: 1500,
    totalCents: 14_466,
  });
  expect(store.linesOf(await preview(braddon, [[a, 1]], { at: later }))[0].unitCents).toBe(4500);
  expect(store.linesOf(await preview(glenelg, wanted)).map(({ unitCents }) => unitCents)).toEqual([9500, 2000]);

  const order = await buy(
    await server.as('doctorclinic'),
    braddon.id,
    [
      [a, 1],
      [b, 4],
    ],
    { voucherCode: 'TENOFF' },
  );
  expect(order.totalCents).toBe(14_466);
  expect(await items(admin.get(`${VOUCHERS}/history/${voucher.id}`))).toMatchObject([
    { number: order.number, clinicName: braddon.name, voucherCents: 1000, releasedAt: null },
  ]);
  expect(await items(admin.get(`${VOUCHERS}/list`, { search: 'tenoff' }))).toMatchObject([{ code: 'TENOFF', uses: 1 }]);
  expect((await preview(braddon, wanted, { voucherCode: 'TENOFF' })).problems).toMatchObject([
    { code: 'voucher_spent' },
  ]);
  expect(await admin.patch(`${VOUCHERS}/update/${voucher.id}`, { code: 'OTHER' })).toMatchObject(
    refused('code', 'cannot change'),
  );
  expect(
    await admin.post(`${VOUCHERS}/create`, { name: 'Again', code: 'tenoff', method: 'free-shipping' }),
  ).toMatchObject(refused('code', 'Another voucher'));
  await ok(admin.patch(`${VOUCHERS}/delete/${voucher.id}`));
  expect((await preview(braddon, wanted, { voucherCode: 'TENOFF' })).problems).toMatchObject([
    { code: 'voucher_unknown' },
  ]);
  await office.discount({ kind: 'free-shipping', supplierId, minimumSpendCents: 10_000 });
  expect([(await preview(braddon, wanted)).deliveryCents, (await preview(braddon, [[b, 1]])).deliveryCents]).toEqual([
    0, 1500,
  ]);

  expect(await items(admin.get(DISCOUNTS, { search: 'zz', kind: 'group' }))).toEqual([
    await ok(admin.get(`${DISCOUNTS}/${mix.id}`)),
  ]);
  expect(await items(admin.get(`${DISCOUNTS}/groups`, { search: 'pair' }))).toMatchObject([
    { productIds: [a.id, b.id].toSorted() },
  ]);
  const adjusted = [await ok(admin.get(`${ADJUSTMENTS}/${agreed.id}`))];
  expect(adjusted).toMatchObject([
    { clinicName: braddon.name, targetName: `${b.name} (variant)`, organisationId: braddon.organisationId },
  ]);
  expect([
    await items(admin.get(`${ADJUSTMENTS}/list`, { search: 'braddon' })),
    await items(admin.get(`${ADJUSTMENTS}/list/all`, { clinicId: braddon.id })),
  ]).toEqual([adjusted, adjusted]);
  expect(await items(admin.get(`${ADMINS}/account-levels/list`, { search: 'plat' }))).toMatchObject([{ clinics: 1 }]);
  expect(await admin.post(`${ADJUSTMENTS}/update/${agreed.id}`, { clinicId: glenelg.id })).toMatchObject(
    refused('clinicId', 'cannot change'),
  );

  const archiving = [`${DISCOUNTS}/groups/${group.id}`, `${ADMINS}/account-levels/delete/${level.id}`];
  expect([(await admin.delete(archiving[0])).body.msg, (await admin.delete(archiving[1])).body.msg]).toEqual([
    expect.stringContaining('used by Zz mix'),
    expect.stringContaining(`used by ${braddon.name}`),
  ]);
  await ok(setAccount(braddon, { accountLevelId: null }));
  for (const path of [`${DISCOUNTS}/${mix.id}`, `${ADJUSTMENTS}/delete/${agreed.id}`, ...archiving])
    await ok(admin.delete(path));
  expect((await preview(braddon, wanted)).subtotalCents).toBe(9500 + 7000);
});

test('a custodian must be a verified prescriber at the clinic, and Queensland buys nothing prescription without one', async () => {
  const wanted = [[await office.product({ variant: filler }), 1]];
  const { version, prescribers } = await ok(admin.get(`${STORE}/accounts/${newFarm.id}`));
  expect(prescribers).toEqual([{ id: ACCOUNTS.clinic.id, name: 'Sunniva Park' }]);
  await ok(setAccount(newFarm, { version, custodianId: null }));
  expect((await setAccount(newFarm, { version, onAccount: false })).body.code).toBe('stale');
  expect((await preview(newFarm, wanted)).inactive).toMatchObject([{ reason: expect.stringContaining('Queensland') }]);
  expect(await setAccount(newFarm, { custodianId: ACCOUNTS.doctor.id })).toMatchObject(
    refused('custodianId', 'works at this clinic'),
  );
  expect(await setAccount(sandyBay, { custodianId: ACCOUNTS.dermaspecialist.id })).toMatchObject(
    refused('custodianId', 'verified doctor'),
  );
  expect(await ok(setAccount(newFarm, { custodianId: ACCOUNTS.clinic.id }))).toMatchObject({
    posEnabled: true,
    onAccount: true,
  });
  expect((await preview(newFarm, wanted)).inactive).toEqual([]);

  const unlocated = () => items(admin.get(`${STORE}/accounts`, { located: 'false' }));
  expect(await unlocated()).toMatchObject([{ name: sandyBay.name }]);
  await ok(setAccount(sandyBay, { latitude: -42.9, longitude: 147.32 }));
  expect(await unlocated()).toEqual([]);
});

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
    async () => setAccount(fremantle, { accountLevelId: (await office.level()).id }),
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
    expect(await preview(fremantle, [[product, 2]])).toMatchObject(after);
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
    return named.map(({ name }) => name).toSorted();
  }
  expect(await naming()).toEqual(['Secretol', 'Secretol 50', 'Secretol month', 'Secretol week']);
  await ok(admin.patch(`${PRODUCTS}/${product.variantId}/updateProductVariant`, filler));
  expect(await naming()).toEqual([]);
  expect((await preview(sandyBay, [[product, 1]])).inactive).toHaveLength(1);
});
