import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { appliesTo, FILTERS, METRIC_NAMES } from '#domain/insights/public';
import { reportCalls } from '#domain/insights/reports';
import { addDays, DAY, dayIn, HOUR } from '#domain/kernel/dates';
import { TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS, ORGANISATIONS } from '#server/demo/network';
import { VARIANTS } from '#server/demo/store-range';
import { medicines } from '#server/features/drugbook/public';
import { catchUp } from '#server/features/insights/public';
import { auditLog } from '#server/platform/audit/tables';
import { writeSynced } from '#server/platform/sync/ledger';
import { organisations } from '#server/platform/tenancy/tables';
import { serverForFile } from '../support/server';
import { chartAutumn } from './support/autumn';
import { csvOf } from './support/billing';
import { openChart } from './support/charts';
import { addPatient, ok, refusal, shelf } from './support/drugbook';
import { asObject, FIGURES, figuresOf, storeChart } from './support/insights';
import { placeOrder } from './support/orders';
import { merge } from './support/patients';

const server = serverForFile();
const { surryHills, fremantle, braddon } = CLINICS;
const { calmyra } = MEDICINES;
const ANALYTICS = '/api/v1/analytics';
const AUTUMN = { from: '2024-03-01', to: '2024-04-30' };
const checked = new Set<string>();
let owner, admin, unmerged;

beforeAll(async () => {
  [owner, admin] = [await server.as('orgowner'), await server.as('admin')];
  const [ana, anaAgain] = await chartAutumn(server, owner);
  unmerged = await figuresOf(owner, { ...AUTUMN, metric: 'patients' });
  await ok(merge(owner, ana, anaAgain));
});

function figuresFor(caller, asked) {
  checked.add(asked.metric);
  return figuresOf(caller, asked);
}

const [PRIYA, TESS] = ['Priya Castellan', 'Tess Okonedo'];

