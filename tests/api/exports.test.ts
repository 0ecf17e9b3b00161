import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { tamper } from '../import/tamper';
import { pdfPages, pdfText } from '../support/pdf-text';
import { serverForFile } from '../support/server';
import { addMedicine, addPatient, ENTRIES, ok, refusal, shelf } from './support/drugbook';

const server = serverForFile();
const clinicId = CLINICS.surryHills.id;
const PATHS = {
  month: `${ENTRIES}/pdf`,
  range: `${ENTRIES}/export-custom-pdf`,
  csv: `/api/v2/clinics/${clinicId}/drugbook/entries.csv`,
};
const MARCH = { startDate: '2024-03-01', endDate: '2024-03-31' };
const EVER = { startDate: '2020-01-01', endDate: '2099-12-31' };
const productId = MEDICINES.lipFiller.id;
let nurse;
let lastHash;

async function download(kind, query) {
  const { status, body, response } = await nurse.get(PATHS[kind], { clinicId, ...query });
  if (status !== 200) throw new Error(`Expected a file, got ${status}: ${body.msg}`);
  return response;
}
const pdf = async (kind, query) => pdfText((await download(kind, query)).rawPayload);
const rowsIn = (bytes) => parse<Record<string, string>>(bytes, { bom: true, columns: true });
const csv = async (query) => rowsIn((await download('csv', query)).rawPayload);
const ownShelf = async (more = {}) => shelf(nurse, { productId: await addMedicine(nurse, clinicId, more) });

beforeAll(async () => {
  nurse = await server.as('nurse');
  const stock = shelf(nurse, { batch: 'L1' });
  const patientId = await addPatient(nurse, clinicId, { givenName: 'Zoë', familyName: 'Nguyễn' });
  // Sydney is 11 hours ahead, so the second line is in March there and the last is in April.
  await ok(stock.receive('10', { occurredAt: '2024-02-29T12:59:00Z' }));
  const dose = await ok(stock.dose('1.5', patientId, { occurredAt: '2024-02-29T13:00:00Z' }));
  await ok(stock.correct(dose.id, { replacement: { quantity: '0.5' } }));
  await ok(stock.discard('0.25', { occurredAt: '2024-03-31T12:59:00Z', witnessId: ACCOUNTS.nurse2.id }));
  lastHash = (await ok(stock.discard('2', { occurredAt: '2024-03-31T13:00:00Z' }))).hash;
  await ok(shelf(nurse, { productId: MEDICINES.aurelox.id }).receive('1500', { occurredAt: '2024-01-05T00:00:00Z' }));
});

test('a month’s PDF has the lines of the clinic’s month, between balances for each medicine', async () => {
  const response = await download('month', { month: 3, year: 2024, limit: Number.MAX_SAFE_INTEGER });
  expect(response.headers['content-type']).toBe('application/pdf');
  expect(response.headers['content-disposition']).toContain('banksia-surry-hills-2024-03-01-to-2024-03-31.pdf');
  const text = await pdfText(response.rawPayload);
  for (const expected of [
    'Banksia Skin Collective · Banksia Surry Hills · NSW',
    '1st March 2024 to 31st March 2024 Times are in Australia/Sydney',
    'Printed by Priya Castellan',
    '1,500 Brought forward No entries in this period 0 0 1,500 Totals',
    'Gel for injection · 20 mg/mL · Schedule 4 · Quantities in mL',
    '10 Brought forward 2 1st Mar 2024 00:00',
    'Administered L1 31st Jan 2090 1.5 8.5 NGUYỄN, Zoë Priya Castellan Reversed Late entry',
    'Reverses line 2',
    'Replaces line 2',
    'Tess Okonedo (unconfirmed)',
    '1.5 2.25 9.25 Totals, and carried forward',
    `(6 lines). Last hash, SHA-256: ${lastHash}`,
    'End of register: 2 medicines on 1 page.',
  ]) {
    expect(text).toContain(expected);
  }
  expect(text).not.toMatch(/1st Apr 2024|29th Feb 2024|out of time order/);
});

test('with no month named, the PDF is of the current one', async () => {
  const stock = await ownShelf();
  await ok(stock.receive('77'));
  const text = await pdf('month', { productId: stock.productId });
  expect(text).toContain('77 0 77 Totals');
  expect(text).not.toContain('Dewline');
});

test('a period with nothing in it says so, and a medicine never stocked shows zero', async () => {
  expect(await pdf('month', { month: 1, year: 2020 })).toContain('no stock and no entries');
  expect(await pdf('range', { ...MARCH, productId: `${MEDICINES.opioid.id},${productId}` })).toMatch(
    /Dewline Lips[^]*Veloxane[^]*0 0 0 Totals/,
  );
});

test('masking leaves only initials, in the PDF and the CSV', async () => {
  const text = await pdf('range', { ...MARCH, maskPatients: 'true' });
  expect(text).toMatch(/Patient names masked[^]*N\. Z\./);
  expect(text).not.toMatch(/NGUY|Zoë/);
  expect((await csv({ ...MARCH, maskPatients: 'true' })).map((row) => row.Patient)).toEqual([
    'N. Z.',
    'N. Z.',
    'N. Z.',
    '',
  ]);
});

