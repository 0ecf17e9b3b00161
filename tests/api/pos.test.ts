import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { addDays, DAY, dayIn } from '#domain/kernel/dates';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { openChart } from './support/charts';
import { ok } from './support/drugbook';
import { setAccount } from './support/store';

const server = serverForFile();
const { surryHills, fitzroy, glenelg } = CLINICS;

function tillAt(caller, clinic) {
  const path = `/api/v2/clinics/${clinic.id}/pos`;
  const post = (to: string, input) => caller.post(`${path}/${to}`, { id: randomUUID(), ...input });
  return {
    path,
    post,
    sell: (input) =>
      post('sales', { paidBy: 'terminal', lines: [{ name: 'Balm', quantity: 1, unitCents: 4400 }], ...input }),
    refund: (saleId: string, amounts: number[], paidBy = 'terminal') =>
      post(`sales/${saleId}/refunds`, { amounts, paidBy, reason: 'Returned' }),
    read: (saleId: string) => ok(caller.get(`${path}/sales/${saleId}`)),
  };
}

test('a sale worked by hand: discount, GST, split payment, cash rounding, refunds and the day’s takings', async () => {
  const nurse = await server.as('nurse');
  const till = tillAt(nurse, fitzroy);
  const details = (abn: string) =>
    nurse.put(`${till.path}/receipt-details`, { id: randomUUID(), sellerName: 'Banksia Pty Ltd', abn });
  expect((await details('51 824 753 557')).body.fields).toHaveProperty('abn');
  await ok(details('51 824 753 556'));
  // $324.50 and $64.90 make $389.40. The $12.03 discount falls five sixths and one sixth: $10.03 and $2.00.
  const lines = [
    { name: 'Filler', quantity: '0.55', unit: 'mL', unitCents: 59_000 },
    { name: 'Sunscreen', quantity: 2, unitCents: 3245, taxCode: 'gst-free' },
  ];
  const sale = {
    id: randomUUID(),
    lines,
    discountCents: 1203,
    paidBy: 'both',
    terminalCents: 30_000,
    tenderedCents: 10_000,
  };
  await ok(till.sell(sale));
  await ok(till.sell(sale));
  expect(await till.read(sale.id)).toMatchObject({
    sale: {
      number: 1,
      totalCents: 37_737,
      gstCents: 2859,
      cashCents: 7735,
      sellerName: 'Banksia Pty Ltd',
      abn: '51824753556',
    },
    lines: [
      { totalCents: 31_447, gstCents: 2859 },
      { totalCents: 6290, gstCents: 0 },
    ],
  });

  await ok(till.refund(sale.id, [10_000, 1002], 'cash'));
  expect((await till.refund(sale.id, [21_448])).body.fields).toEqual({
    'amounts.0': 'Filler has $214.47 left to refund.',
  });
  await ok(till.refund(sale.id, [21_447]));
  expect((await till.read(sale.id)).refunds.map(({ gstCents }) => gstCents)).toEqual([909, 1950]);

  const day = dayIn((await till.read(sale.id)).sale.soldAt, fitzroy.timeZone);
  server.advanceClock(3 * DAY);
  const later = await server.as('nurse');
  const next = await ok(tillAt(later, fitzroy).sell({}));
  expect((await tillAt(later, fitzroy).read(next.id)).sale.number).toBe(2);
  const takings = async (on: string) => (await ok(later.get(`${till.path}/takings`, { day: on }))).totals;
  // The refunds may have fallen just past midnight.
  const [first, second] = [await takings(day), await takings(addDays(day, 1))];
  expect(Object.fromEntries(Object.keys(first).map((name) => [name, first[name] + second[name]]))).toEqual({
    soldCents: 37_737,
    refundedCents: 32_449,
    netCents: 5288,
    gstCents: 0,
    cashCents: -3265,
    terminalCents: 8553,
    roundingCents: 0,
  });
});

test('a wrong sale is refused beside its field, and takes no number', async () => {
  const till = tillAt(await server.as('nurse'), glenelg);
  const refused = async (input) => Object.keys((await till.sell(input)).body.fields);
  expect(await refused({ discountCents: 4401 })).toEqual(['discountCents']);
  expect(await refused({ paidBy: 'cash', tenderedCents: 4000 })).toEqual(['tenderedCents']);
  expect(await refused({ paidBy: 'both', terminalCents: 4400 })).toEqual(['terminalCents']);
  expect(await refused({ lines: [{ name: 'Course', quantity: 1, unitCents: 100_000 }] })).toEqual(['buyerName']);
  expect(await refused({ lines: [{ name: 'Yacht', quantity: 1_000_000, unitCents: 100_000_000 }] })).toEqual(['lines']);
  expect((await till.read((await ok(till.sell({}))).id)).sale.number).toBe(1);
});

test('a second charge for one chart is recorded and flagged, unless the first was refunded whole', async () => {
  const nurse = await server.as('nurse');
  const till = tillAt(nurse, surryHills);
  const { id: treatmentId } = await openChart(nurse);
  const first = await ok(till.sell({ treatmentId }));
  const second = await ok(till.sell({ treatmentId }));
  expect([first.status, second.status]).toEqual(['applied', 'flagged']);
  expect(second.notes).toMatchObject([
    { code: 'charged_twice', message: expect.stringContaining('Priya Castellan has already charged $44.00') },
  ]);
  for (const { id } of [first, second]) await ok(till.refund(id, [4400]));
  expect((await ok(till.sell({ treatmentId }))).status).toBe('applied');
  expect((await tillAt(nurse, fitzroy).sell({ treatmentId })).body.fields).toHaveProperty('treatmentId');
});

test('a medicine has one price, and a clinic with no point of sale is not listed and cannot sell', async () => {
  const owner = await server.as('orgowner');
  const till = tillAt(owner, glenelg);
  for (const priceCents of [1400, 1500])
    await ok(till.post('prices', { kind: 'medicine', medicineId: MEDICINES.aurelox.id, priceCents }));
  const balm = await ok(till.post('prices', { kind: 'retail', name: 'Balm', priceCents: 3995 }));
  await ok(till.post('prices', { kind: 'retail', priceId: balm.id, name: 'Balm', priceCents: 3995, active: false }));
  expect((await ok(owner.get(`${till.path}/prices`))).items).toMatchObject([
    { name: 'Aurelox 100', unit: 'units', priceCents: 1500 },
  ]);

  await setAccount(server, glenelg, { posEnabled: false });
  expect((await till.sell({})).body).toMatchObject({ code: 'pos_off' });
  const { items } = await ok(owner.get(`/api/v1/clinics/get-pos-enabled-clinics/${glenelg.organisationId}`));
  expect(items.map(({ name }) => name)).toEqual(['Banksia Fitzroy', 'Banksia Surry Hills']);
  const check = async (input = {}) => (await ok(owner.get('/api/v1/admins/checkPOSEnabledClinics', input))).enabled;
  expect([await check(), await check({ clinicId: glenelg.id })]).toEqual([true, false]);
});