describe('worked by hand, over six treatments in five appointments', () => {
  const CASES = [
    ['appointments', {}, { '': 5 }],
    ['appointments', { by: 'month' }, { 'March 2024': 1, 'April 2024': 4 }],
    ['appointments', { by: 'nurse' }, { [PRIYA]: 4, [TESS]: 2 }],
    ['appointments', { by: 'category' }, { Toxin: 4, Filler: 2 }],
    ['appointments', { by: 'weekday' }, { Monday: 2, Tuesday: 2, Sunday: 1 }],
    ['appointments', { by: 'age' }, { 'Under 25': 1, '25–34': 1, '35–44': 1, '45–54': 2 }],
    ['appointments', { by: 'clinicState', gender: 'female' }, { NSW: 2, VIC: 1 }],
    ['appointments', { from: '2024-04-01', to: '2024-04-01' }, { '': 1 }],
    ['treatments', { by: 'month', from: '2024-02-01' }, { 'February 2024': 0, 'March 2024': 2, 'April 2024': 4 }],
    ['treatments', { by: 'spread' }, { Single: 4, Multiple: 1, 'Not recorded': 1 }],
    ['treatments', { by: 'notes' }, { 'With notes': 1, 'Without notes': 5 }],
    ['treatments', { by: 'treatmentState' }, { Signed: 5, Unsigned: 1 }],
    ['treatments', { brand: 'Aurelox|Calmyra' }, { '': 3 }],
    ['treatments', { doseMl: '0.5' }, { '': 1 }],
    ['treatments', { by: 'patientSuburb' }, { Redfern: 4, Carlton: 2 }],
    ['treatments', { by: 'patientState', patientPostcode: '3053' }, { VIC: 2 }],
    ['areas-treated', { by: 'area' }, { 'Frown lines': 3, Lips: 2, Brow: 1 }],
    ['areas-treated', { by: 'area', top: 1 }, { 'Frown lines': 3 }],
    ['patients', {}, { '': 3 }],
    ['patients', { by: 'visit' }, { New: 3, Returning: 2 }],
    ['new-patients', { by: 'month' }, { 'March 2024': 1, 'April 2024': 2 }],
    ['new-patients', { by: 'nurse' }, { [PRIYA]: 2, [TESS]: 2 }],
    ['active-nurses', {}, { '': 2 }],
    ['active-clinics', { by: 'month' }, { 'March 2024': 1, 'April 2024': 2 }],
    ['appointments-per-day', {}, { '': 1.25 }],
    ['treatments-per-appointment', {}, { '': 1.2 }],
    ['days-between-appointments', {}, { '': 29.5 }],
    ['days-since-appointment', { by: 'clinic' }, { 'Banksia Surry Hills': 0, 'Banksia Fitzroy': 15 }],
    ['average-dose', {}, { Aurelox: 20, Calmyra: 50, Dewline: 0.75 }],
    [
      'average-dose',
      { by: 'area', category: 'toxin' },
      { 'Frown lines / Aurelox': 25, 'Frown lines / Calmyra': 50, 'Brow / Aurelox': 10 },
    ],
    ['amount-used', {}, { Aurelox: 60, Calmyra: 50, Dewline: 1.5 }],
    ['clinics', { by: 'activity', org: ORGANISATIONS.banksia.id }, { Active: 2, Inactive: 1 }],
    ['appointments', { from: '2020-01-01', to: '2020-12-31', by: 'month' }, {}],
    ['average-dose', { from: '2020-01-01', to: '2020-12-31' }, {}],
    ['appointments-per-day', { from: '2020-01-01', to: '2020-12-31' }, {}],
  ] as const;

  // The platform's answers come from the monthly totals where they can, and the owner's never do.
  test.each(CASES)('%s with %j', async (metric, more, expected) => {
    for (const caller of [owner, admin])
      expect(await figuresFor(caller, { ...AUTUMN, metric, ...more })).toEqual(expected);
  });

  // These charts have no prescriber, and are too old to put a clinic in a band.
  const OF_CHARTS = FILTERS.filter((name) => appliesTo('treatments', name) && !['doctor', 'quintile'].includes(name));
  test.each(OF_CHARTS)('each choice of the %s filter keeps the treatments that a split gives it', async (filter) => {
    const asked = { ...AUTUMN, metric: 'treatments' };
    const split = await figuresOf(owner, { ...asked, by: filter });
    const { filters } = await ok(owner.get(`${ANALYTICS}/filters-search`, { ...AUTUMN, filter }));
    const kept = {};
    for (const { value, label } of filters[filter])
      kept[label] = (await figuresOf(owner, { ...asked, [filter]: value }))[''];
    expect(Object.values(kept).some(Boolean)).toBe(true);
    for (const [label, count] of Object.entries(kept)) expect([label, count ?? 0]).toEqual([label, split[label] ?? 0]);
  });

  test('a duplicate counted twice until it was merged', () => expect(unmerged).toEqual({ '': 4 }));

  test('the named calls, the CSV and the filters give the same figures', async () => {
    for (const { contract, asked } of reportCalls.filter((call) => !call.asked.compare))
      expect(await ok(owner.get(contract.path, AUTUMN))).toEqual(await ok(owner.get(FIGURES, { ...asked, ...AUTUMN })));
    expect(
      asObject(await ok(owner.get(`${ANALYTICS}/patient-trends-gender`, { ...AUTUMN, from: '2024-04-01' }))),
    ).toEqual({
      'April 2024 / Female': 2,
      'April 2024 / Male': 1,
    });
    expect(await csvOf(owner.get(`${FIGURES}/csv`, { ...AUTUMN, metric: 'amount-used', category: 'filler' }))).toEqual([
      { Brand: 'Dewline', 'Amount used': '1.5', Unit: 'mL' },
    ]);
    const labels = async (path, query = {}) =>
      Object.values((await ok(owner.get(`${ANALYTICS}/${path}`, { ...AUTUMN, ...query }))).filters).map((options) =>
        options.map(({ label }) => label),
      );
    expect(await labels('filter-clinic')).toEqual([['Banksia Fitzroy', 'Banksia Glenelg', 'Banksia Surry Hills']]);
    expect((await labels('filter-by-state', { clinicState: 'VIC' }))[0]).toEqual(['Banksia Fitzroy']);
    expect(await labels('filter-clinic-nurse', { clinic: surryHills.id })).toEqual([[PRIYA, TESS]]);
    expect(await labels('filters-search', { filter: 'area', search: 'FROWN' })).toEqual([['Frown lines']]);
    expect((await labels('clinic-dashboard-v2-filter-products'))[0]).toEqual(['Aurelox', 'Dewline', 'Calmyra']);
    expect(await labels('filters')).toContainEqual(['Female', 'Male']);
    const exported = await csvOf(owner.get(`${ANALYTICS}/export-patients`, { ...AUTUMN, brand: 'Aurelox' }));
    expect(exported).toMatchObject([{ 'Given name': 'Ana', Appointments: '2', 'Latest appointment': '2024-04-30' }]);
  });
});

