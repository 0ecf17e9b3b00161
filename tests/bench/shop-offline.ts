import type { Page } from 'playwright-core';
import { signIn, startAt, timeToPaint, upToDate, watchFor } from './pages';
import type { Case } from './results';
import { BOOKS } from './seed';
import { growTo } from './shop';

const PRODUCTS = 10_000;
const COUNT = '#products h2';

async function step(page: Page, target: string, selector: string, text: string) {
  await page.evaluate(startAt, 'click');
  await page.evaluate(watchFor, { selector, text });
  await page.locator(target).first().click();
  return timeToPaint(page);
}

async function browse(page: Page, origin: string) {
  await page.addInitScript(watchFor, { selector: 'main li h3', text: '.' });
  await page.goto(`${origin}/nurse/shop`, { waitUntil: 'commit' });
  const start = await timeToPaint(page);
  const shelves: number[] = [];
  const searches: number[] = [];
  for (const [typed, found] of [
    ['nitril glovs', '^1 product with'],
    ['product 7777', '^1 product$'],
    ['bench', '^9,9\\d\\d products$'],
  ]) {
    shelves.push(await step(page, 'a[href$="/category/consumables"]', COUNT, '^9,9\\d\\d products$'));
    await page.locator('main input[type=search]').pressSequentially(typed, { delay: 100 });
    searches.push(await step(page, 'main button[type=submit]', `main[data-screen=shop-search] ${COUNT}`, found));
  }
  return { start: [start], shelves, searches };
}

/** It leaves the catalogue large, so it runs after every other case. */
export const shopOffline: Case = {
  books: [BOOKS.fewPatients],
  async run(rig, rounds) {
    await growTo(rig, PRODUCTS);
    await rig.withBrowser('shop', async (context) => {
      await signIn(rig, context.pages()[0], BOOKS.fewPatients);
      await upToDate(context.pages()[0]);
    });
    const visits: Awaited<ReturnType<typeof browse>>[] = [];
    for (let round = 0; round < rounds; round += 1)
      visits.push(
        await rig.withBrowser('shop', (context) => browse(context.pages()[0], rig.product), { offline: true }),
      );
    const result = (work: string, part: keyof (typeof visits)[number]) => ({
      work: `${work}, offline with 10,000 products`,
      unit: 'ms',
      measured: visits.flatMap((visit) => visit[part]),
    });
    return [
      result('Start on the shop', 'start'),
      result('Open a category', 'shelves'),
      result('Search the shop', 'searches'),
    ];
  },
};
