import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { DAY, dayIn, shift } from '#domain/kernel/dates';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { pdfText } from '../support/pdf-text';
import { serverForFile } from '../support/server';
import { unzip } from '../support/unzip';
import { openChart } from './support/charts';
import { addPatient, ok, refusal, shelf } from './support/drugbook';
import { signedScript } from './support/scripts';
import { countingAt } from './support/stock-control';

const server = serverForFile();
const { surryHills, fitzroy, sandyBay } = CLINICS;
const daysAgo = (days: number) => dayIn(shift(server.services.now(), -days * DAY), surryHills.timeZone);
const pathOf = ({ id }) => `/api/v2/clinics/${id}/inspection-pack`;
const rowsOf = (csv: Buffer) => parse<Record<string, string>>(csv, { bom: true, columns: true });
let nurse, script;

async function pack(more = {}, caller = nurse, clinic = surryHills) {
  const { response } = await caller.get(pathOf(clinic), { startDate: daysAgo(2), endDate: daysAgo(-1), ...more });
  return unzip(response.rawPayload);
}

beforeAll(async () => {
  nurse = await server.as('nurse');
  const patientId = await addPatient(nurse, surryHills.id, { familyName: 'Ødegård' });
  script = await signedScript(nurse, await server.as('doctor'), patientId);
  const { stock, dose } = await openChart(nurse, { patientId });
  await ok(dose('0.5'));
  await ok(stock.dose('1', patientId, { script: 'PAPER-7' }));
  await ok(stock.dose('2', patientId));
  await ok(stock.correct((await ok(stock.dose('3', patientId))).id));
  await ok(stock.dose('4', patientId, { occurredAt: shift(server.services.now(), -9 * DAY) }));
  await ok(shelf(nurse, { clinicId: fitzroy.id }).dose('5', patientId));
  await ok(stock.create('lost', '1', { reason: 'Not on the shelf' }));
  await ok((await countingAt(nurse)).count(stock, '1.5'));
  const fridge = { id: randomUUID(), name: 'Main fridge', openDays: [1], medicineIds: [MEDICINES.aurelox.id] };
  await ok(nurse.post(`${stock.clinicPath}/fridges`, fridge));
  const reading = { id: randomUUID(), currentTenths: 50, minimumTenths: -5, maximumTenths: 60 };
  await ok(nurse.post(`${stock.clinicPath}/fridges/${fridge.id}/readings`, reading));
});

test('one download holds the clinic’s register, scripts, stocktake, discrepancies, fridge log and staff for the period', async () => {
  const files = await pack();
  expect(rowsOf(files['doses-and-scripts.csv']).map((row) => [row['Line quantity'], row.Cover, row.Script])).toEqual([
    ['0.5', 'Script on record', script.reference],
    ['1', 'Reference typed in the drugbook', 'PAPER-7'],
    ['2', 'No script on record', ''],
  ]);
  expect(rowsOf(files['register.csv']).map(({ Quantity }) => Quantity)).toEqual([
    '10',
    '-0.5',
    '-1',
    '-2',
    '-3',
    '3',
    '-1',
  ]);
  expect(rowsOf(files['discrepancies.csv'])).toMatchObject([{ Kind: 'loss', Quantity: '1', Status: 'open' }]);
  expect(rowsOf(files['fridge-log.csv'])).toMatchObject([{ 'Minimum °C': '-0.5', 'Out of range': 'Yes' }]);
  const concerns = rowsOf(files['staff.csv']).map(({ Name, Concerns }) => `${Name}: ${Concerns}`);
  expect(concerns).toEqual(expect.arrayContaining(['Anika Voss: ', 'Rowan Pellegrin: Insurance has expired']));
  expect(await pdfText(files['scripts.pdf'])).toMatch(new RegExp(`${script.reference}.*ØDEGÅRD`));
  expect(await pdfText(files['register.pdf'])).toContain('Hash chain and balances verified');
  const [stocktake] = Object.keys(files).filter((name) => name.startsWith('stocktakes/'));
  expect(await pdfText(files[stocktake])).toContain('1 batch counted');
  expect(await pdfText(files['summary.pdf'])).toMatch(
    /all 8 lines agree.*1 reading, 1 out of range.*1 dose No script on record/,
  );
});

test('masked, no file names the patient, and a franchise gets no copies of an associated clinic’s scripts', async () => {
  for (const [name, bytes] of Object.entries(await pack({ maskPatients: 'true' })))
    expect([name, name.endsWith('.pdf') ? await pdfText(bytes) : String(bytes)]).toEqual([
      name,
      expect.not.stringContaining('DEGÅRD'),
    ]);
  const associated = Object.keys(await pack({}, await server.as('franchise'), sandyBay));
  expect([associated.includes('register.pdf'), associated.includes('scripts.pdf')]).toEqual([true, false]);
});

test('a period that ends before it starts is refused', async () => {
  const backwards = { startDate: daysAgo(1), endDate: daysAgo(2) };
  expect((await refusal(nurse.get(pathOf(surryHills), backwards))).fields).toEqual(['endDate']);
});

test('the summary says so when a line has been altered', async () => {
  await server.db.transaction(async (tx) => {
    await tx.execute(sql`set local session_replication_role = replica`);
    await tx.execute(sql`update register_lines set script = 'FORGED' where script = 'PAPER-7'`);
  });
  expect(await pdfText((await pack())['summary.pdf'])).toContain('Verification FAILED for Dewline Lips at line 3');
});