test('doses, costs and wastage follow corrections in the register', async () => {
  const doctor = await server.as('doctorclinic');
  const chart = await openChart(doctor, { clinicId: braddon.id });
  await ok(chart.stock.receive('1', { unitCostCents: 12_000 }));
  const [doseId, wrongId] = [randomUUID(), randomUUID()];
  await ok(chart.dose('1', { id: doseId }));
  await ok(chart.dose('2', { id: wrongId }, 'chin'));
  expect(await figuresFor(doctor, { metric: 'amount-used' })).toEqual({ Dewline: 3 });
  await ok(chart.amend(doseId, '0.6'));
  await ok(chart.withdraw(wrongId));
  expect(await figuresFor(doctor, { metric: 'amount-used' })).toEqual({ Dewline: 0.6 });
  expect(await figuresFor(doctor, { metric: 'cost-per-treatment', by: 'type' })).toEqual({ 'Dermal filler': 7200 });
  await catchUp(server.db, 'all');
  expect(await figuresFor(admin, { metric: 'areas-treated', by: 'area' })).toEqual({ Lips: 1 });

  const discard = await ok(chart.stock.discard('0.4'));
  await ok(chart.stock.correct(discard.id, { replacement: { quantity: '0.25' } }));
  expect(await figuresFor(doctor, { metric: 'wastage', by: 'nurse' })).toEqual({ 'Hamish Rao': 3000 });
  expect(await figuresFor(doctor, { metric: 'amount-wasted', by: 'product' })).toEqual({ 'Dewline Lips': 0.25 });
  for (const path of ['clinics/dashboardData', 'franchises/dashboardData']) {
    const { headlines, attention } = await ok(doctor.get(`/api/v1/${path}`));
    expect(headlines.map(({ rows }) => rows[0]?.value)).toEqual([1, 1, undefined, 3000]);
    expect(attention).toContainEqual({ concern: 'unsigned', count: 1 });
  }
  expect((await ok(doctor.get('/api/v1/nurses/dashbaordData'))).headlines[0].rows).toMatchObject([{ value: 1 }]);
  expect((await ok(doctor.get('/api/v1/doctors/dashbaordData'))).headlines[0].rows).toEqual([]);
  expect((await ok(admin.get('/api/v1/admins/superAdminDashboardData'))).headlines[0]).toMatchObject({
    metric: 'active-clinics',
    rows: [{ value: 1 }],
  });
});

test('spend is of goods, without GST or delivery', async () => {
  const wanted = [
    [VARIANTS.dissolver, 2],
    [VARIANTS.sharps, 3],
  ].map(([{ id }, packs]) => [{ variantId: id }, packs]);
  const { lines } = await placeOrder(server, braddon, wanted);
  const [injectable, other] = [true, false].map((rx) => lines.find((line) => line.prescriptionOnly === rx).netCents);
  await server.db.execute(`update orders set status = 'placed', placed_at = now() where clinic_id = '${braddon.id}'`);
  const doctor = await server.as('doctorclinic');
  expect(await figuresFor(doctor, { metric: 'spend' })).toEqual({ '': injectable + other });
  expect(await figuresFor(doctor, { metric: 'injectables-spend' })).toEqual({ '': injectable });
  expect(await figuresFor(doctor, { metric: 'packs-bought' })).toEqual({ '': 5 });
  expect(await figuresFor(owner, { metric: 'spend' })).toEqual({});
});

