import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { dayIn } from '#domain/kernel/dates';
import { addMonths } from '#domain/kernel/periods';
import { balanceOf, fillDose, SAVE, signIn, startAt, STATUS, timeToPaint, upToDate, watchFor } from './pages';
import { type Case, interleave } from './results';
import type { Rig } from './rig';
import { type Book, BOOKS, seededBalance, STOCKED } from './seed';

const THROTTLE = 4;
const SAVES = 3;
const [medicine] = STOCKED;

const install = (rig: Rig, book: Book) =>
  rig.withBrowser(`growth-${book.lines}`, async (context) => {
    const [page] = context.pages();
    await signIn(rig, page, book);
    await upToDate(page);
    await page.evaluate(rig.inPageTools);
    assert.equal(await page.evaluate(() => tools.count('registerLines')), book.lines);
  });

async function saveDose(page: Page, balanceAfter: number): Promise<number> {
  await fillDose(page);
  await page.evaluate(startAt, 'click');
  await page.evaluate(watchFor, balanceOf(balanceAfter));
  await page.locator(SAVE).click();
  return timeToPaint(page);
}

/** Last month is always a whole one, so the figure does not depend on the day of the run. */
async function openEntries(rig: Rig, page: Page, book: Book, medicineId?: string): Promise<number> {
  const { id, timeZone } = book.clinic;
  const month = addMonths(dayIn(new Date().toISOString(), timeZone).slice(0, 7), -1);
  const last = await rig.query(
    `select number from register_lines
     where clinic_id = $1 and to_char(occurred_at at time zone $2, 'YYYY-MM') = $3 and medicine_id = coalesce($4, medicine_id)
     order by occurred_at desc limit 1`,
    id,
    timeZone,
    month,
    medicineId,
  );
  await page.evaluate(watchFor, { selector: 'table[aria-label=Entries] td', text: `line ${last.number}$` });
  await page.evaluate(
    (address) => {
      window.startedAt = performance.now();
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
    },
    `/nurse/drugbook/entries?month=${month}${medicineId ? `&medicine=${medicineId}` : ''}`,
  );
  const took = await timeToPaint(page);
  await page.goBack();
  await page.locator('table[aria-label="Latest entries"]').waitFor();
  return took;
}

/** Starts the browser itself each time, so that nothing of the database is in its memory. */
const visit = (rig: Rig, book: Book, round: number) =>
  rig.withBrowser(
    `growth-${book.lines}`,
    async (context) => {
      const [page] = context.pages();
      const balance = seededBalance(book) - round * SAVES;
      await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
      await page.addInitScript(watchFor, balanceOf(balance));
      await page.goto(`${rig.product}/nurse/drugbook`, { waitUntil: 'commit' });
      const start = await timeToPaint(page);
      const saves: number[] = [];
      for (let saved = 1; saved <= SAVES; saved += 1) saves.push(await saveDose(page, balance - saved));
      await page.locator(STATUS, { hasText: `Offline · ${(round + 1) * SAVES} unsent` }).waitFor();
      const entries = await openEntries(rig, page, book);
      const register = await openEntries(rig, page, book, medicine.id);
      return { start, saves, entries, register };
    },
    { offline: true },
  );

export const growth: Case = {
  books: [BOOKS.small, BOOKS.large],
  async run(rig, rounds) {
    for (const book of growth.books) await install(rig, book);
    const { measured, baseline } = await interleave(
      rounds,
      (round) => visit(rig, BOOKS.large, round),
      (round) => visit(rig, BOOKS.small, round),
    );
    const compare = (work: string, part: keyof (typeof measured)[number], atMost?: number) => ({
      work: `${work}, 50,000 lines against 5,000`,
      unit: 'ms',
      measured: measured.flatMap((sample) => sample[part]),
      baseline: baseline.flatMap((sample) => sample[part]),
      atMost,
    });
    return [
      compare('Offline start', 'start', 1.3),
      compare('Save to paint', 'saves', 1.3),
      compare('Entries', 'entries'),
      compare('Entries of one medicine', 'register'),
    ];
  },
};
