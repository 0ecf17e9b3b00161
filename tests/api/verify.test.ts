import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { hashLine } from '#server/features/drugbook/hash-chain';
import { CLINICS } from '#server/demo/network';
import { tamper } from '../import/tamper';
import { serverForFile } from '../support/server';
import { addMedicine, ENTRIES, ok, shelf } from './support/drugbook';

const server = serverForFile();
const verify = (caller, clinicId: string) => ok(caller.get(`/api/v2/clinics/${clinicId}/drugbook/verification`));

/** A register of its own, with the balances 10, 9 and 7. */
async function register() {
  const nurse = await server.as('nurse');
  const name = `Testol ${randomUUID()}`;
  const stock = shelf(nurse, { productId: await addMedicine(nurse, undefined, { name }), batch: 'T1' });
  const lines = [await ok(stock.receive('10')), await ok(stock.discard('1')), await ok(stock.discard('2'))];
  const faults = async () => (await verify(nurse, stock.clinicId)).faults.filter((one) => one.medicineName === name);
  expect(await faults()).toEqual([]);
  return { lines, faults };
}

const set = (line, change: string) => `update register_lines set ${change} where id = '${line.id}'`;
const remove = (line) => `delete from register_lines where id = '${line.id}'`;
const setRegister = (line, change: string) => `update registers set ${change} where id = '${line.registerId}'`;
const rehashed = (before, line, change) => `hash = '${hashLine(before.hash, { ...line, ...change })}'`;

test.each([
  ['a changed quantity', ([, b]) => set(b, 'quantity = -50'), 2, 'hash'],
  ['a changed operator', ([a]) => set(a, `operator_name = 'Someone Else'`), 1, 'hash'],
  ['a time moved by a millisecond', ([, , c]) => set(c, `occurred_at = occurred_at + '1 ms'`), 3, 'hash'],
  [
    'a changed line with a fresh hash',
    ([a, b]) => set(b, `reason = 'x', ${rehashed(a, b, { reason: 'x' })}`),
    3,
    'hash',
  ],
  [
    'a wrong balance with a fresh hash',
    ([, b, c]) => set(c, `balance = 800, ${rehashed(b, c, { balance: '8' })}`),
    3,
    'Its balance is 8, but the lines add up to 7',
  ],
  [
    'a wrong batch balance with a fresh hash',
    ([, b, c]) => set(c, `batch_balance = 0, ${rehashed(b, c, { batchBalance: '0' })}`),
    3,
    'Its batch balance is 0',
  ],
  ['a removed first line', ([a]) => remove(a), 1, 'missing'],
  ['a removed middle line', ([, b]) => remove(b), 2, 'missing'],
  ['a removed last line', ([, , c]) => remove(c), 3, 'missing'],
  ['a line renumbered to 0', ([, , c]) => set(c, 'number = 0'), 0, 'out of sequence'],
  ['a line past the register’s count', ([a]) => setRegister(a, 'line_count = 2'), 3, 'counts only 2 lines'],
  ['a changed register balance', ([a]) => setRegister(a, 'balance = 900'), 3, 'register’s balance is 9'],
  [
    'a changed batch total',
    ([a]) => `update stock_batches set balance = 1 where id = '${a.stockBatchId}'`,
    3,
    'batch T1 is 0.01',
  ],
])('verification finds %s, and names the first bad line', async (_, statement, number, cause) => {
  const { lines, faults } = await register();
  await tamper(server, statement(lines));
  expect(await faults()).toMatchObject([{ number, cause: expect.stringContaining(cause) }]);
});

test('a register longer than one read is checked to its end, and other clinics’ faults are not its own', async () => {
  const nurse = await server.as('nurse');
  const clinicId = CLINICS.fitzroy.id;
  const productId = await addMedicine(nurse, clinicId, { name: 'Longol' });
  const entries = Array.from({ length: 600 }, (_, at) => ({
    id: randomUUID(),
    productId,
    batch: `B${at}`,
    expiry: '2090-01-31',
    quantity: '1',
  }));
  for (const from of [0, 200, 400]) {
    await ok(nurse.put(`${ENTRIES}/entries`, { clinicId, entries: entries.slice(from, from + 200) }));
  }
  expect(await verify(nurse, clinicId)).toEqual({ lines: 600, faults: [] });

  await tamper(server, set(entries[500], `batch = 'X'`), set(entries[550], `batch = 'Y'`));
  expect((await verify(nurse, clinicId)).faults).toMatchObject([
    { medicineName: 'Longol', number: 501, lineId: entries[500].id },
  ]);
});
