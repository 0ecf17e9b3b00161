import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stockBatchId } from '#domain/drugbook/records';
import { readStockList } from '#domain/drugbook/stock-list';
import { planOpeningStock } from '#domain/drugbook/stock-list-plan';
import { MEDICINES } from '#server/demo/medicines';

const clinic = {
  id: 'here',
  medicines: Object.values(MEDICINES),
  batches: [],
  batchOptional: false,
  today: '2026-06-01',
};
const plan = (lines: string[], differences = {}) =>
  planOpeningStock(readStockList(Buffer.from(['Medicine,Batch,Expiry,Quantity', ...lines].join('\n'))), {
    ...clinic,
    ...differences,
  });

test('every row of the sample file is ready for the demo', () => {
  const rows = planOpeningStock(readStockList(readFileSync('docs/samples/opening-stock.csv')), clinic);
  expect(rows.map(({ status }) => status)).toEqual(Array(8).fill('ready'));
  expect(rows[4].intent?.payload).toEqual({
    medicineId: MEDICINES.cheekFiller.id,
    batch: 'DC1847',
    expiry: '2031-11-30',
    quantity: '8.5',
    unitCostCents: 13_250,
  });
});

test('an entry’s id follows the clinic and what the row means, not its place or spelling', () => {
  const idOf = (line: string, differences = {}) => plan(['', line], differences)[0].intent?.id;
  const first = plan(['Aurelox 100,A1,31/03/2031,1000'])[0].intent?.id;
  expect(idOf('AURELOX® 100,A1,03/2031,"1,000 units"')).toBe(first);
  const others = [idOf('Aurelox 100,A1,31/03/2031,999'), idOf('Aurelox 100,A1,31/03/2031,1000', { id: 'there' })];
  expect(new Set([first, ...others, undefined]).size).toBe(4);
});

test.each([
  ['Aurelox 100,A1,03/2031,3 vials', 'counted in units, not vials'],
  ['Aurelox,A1,03/2031,3', 'Write Aurelox 100 if you mean that'],
  ['Dewline,A1,03/2031,3', 'Dewline Lips or Dewline Contour'],
  ['Zzz,A1,03/2031,3', 'add it as a custom medicine'],
  ['Aurelox 100,,,3', 'Enter the batch'],
  [`Aurelox 100,${'B'.repeat(61)},03/2031,3`, 'at most 60'],
])('the row %s is not imported, and its problem gives the remedy', (line, remedy) => {
  expect(plan([line])).toMatchObject([
    { status: 'problem', intent: undefined, problems: [expect.stringContaining(remedy)] },
  ]);
});

test('a name that two medicines share matches neither', () => {
  const medicines = [MEDICINES.aurelox, { ...MEDICINES.aurelox, id: MEDICINES.calmyra.id }];
  expect(plan(['Aurelox 100,A1,03/2031,3'], { medicines })[0].problems[0]).toContain('More than one');
});

test('both rows of a batch listed twice are problems, but two medicines may share a batch name', () => {
  const rows = plan(['Aurelox 100,A1,03/2031,3', 'Hyalease,A1,03/2031,3', 'Aurelox 100,a 1,03/2031,4']);
  expect(rows.map(({ problems }) => problems.join().match(/line \d/)?.[0])).toEqual(['line 4', undefined, 'line 2']);
});

test('a batch that the register has is skipped, with a warning if its balance differs', () => {
  const batches = ['A1', 'A2'].map((batch) => ({
    id: stockBatchId('here', MEDICINES.aurelox.id, batch),
    balance: '3',
  }));
  expect(plan(['Aurelox 100,a1,03/2031,3', 'Aurelox 100,A2,03/2031,9'], { batches })).toMatchObject([
    { status: 'already', intent: undefined, warnings: [] },
    { status: 'already', intent: undefined, warnings: [expect.stringContaining('has 3\u00a0units')] },
  ]);
});

test('a batch that has only been drawn on, or whose opening was reversed, is still imported', () => {
  const id = stockBatchId('here', MEDICINES.aurelox.id, 'A1');
  const given = (batch) => plan(['Aurelox 100,A1,03/2031,3'], { batches: [{ id, arrivals: 0, ...batch }] })[0];
  const [drawnOn, reversed] = [given({ balance: '-2', openings: 0 }), given({ balance: '0', openings: 1 })];
  expect([drawnOn.status, reversed.status]).toEqual(['ready', 'ready']);
  expect(reversed.intent?.id).not.toBe(drawnOn.intent?.id);
  expect(given({ balance: '0', openings: 1, arrivals: 1 }).status).toBe('already');
});

test('expired stock is imported with a warning, and stock with no batch when batches are optional', () => {
  expect(plan(['Aurelox 100,A1,05/2026,3', 'Hyalease,,,3'], { batchOptional: true })).toMatchObject([
    { status: 'ready', warnings: ['Expired on 31st May 2026.'] },
    { status: 'ready', warnings: [] },
  ]);
});
