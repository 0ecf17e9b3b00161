import {
  button,
  field,
  goOffline,
  goOnline,
  goTo,
  link,
  onScreen,
  SAFARI_ON_IPAD,
  save,
  section,
  signIn,
  syncStatus,
  upToDate,
} from './support/app';
import { discard, fillDose, serverHolds } from './support/drugbook';
import { DESKTOP, expect, test } from './support/test';

const STORAGE_WARNING = 'This browser may clear unsent work';

test('floor screens open offline unvisited, and an office screen is stored when first used', async ({ devices }) => {
  const page = await devices.atDrugbook('orgowner', DESKTOP);
  await goOffline(page);
  for (const [path, screen] of Object.entries({
    '/org-owner/drugbook/entries': 'drugbook-entries',
    '/org-owner/drugbook/discrepancies': 'drugbook-discrepancies',
    '/org-owner/drugbook/setup': 'drugbook-setup',
    '/org-owner/drugbook/setup/clinic': 'drugbook-clinic-setup',
    '/drugbook/article': 'drugbook-article',
    '/org-owner/drugbook/vials': 'drugbook-vials',
    '/org-owner/stocktake': 'stocktakes',
    '/org-owner/fridge': 'fridge',
    '/org-owner/sync': 'sync',
  })) {
    await page.goto(path);
    await onScreen(page, screen);
    await expect(page.getByText('This screen is not on this device')).toHaveCount(0);
  }

  await goTo(page, 'Devices');
  await expect(page.getByText('This screen is not on this device')).toBeVisible();
  await goOnline(page);
  await button(page, 'Reload').click();
  await expect(page.getByRole('row', { name: 'Treatment room iPad' })).toBeVisible();

  await goOffline(page);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await expect(page.getByText('This needs the network')).toBeVisible();
  await expect(page.getByText('Treatment room iPad')).toHaveCount(0);
  await expect(syncStatus(page)).toHaveText('Offline');
  await goOnline(page);
  await expect(page.getByRole('row', { name: 'Treatment room iPad' })).toBeVisible();
});

test('an update asks first, keeps unsent work and never reloads another tab', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  const allowPushes = demo.intercept(({ url }, reply) => url.endsWith('/sync/push') && reply.code(503).send());
  await discard(page, '50');
  const other = await page.context().newPage();
  await other.goto('/drugbook');
  const form = await fillDose(other, '100');
  const loads = { page: 0, other: 0 };
  page.on('load', () => (loads.page += 1));
  other.on('load', () => (loads.other += 1));

  // Once accepted, this worker also waits for the test, so that the wait can be seen.
  await demo.prefixWorker(`const skipWaiting = self.skipWaiting.bind(self);
    const told = new Promise((resolve) => self.addEventListener('message', ({ data }) => data === 'take over' && resolve()));
    self.skipWaiting = () => told.then(skipWaiting);`);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version of Ampoule is ready')).toBeVisible();
  expect(loads).toEqual({ page: 0, other: 0 });
  await button(page, 'Update now').click();
  await expect(page.getByText('Ampoule is updating')).toBeVisible();
  // A request at the wrong instant restarts the old worker, which Chromium then leaves in charge for five minutes.
  const browser = await page.context().newCDPSession(other);
  await browser.send('ServiceWorker.enable');
  const takeOver = () =>
    other.evaluate(async () => (await navigator.serviceWorker.ready).waiting.postMessage('take over', []));
  const hurry = setInterval(() => void browser.send('ServiceWorker.stopAllWorkers').catch(() => undefined), 10_000);
  await Promise.all([page.waitForEvent('load'), takeOver()]).finally(() => clearInterval(hurry));
  await expect(syncStatus(page)).toContainText('1 unsent');
  await expect(page.getByText('A new version of Ampoule is ready')).toHaveCount(0);

  await expect(other.getByText('Ampoule was updated in another tab')).toBeAttached();
  await expect(field(form, 'Dose')).toHaveValue('100');
  allowPushes();
  await save(form);
  await serverHolds(demo, ['-50', '-100']);
  expect(loads).toEqual({ page: 1, other: 0 });
});

test('a browser that will not protect storage gets a warning, which stays on the sync page until it does', async ({
  devices,
}) => {
  const page = await devices.blank();
  await page.addInitScript(() => {
    navigator.storage.persist = async () => 'storageGranted' in window;
  });
  await page.goto('/login');
  await signIn(page, 'nurse');
  await expect(page.getByText(STORAGE_WARNING)).toBeVisible();
  await link(section(page, 'Notices'), 'What to do').click();
  await button(page, 'Dismiss').click();
  await page.reload();
  await expect(section(page, 'This device')).toContainText('Storage is not protected');
  await expect(page.getByText(STORAGE_WARNING)).toHaveCount(0);

  await page.evaluate(() => void Object.assign(window, { storageGranted: true }));
  await button(page, 'Ask again').click();
  await expect(section(page, 'This device')).toContainText('Storage is protected');
  await expect(section(page, 'This device')).toContainText('Ready to work offline');
  await upToDate(page);
});

test('Safari on an iPad is told to install first, and neither the installed app nor a Mac is', async ({ devices }) => {
  for (const { maxTouchPoints, standalone, told } of [
    { maxTouchPoints: 5, standalone: false, told: true },
    { maxTouchPoints: 5, standalone: true, told: false },
    { maxTouchPoints: 0, standalone: false, told: false },
  ]) {
    const page = await devices.blank({ userAgent: SAFARI_ON_IPAD });
    await page.addInitScript(
      (facts) => {
        for (const [name, value] of Object.entries(facts)) Object.defineProperty(navigator, name, { value });
      },
      { maxTouchPoints, standalone },
    );
    await page.goto('/login');
    await onScreen(page, 'sign-in');
    await expect(page.getByText('tap Share, then Add to Home Screen')).toHaveCount(told ? 1 : 0);
  }
});
