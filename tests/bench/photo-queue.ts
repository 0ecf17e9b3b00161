import assert from 'node:assert/strict';
import type { CDPSession, Page } from 'playwright-core';
import { dayIn } from '#domain/kernel/dates';
import { addMonths } from '#domain/kernel/periods';
import { fillDose, SAVE, signIn, startAt, STATUS, upToDate } from './pages';
import { type Case, interleave } from './results';
import type { Rig } from './rig';
import { BOOKS } from './seed';

const book = BOOKS.photos;
const QUEUED = 200;
/** These leave while the second dose is being typed. */
const SPARE = 40;
/** Enough to fill the sync page's lists, so that both sides draw the same screen. */
const FEW = 20;

let samplesTaken = 0;

/** A new tablet, offline, with so many photos queued. Each sample has a period to itself, as far as a year allows. */
const withQueue = <Sample>(rig: Rig, photos: number, work: (page: Page) => Promise<Sample>) =>
  rig.withBrowser(
    `queue-${(samplesTaken += 1)}`,
    async (context) => {
      const [page] = context.pages();
      await signIn(rig, page, book);
      await upToDate(page);
      const thisMonth = dayIn(new Date().toISOString(), book.clinic.timeZone).slice(0, 7);
      const period = addMonths(thisMonth, -1 - (samplesTaken % 11));
      await page.evaluate(rig.inPageTools);
      await page.evaluate((one) => tools.startPeriod(one), period);
      await page.reload();
      await upToDate(page);
      await context.setOffline(true);
      await page.evaluate(rig.inPageTools);
      await page.evaluate((queue) => tools.queuePhotos(queue.period, queue.photos), { period, photos });
      await page.reload();
      await page.locator(STATUS, { hasText: photos > 0 ? `Offline · ${photos} unsent` : 'Offline' }).waitFor();
      return work(page);
    },
    { discard: true },
  );

const storedFiles = async (rig: Rig) => (await rig.query('select count(*)::int from stored_files')).count;

/** From an event in the page, which `act` causes, until PostgreSQL has committed a register line. */
async function timeToCommit(rig: Rig, page: Page, event: string, act: () => Promise<void>): Promise<number> {
  await page.evaluate(startAt, event);
  const [committedAt] = await Promise.all([rig.nextNotification(), act()]);
  return committedAt - (await page.evaluate(() => Date.now() - performance.now() + window.startedAt));
}

const doses = (rig: Rig, photos: number) =>
  withQueue(rig, photos, async (page) => {
    const before = await storedFiles(rig);
    await fillDose(page);
    await page.locator(SAVE).click();
    await page.locator(STATUS, { hasText: `Offline · ${photos + 1} unsent` }).waitFor();
    // Filled in now, so that the queue has little time to shorten.
    await fillDose(page);
    const behind = await timeToCommit(rig, page, 'online', () => page.context().setOffline(false));

    if (photos === 0) await upToDate(page);
    else while ((await storedFiles(rig)) < before + 5) await page.waitForTimeout(20);
    const during = await timeToCommit(rig, page, 'click', () => page.locator(SAVE).click());
    const left = photos - ((await storedFiles(rig)) - before);
    assert.ok(photos === 0 || left >= QUEUED, `Only ${left} photos were still queued`);
    return { behind, during };
  });

export const doseBehindPhotos: Case = {
  books: [book],
  async run(rig, rounds) {
    await rig.query(
      `create function tell_bench() returns trigger language plpgsql as $$ begin notify bench; return null; end $$`,
    );
    await rig.query('create trigger bench after insert on register_lines execute function tell_bench()');
    await rig.query('listen bench');
    const { measured, baseline } = await interleave(
      rounds,
      () => doses(rig, QUEUED + SPARE),
      () => doses(rig, 0),
    );
    await rig.query('drop function tell_bench cascade');
    const compare = (work: string, part: keyof (typeof measured)[number]) => ({
      work: `${work}, against no photos`,
      unit: 'ms',
      measured: measured.map((sample) => sample[part]),
      baseline: baseline.map((sample) => sample[part]),
      atMost: 2,
    });
    return [
      compare('A dose saved while 200 photos are being sent', 'during'),
      compare('A dose saved offline behind 200 photos', 'behind'),
    ];
  },
};

/** In MB, after garbage collection: script objects, the document, and the bytes of ArrayBuffers. */
async function memoryOf(session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + embedderHeapUsedSize + backingStorageSize) / 1e6;
}

const memory = (rig: Rig, photos: number) =>
  withQueue(rig, photos, async (page) => {
    const session = await page.context().newCDPSession(page);
    await page.locator(STATUS).click();
    await page.getByText(`${photos} files to send`).waitFor();
    const waiting = await memoryOf(session);

    await page.context().setOffline(false);
    let sending = 0;
    do {
      sending = Math.max(sending, await memoryOf(session));
      await page.waitForTimeout(500);
    } while ((await page.locator(STATUS).textContent()) !== 'Up to date');

    const after = await memoryOf(session);
    await page.evaluate(() => void Object.assign(window, { ballast: new Uint8Array(50e6).fill(1) }));
    assert.ok((await memoryOf(session)) > after + 45, 'The measure does not see bytes that a page holds');
    return { waiting, sending };
  });

export const queueMemory: Case = {
  books: [book],
  async run(rig, rounds) {
    const { measured, baseline } = await interleave(
      rounds,
      () => memory(rig, QUEUED),
      () => memory(rig, FEW),
    );
    return (['waiting', 'sending'] as const).map((part) => ({
      work: `Page memory with 200 photos ${part}, against ${FEW}`,
      unit: 'MB',
      measured: measured.map((sample) => sample[part]),
      baseline: baseline.map((sample) => sample[part]),
      atMost: 1.2,
    }));
  },
};