test('the CSV has signed numbers, and follows a time zone that is asked for', async () => {
  const summary = async (query) =>
    (await csv({ ...MARCH, ...query })).map((row) => [row.Line, row.Happened, row.Quantity, row.Balance]);
  expect(await summary({})).toEqual([
    ['2', '2024-03-01 00:00', '-1.5', '8.5'],
    ['3', '2024-03-01 00:00', '1.5', '10'],
    ['4', '2024-03-01 00:00', '-0.5', '9.5'],
    ['5', '2024-03-31 23:59', '-0.25', '9.25'],
  ]);
  expect(await summary({ timeZone: 'Australia/Perth' })).toEqual([
    ['5', '2024-03-31 20:59', '-0.25', '9.25'],
    ['6', '2024-03-31 21:00', '-2', '7.25'],
  ]);
});

test('what people typed is never a live formula in the CSV', async () => {
  const stock = await ownShelf({ name: '=1+1' });
  await ok(stock.discard('1', { batch: '-5', reason: '@SUM(A1)' }));
  await ok(stock.discard('1', { batch: '+B', reason: 'a;=2+2' }));
  const { rawPayload, body } = await download('csv', { ...EVER, productId: stock.productId });
  expect([...rawPayload.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rowsIn(rawPayload)).toMatchObject([
    { Medicine: "'=1+1", Batch: "'-5", Reason: "'@SUM(A1)", Quantity: '-1', Balance: '-1', Warnings: 'Overdrawn' },
    { Batch: "'+B" },
  ]);
  expect(body).toContain(',"a;=2+2",');
});

test('a late line brings the note on line order, and counts in the month when it happened', async () => {
  const stock = await ownShelf();
  await ok(stock.receive('10', { occurredAt: '2024-03-02T00:00:00Z' }));
  await ok(stock.discard('4', { occurredAt: '2024-04-02T00:00:00Z' }));
  await ok(stock.discard('1', { occurredAt: '2024-03-03T00:00:00Z' }));
  const text = await pdf('range', { ...MARCH, productId: stock.productId });
  expect(text).toMatch(/Discarded \w+ 31st Jan 2090 1 5 .*10 1 9 Totals.*out of time order/);
});

test('long and non-Latin text is all there, with a character that no font has spelt out', async () => {
  const stock = await ownShelf();
  const reason = `${'W'.repeat(495)}ENDED`;
  await ok(
    stock.dose(
      '1',
      await addPatient(nurse, clinicId, { familyName: 'Иванова', givenName: 'Ελένη 王小明 김민준 さくら 𠮷' }),
    ),
  );
  await ok(stock.discard('999999.25', { reason }));
  await ok(stock.discard('1', { reason: '李'.repeat(500) }));
  const text = await pdf('range', { ...EVER, productId: stock.productId });
  expect(text).toContain('ИВАНОВА, Ελένη 王小明 김민준 さくら [U+20BB7]');
  expect(text).toMatch(/ 999,999\.25 −1,000,000\.25 /);
  expect(text.replaceAll(' ', '')).toContain(reason);
  expect(text.match(/李/g)).toHaveLength(500);
});

test('a PDF of an altered register says that it failed verification', async () => {
  const stock = await ownShelf();
  const { id } = await ok(stock.receive('3'));
  await tamper(server, `update register_lines set operator_name = 'Nobody' where id = '${id}'`);
  const text = await pdf('range', { ...EVER, productId: stock.productId });
  expect(text).toContain('Verification FAILED at line 1');
  expect(text).not.toContain('verified');
});

test('a long export has every line once, and neither blocks nor includes an entry made while it downloads', async () => {
  const stock = await ownShelf({ name: 'Longol' });
  const opening = () => ({
    id: randomUUID(),
    productId: stock.productId,
    batch: randomUUID().slice(0, 7),
    expiry: '2090-01-31',
    quantity: '1',
  });
  for (let part = 0; part < 6; part++) {
    await ok(nurse.put(`${ENTRIES}/entries`, { clinicId, entries: Array.from({ length: 200 }, opening) }));
  }
  const query = { clinicId, productId: stock.productId, ...EVER };
  const numbers = Array.from({ length: 1200 }, (_, at) => String(at + 1));
  expect((await csv(query)).map((row) => row.Line)).toEqual(numbers);

  const headers = { authorization: `Bearer ${nurse.session.token.accessToken}` };
  const begun = await server.app.inject({ url: PATHS.range, query, headers, payloadAsStream: true });
  const chunks: Buffer[] = [];
  for await (const chunk of begun.stream()) if (chunks.push(chunk) === 1) await ok(stock.receive('5'));
  const pages = await pdfPages(Buffer.concat(chunks));
  expect(pages.join(' ').match(/\d+(?= \d+\w\w \w{3} \d{4} \d\d:\d\d \d+\w\w \w{3} \d{4} \d\d:\d\d Opening)/g)).toEqual(
    numbers,
  );
  expect(pages.join(' ')).toContain('1,200 0 1,200 Totals');
  expect(pages.at(-1)).toContain(`on ${pages.length} pages`);
  for (const [at, page] of pages.slice(1, -1).entries()) {
    expect(page).toMatch(new RegExp(`Page ${at + 2} Longol \\(continued\\).* Line Happened Recorded Type`));
  }
});

test.each(['range', 'csv'])('a %s export refuses a backwards period and an unknown medicine', async (kind) => {
  const ask = (query) => refusal(nurse.get(PATHS[kind], { clinicId, ...MARCH, ...query }));
  expect(await ask({ endDate: '2024-02-29' })).toEqual({ status: 422, code: 'invalid', fields: ['endDate'] });
  expect(await ask({ productId: randomUUID() })).toMatchObject({ status: 404 });
  const theirs = await addMedicine(await server.as('outsider'), CLINICS.fremantle.id);
  expect(await ask({ productId: [productId, theirs] })).toMatchObject({ status: 404 });
});
