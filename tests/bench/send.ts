import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { signIn, startAt, STATUS, timeToPaint, upToDate, watchFor } from './pages';
import { type Case, interleave } from './results';
import type { Rig } from './rig';
import { BATCH, BOOKS, seededBalance, STOCKED } from './seed';

const book = BOOKS.short;
const ENTRIES = 500;
const CONNECTIONS = 10;
const DOSES = Array.from({ length: ENTRIES }, (_, at) => ({
  medicineId: STOCKED[at % STOCKED.length].id,
  batch: BATCH,
}));

async function product(rig: Rig, page: Page, round: number): Promise<number> {
  await page.context().setOffline(true);
  await page.reload();
  await page.evaluate(rig.inPageTools);
  await page.evaluate((doses) => tools.queueDoses(doses), DOSES);
  await page.reload();
  await page.locator(STATUS, { hasText: `Offline · ${ENTRIES} unsent` }).waitFor();
  await page.getByRole('table', { name: 'Latest entries' }).waitFor();

  await page.evaluate(startAt, 'online');
  await page.evaluate(watchFor, { selector: STATUS, text: '^(?!.*unsent)' });
  await page.context().setOffline(false);
  const took = await timeToPaint(page);

  await upToDate(page);
  const sent = ENTRIES * (round + 1);
  await page.evaluate(rig.inPageTools);
  assert.equal(await page.evaluate(() => tools.countEntries('done')), sent);
  const stored = await rig.query(
    `select (select count(*)::int from register_lines where clinic_id = $1) as lines,
            (select sum(balance)::int from registers where clinic_id = $1) as hundredths`,
    book.clinic.id,
  );
  const left = seededBalance(book) * STOCKED.length - sent;
  assert.deepEqual(stored, { lines: book.lines + sent, hundredths: left * 100 });
  return took;
}

async function bare(rig: Rig, round: number): Promise<number> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  const options = { agent, method: 'POST', headers: { 'content-type': 'application/json' } };
  const start = performance.now();
  await Promise.all(
    DOSES.map(async (dose) => {
      const body = JSON.stringify({ ...dose, id: randomUUID(), quantity: '1' });
      const [response] = await once(request(`${rig.bare}/entries`, options).end(body), 'response');
      await json(response);
    }),
  );
  const took = performance.now() - start;
  agent.destroy();
  assert.deepEqual(await rig.query('select count(*)::int from bare.audit'), { count: ENTRIES * (round + 1) });
  return took;
}

export const send: Case = {
  books: [book],
  run: (rig, rounds) =>
    rig.withBrowser('send', async (context) => {
      const [page] = context.pages();
      await signIn(rig, page, book);
      await upToDate(page);
      const samples = await interleave(
        rounds,
        (round) => product(rig, page, round),
        (round) => bare(rig, round),
      );
      return [{ work: 'Sending 500 queued entries', unit: 'ms', ...samples, atMost: 1 }];
    }),
};
