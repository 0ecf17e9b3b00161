import type { BrowserContext, Page } from '@playwright/test';
import { pdfText } from '../tests/support/pdf-text';
import * as app from './support/app';
import { button, choose, dialog, fill, link, save, syncStatus, upToDate } from './support/app';
import { balance, card, correct, discard, openEntry, rows, serverHolds } from './support/drugbook';
import { DESKTOP, expect, test } from './support/test';

const WITHOUT_BACKGROUND_SYNC = 'delete self.SyncManager; delete self.ServiceWorkerRegistration?.prototype.sync;';

const PRIYA = {
  login: 'nurse',
  batch: 'HYA1',
  received: '1500',
  dose: '300',
  rest: '1200',
  really: '250',
  patient: 'Wattle',
};
const TESS = {
  login: 'nurse2',
  batch: 'HYB2',
  received: '3000',
  dose: '450',
  rest: '1050',
  really: '400',
  patient: 'Yarrow',
};

const FROM_PRIYA = ['1500', '-300', '-1200', '300', '-250'];
const FROM_TESS = ['3000', '-450', '-1050', '450', '-400'];

/** March's Hyalease lines, after the 4,500 units brought forward: line, type, change, balance, operator. */
const REGISTER = [
  [2, 'Opening', '+4,500', '9,000', 'Priya Castellan'],
  [3, 'Received', '+1,500', '10,500', 'Priya Castellan'],
  [4, 'Administered', '−300', '10,200', 'Priya Castellan'],
  [5, 'Discarded', '−1,200', '9,000', 'Priya Castellan'],
  [6, 'Reversal', '+300', '9,300', 'Priya Castellan'],
  [7, 'Administered', '−250', '9,050', 'Priya Castellan'],
  [8, 'Received', '+3,000', '12,050', 'Tess Okonedo'],
  [9, 'Administered', '−450', '11,600', 'Tess Okonedo'],
  [10, 'Discarded', '−1,050', '10,550', 'Tess Okonedo'],
  [11, 'Reversal', '+450', '11,000', 'Tess Okonedo'],
  [12, 'Administered', '−400', '10,600', 'Tess Okonedo'],
] as const;

async function launch(context: BrowserContext) {
  const page = await context.newPage();
  await page.goto('/drugbook');
  return page;
}

async function expectInstallable(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(String(data));
  expect(manifest).toMatchObject({ name: 'Ampoule', display: 'standalone', start_url: '/today' });
  const apple = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  const sizes = await page.evaluate(
    (sources) =>
      Promise.all(
        sources.map(async (source) => {
          const { width, height } = await createImageBitmap(await (await fetch(source)).blob());
          return `${width}x${height}`;
        }),
      ),
    [...manifest.icons.map(({ src }) => src), apple],
  );
  expect(sizes).toEqual(['192x192', '512x512', '512x512', '180x180']);
}

async function importOpeningStock(page: Page) {
  await link(page, 'Import').click();
  const form = dialog(page, 'Import opening stock');
  await form.getByLabel('Stock list').setInputFiles('docs/samples/opening-stock.csv');
  await button(form, 'Import 8 rows').click();
  await app.expectToast(page, '8 opening balances imported');
  await app.goTo(page, 'Drugbook');
}

async function workOffline(page: Page, shift: typeof PRIYA) {
  const delivery = await openEntry(page, 'Receive stock');
  await fill(delivery, { Batch: shift.batch, Expiry: '31/12/2030', Quantity: shift.received, 'Unit cost': '0.07' });
  await save(delivery);

  const dose = await openEntry(page, 'Record a dose');
  await button(dose, 'New patient').click();
  const patient = dialog(page, 'New patient');
  await fill(patient, { 'Given name': 'Marlo', 'Family name': shift.patient, 'Date of birth': '27/03/1985' });
  await save(patient);
  await expect(dose).toContainText(`${shift.patient.toUpperCase()}, Marlo`);
  await choose(dose, /HY0093/);
  await fill(dose, { Dose: shift.dose });
  await save(dose);

  await discard(page, shift.rest);
  await correct(page, `Administered −${shift.dose} units`, { Dose: shift.really });
  await expect(syncStatus(page)).toHaveText('Offline · 5 unsent');
}