test('a patient is due until she is booked or treated again, and the list names her', async () => {
  // Half past ten at night in Perth, when it is already tomorrow in Sydney.
  const wait = (14.5 * HOUR - (Date.parse(server.services.now()) % DAY) + DAY) % DAY;
  server.advanceClock(wait);
  onTestFinished(() => server.advanceClock(-wait));
  const nurse = await server.as('outsider');
  const today = dayIn(server.services.now(), fremantle.timeZone);
  const chartFor = (patientId, ago, dueIn) =>
    storeChart(server, {
      clinic: fremantle,
      patientId,
      type: TYPES.antiWrinkle,
      by: ACCOUNTS.outsider,
      at: `${addDays(today, -ago)}T04:00:00Z`,
      nextDueOn: addDays(today, dueIn),
    });
  const ids = {};
  for (const [givenName, dueIn] of Object.entries({ Due: 14, Later: 15, Lapsed: -181, Booked: -3, Returned: -9 })) {
    ids[givenName] = await addPatient(nurse, fremantle.id, { givenName, familyName: 'Example' });
    await chartFor(ids[givenName], 200, dueIn);
  }
  await chartFor(ids['Returned'], 5, 90);
  const booking = { id: randomUUID(), patientId: ids['Booked'], day: addDays(today, 2), time: '09:00', minutes: 30 };
  await ok(nurse.post(`/api/v2/clinics/${fremantle.id}/bookings`, booking));
  await ok(shelf(nurse, { clinicId: fremantle.id, batch: 'SOON' }).receive('1.5', { expiry: addDays(today, 30) }));
  expect(await figuresFor(nurse, { metric: 'not-booked' })).toEqual({ '': 1 });
  expect(await figuresFor(nurse, { metric: 'bookings', by: 'outcome', to: booking.day })).toEqual({ Booked: 1 });
  const listed = async (concern) => (await ok(nurse.get(`/api/v2/insights/attention/${concern}`))).items;
  expect(await listed('not-booked')).toMatchObject([{ name: 'EXAMPLE, Due', day: addDays(today, 14) }]);
  expect(await listed('expiring')).toMatchObject([{ name: 'Dewline Lips', detail: 'Batch SOON · 1.5 mL' }]);
  expect(await listed('compliance')).toMatchObject([{ name: fremantle.name, detail: 'Not started' }]);
  expect((await ok(nurse.get('/api/v2/insights/attention'))).attention.map(({ count }) => count)).toEqual([1, 0, 1, 1]);
});

test('every metric has been checked', () => expect([...checked].toSorted()).toEqual(METRIC_NAMES.toSorted()));

test('a renamed medicine is renamed in every month, and an export is audited where its patients are', async () => {
  await server.db.transaction((tx) =>
    writeSynced(tx, server.services.sync, calmyra.organisationId, (version) =>
      tx.update(medicines).set({ brand: 'Calmyra Neo', version }).where(eq(medicines.id, calmyra.id)),
    ),
  );
  await catchUp(server.db, 'all');
  expect(await figuresOf(admin, { ...AUTUMN, metric: 'amount-used', category: 'toxin' })).toEqual({
    Aurelox: 60,
    'Calmyra Neo': 50,
  });
  await admin.get(`${ANALYTICS}/export-patients`, AUTUMN);
  const read = and(eq(auditLog.action, 'exportInsightPatients'), eq(auditLog.actorId, ACCOUNTS.admin.id));
  expect(await server.db.select().from(auditLog).where(read)).toMatchObject([
    { organisationId: surryHills.organisationId },
  ]);
});

test('without Insights she sees only her own work, and without analytics nothing', async () => {
  const limited = await server.as('limited');
  const patientId = await addPatient(owner);
  await storeChart(server, {
    clinic: surryHills,
    patientId,
    type: TYPES.filler,
    by: ACCOUNTS.limited,
    at: '2024-06-05T01:00:00Z',
  });
  expect(await figuresOf(limited, { metric: 'treatments', by: 'nurse', from: '2024-01-01' })).toEqual({
    'Rowan Pellegrin': 1,
  });
  await storeChart(server, {
    clinic: surryHills,
    patientId,
    type: TYPES.antiWrinkle,
    by: ACCOUNTS.nurse,
    at: '2024-06-05T00:00:00Z',
  });
  expect(await figuresOf(limited, { metric: 'appointments', from: '2024-01-01' })).toEqual({ '': 1 });
  expect((await ok(limited.get(`${ANALYTICS}/filters`, AUTUMN))).filters.activity).toEqual([]);
  expect(await refusal(limited.get(FIGURES, { metric: 'patients', by: 'patientSuburb' }))).toMatchObject({
    fields: ['patientSuburb'],
  });
  const foreign = await ok(
    owner.get(FIGURES, { metric: 'treatments', org: ORGANISATIONS.saltbush.id, nurse: ACCOUNTS.outsider.id }),
  );
  expect([foreign.rows, JSON.stringify(foreign).match(/Saltbush|Marnie/)]).toEqual([[], null]);
  await server.db
    .update(organisations)
    .set({ isAnalyticsEnabled: false })
    .where(eq(organisations.id, ORGANISATIONS.banksia.id));
  expect((await owner.get(FIGURES, { metric: 'treatments' })).status).toBe(403);
});
