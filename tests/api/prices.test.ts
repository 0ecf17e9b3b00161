import { beforeAll, expect, test } from 'vitest';
import { DAY, shift } from '#domain/kernel/dates';
import * as store from '#domain/store/public';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { ADMINS, backOffice, refused, STORE } from './support/back-office';
import { ok } from './support/drugbook';
import { buy } from './support/store';

const server = serverForFile();
const { braddon, newFarm, sandyBay, glenelg } = CLINICS;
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
  const own = await office.adjustment({ clinicId: glenelg.id, productId });
  for (const unpriced of [
    await admin.post(DISCOUNTS, { ...usual, method: 'price', value: undefined }),
    await admin.put(`${DISCOUNTS}/${id}`, { method: 'price' }),
    await admin.post(`${ADJUSTMENTS}/update/${own.id}`, { method: 'price' }),
  ])
    expect(unpriced).toMatchObject(refused('value', 'Enter the price'));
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
  await ok(office.setAccount(braddon, { accountLevelId: level.id }));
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
  const quote = await office.preview(braddon, wanted, { voucherCode: 'TenOff' });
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
  expect(store.linesOf(await office.preview(braddon, [[a, 1]], { at: later }))[0].unitCents).toBe(4500);
  expect(store.linesOf(await office.preview(glenelg, wanted)).map(({ unitCents }) => unitCents)).toEqual([9500, 2000]);

  const buyer = await server.as('doctorclinic');
  await ok(buyer.post(`${VOUCHERS}/useVoucherCode/${voucher.id}`, { clinicId: braddon.id }));
  const order = await buy(
    buyer,
    braddon.id,
    wanted.map(([product, quantity]) => [product, quantity]),
  );
  expect(order.totalCents).toBe(14_466);
  expect(await items(admin.get(`${VOUCHERS}/history/${voucher.id}`))).toMatchObject([
    { number: order.number, clinicName: braddon.name, voucherCents: 1000, releasedAt: null },
  ]);
  expect(await items(admin.get(`${VOUCHERS}/list`, { search: 'tenoff' }))).toMatchObject([{ code: 'TENOFF', uses: 1 }]);
  expect((await office.preview(braddon, wanted, { voucherCode: 'TENOFF' })).problems).toMatchObject([
    { code: 'voucher_spent' },
  ]);
  expect(await admin.patch(`${VOUCHERS}/update/${voucher.id}`, { code: 'OTHER' })).toMatchObject(
    refused('code', 'cannot change'),
  );
  expect(
    await admin.post(`${VOUCHERS}/create`, { name: 'Again', code: 'tenoff', method: 'free-shipping' }),
  ).toMatchObject(refused('code', 'Another voucher'));
  await ok(admin.patch(`${VOUCHERS}/delete/${voucher.id}`));
  expect((await office.preview(braddon, wanted, { voucherCode: 'TENOFF' })).problems).toMatchObject([
    { code: 'voucher_unknown' },
  ]);
  await office.discount({ kind: 'free-shipping', supplierId, minimumSpendCents: 10_000 });
  expect([
    (await office.preview(braddon, wanted)).deliveryCents,
    (await office.preview(braddon, [[b, 1]])).deliveryCents,
  ]).toEqual([0, 1500]);

  expect(await items(admin.get(DISCOUNTS, { search: 'zz', kind: 'group' }))).toEqual([
    await ok(admin.get(`${DISCOUNTS}/${mix.id}`)),
  ]);
  expect(await items(admin.get(`${DISCOUNTS}/groups`, { search: 'pair' }))).toMatchObject([
    { productIds: expect.arrayContaining([a.id, b.id]) },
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
  await ok(office.setAccount(braddon, { accountLevelId: null }));
  for (const path of [`${DISCOUNTS}/${mix.id}`, `${ADJUSTMENTS}/delete/${agreed.id}`, ...archiving])
    await ok(admin.delete(path));
  expect((await office.preview(braddon, wanted)).subtotalCents).toBe(9500 + 7000);
});

test('a custodian must be a verified prescriber at the clinic, and Queensland buys nothing prescription without one', async () => {
  const wanted = [[await office.product({ variant: filler }), 1]];
  const { version, prescribers } = await ok(admin.get(`${STORE}/accounts/${newFarm.id}`));
  expect(prescribers).toEqual([{ id: ACCOUNTS.clinic.id, name: 'Sunniva Park' }]);
  await ok(office.setAccount(newFarm, { version, custodianId: null }));
  expect((await office.setAccount(newFarm, { version, onAccount: false })).body.code).toBe('stale');
  expect((await office.preview(newFarm, wanted)).inactive).toMatchObject([
    { reason: expect.stringContaining('Queensland') },
  ]);
  expect(await office.setAccount(newFarm, { custodianId: ACCOUNTS.doctor.id })).toMatchObject(
    refused('custodianId', 'works at this clinic'),
  );
  expect(await office.setAccount(sandyBay, { custodianId: ACCOUNTS.dermaspecialist.id })).toMatchObject(
    refused('custodianId', 'verified doctor'),
  );
  expect(await ok(office.setAccount(newFarm, { custodianId: ACCOUNTS.clinic.id }))).toMatchObject({
    posEnabled: true,
    onAccount: true,
  });
  expect((await office.preview(newFarm, wanted)).inactive).toEqual([]);

  const unlocated = () => items(admin.get(`${STORE}/accounts`, { located: 'false' }));
  expect(await unlocated()).toMatchObject([{ name: sandyBay.name }]);
  await ok(office.setAccount(sandyBay, { latitude: -42.9, longitude: 147.32 }));
  expect(await unlocated()).toEqual([]);
});