async function expectRegister(page: Page) {
  await upToDate(page);
  await expect(balance(page)).toHaveText('10,600 units');
  await link(card(page), 'Hyalease').click();
  const newestFirst = REGISTER.toReversed().map(
    ([line, type, change, after, operator]) =>
      new RegExp(
        `line ${line}${type} · Hyalease.*By ${operator}.*[${change[0]}]${change.slice(1)}\\sunitsBalance ${after}\\sunits`,
      ),
  );
  await expect(rows(page)).toHaveText(newestFirst.slice(0, 10));
  await expect(page.getByText('Not synced')).toHaveCount(0);
  await link(page, 'Next page').click();
  await expect(rows(page)).toHaveText(newestFirst.slice(10));
}

async function expectPdf(page: Page) {
  await button(page, 'Export').click();
  const text = await pdfText((await app.download(page, button(dialog(page), 'Download'))).bytes);
  const printed = text.matchAll(
    /(\d+) 17th Mar 2027 \d\d:\d\d 17th Mar 2027 \d\d:\d\d (\w+) \w+ \w+ \w+ \d{4} ([\d,]+) ([\d,]+) .*?(Priya Castellan|Tess Okonedo)/g,
  );
  expect([...printed].map((match) => match.slice(1))).toEqual(
    REGISTER.map(([line, type, change, after, operator]) => [String(line), type, change.slice(1), after, operator]),
  );
  expect(text).toContain('4,500 Brought forward');
  expect(text).toContain('9,750 3,650 10,600 Totals, and carried forward');
  expect(text).toContain('WATTLE, Marlo');
  expect(text).toContain('YARROW, Marlo');
  expect(text).toContain('verified over this medicine’s whole register (12 lines)');
}

for (const backgroundSync of [true, false]) {
  const how = backgroundSync ? 'by Background Sync with every tab closed' : 'by the page alone, as on an iPad';

  test(`two tablets keep the drugbook offline, and each entry arrives once ${how}`, async ({ demo, devices }) => {
    if (!backgroundSync) await demo.prefixWorker(WITHOUT_BACKGROUND_SYNC);
    const senders = new Set<string>();

    async function setUpThenRestartOffline({ login }: typeof PRIYA, whileOnline?: (page: Page) => Promise<void>) {
      const startBrowser = await devices.restartable();
      async function start() {
        const context = await startBrowser();
        if (!backgroundSync) await context.addInitScript(WITHOUT_BACKGROUND_SYNC);
        return launch(context);
      }
      const online = await start();
      await app.signIn(online, login);
      await app.installed(online);
      await whileOnline?.(online);
      await expect(balance(online)).toHaveText('9,000 units');
      await serverHolds(demo, ['4500']);
      await upToDate(online);
      await online.context().close();

      // Playwright's offline switch misses a worker that starts after it, so at first the connection is really cut.
      const mend = demo.intercept((request, reply) => (request.socket.destroy(), reply));
      const page = await start();
      await app.goOffline(page);
      mend();
      await expect(syncStatus(page)).toHaveText('Offline');
      await expect(balance(page)).toHaveText('9,000 units');
      expect(await page.evaluate(() => 'SyncManager' in self)).toBe(backgroundSync);
      return page;
    }

    async function reconnect(page: Page, expected: string[]) {
      const context = page.context();
      const [worker] = context.serviceWorkers();
      expect(await worker?.evaluate(() => 'SyncManager' in self)).toBe(backgroundSync);
      // The browser's own blank tab keeps it running.
      if (backgroundSync) await page.close();
      context.on('response', (response) => {
        if (response.url().endsWith('/sync/push')) senders.add(response.request().serviceWorker() ? 'worker' : 'page');
      });
      await context.setOffline(false);
      await serverHolds(demo, expected);
      if (!backgroundSync) return page;
      expect(context.pages().map((tab) => tab.url())).toEqual(['about:blank']);
      return launch(context);
    }

    let first = await setUpThenRestartOffline(PRIYA, async (page) => {
      await expectInstallable(page);
      await importOpeningStock(page);
    });
    let second = await setUpThenRestartOffline(TESS);
    await workOffline(first, PRIYA);
    await expect(balance(first)).toHaveText('9,050 units');
    await workOffline(second, TESS);
    await expect(balance(second)).toHaveText('10,550 units');
    await serverHolds(demo, ['4500']);

    first = await reconnect(first, ['4500', ...FROM_PRIYA]);
    second = await reconnect(second, ['4500', ...FROM_PRIYA, ...FROM_TESS]);
    if (!backgroundSync) await expect.poll(() => [...senders]).toEqual(['page']);

    const desktop = await devices.atDrugbook('orgowner', DESKTOP);
    for (const page of [first, second, desktop]) await expectRegister(page);
    await expectPdf(desktop);
    await serverHolds(demo, ['4500', ...FROM_PRIYA, ...FROM_TESS]);
  });
}
