import type { Page } from '@playwright/test';
import { pdfText } from '../tests/support/pdf-text';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, fill, goOffline, goOnline, goTo, save, section, task, upToDate } from './support/app';
import { card, discard, serverHolds } from './support/drugbook';
import { countBatch, finishCounting, startStocktake } from './support/stocktake';
import { DESKTOP, expect, test } from './support/test';

const THE_BATCH = /Hyalease, batch/;

async function openFromToday(page: Page, title: string) {
  await goTo(page, 'Today');
  await task(page, title).click();
  await app.onScreen(page, 'stocktake');
}

/** Two nurses have one stocktake of Hyalease open, and the second is offline. */
async function shareStocktake(devices) {
  const [priya, tess] = [await devices.signedIn('nurse'), await devices.signedIn('nurse2')];
  await startStocktake(priya, 'Hyalease');
  await expect(task(tess, 'Stock to count')).toBeVisible();
  await goOffline(tess);
  await openFromToday(tess, 'Stock to count');
  return [priya, tess];
}

async function approve(page: Page, reason: string) {
  await button(page, 'Review and approve').click();
  const form = dialog(page, 'Approve the stocktake');
  await form.getByLabel(THE_BATCH).fill(reason);
  return form;
}

test('a blind count is stopped and resumed offline, and its approved variance reaches the register and the report', async ({
  devices,
  demo,
}) => {
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  await startStocktake(page, 'Everything', { blind: true });
  await expect(card(page)).toContainText('Not counted');
  await expect(card(page)).not.toContainText('4,500');
  await expectAccessible(page, 'A blind stocktake');

  await button(page, /^Count Hyalease/).click();
  const count = dialog(page, 'Count a batch');
  await fill(count, { Sealed: '3000', Opened: '1,2,3' });
  await button(count, 'Save count').click();
  await expect(app.field(count, 'Opened')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page, 'Counting a batch');
  await fill(count, { Opened: '1200' });
  await save(count);
  await expect(card(page)).toContainText(/3,000\sunits sealed, 1,200\sunits opened/);
  await expect(card(page)).not.toContainText('Variance');

  await page.goto('/today');
  await task(page, /Stock to count.*1 of \d+ batches/).click();
  await button(page, 'Add a batch').click();
  await fill(dialog(page), { Medicine: 'Dewline Lips', Batch: 'FOUND9', Expiry: '08/2029', Sealed: '2' });
  await expectAccessible(page, 'Adding a batch');
  await save(dialog(page));
  await finishCounting(page);
  await expect(card(page)).toContainText(/Variance −300\sunits/);
  await button(page, /^Reason for Hyalease/).click();
  await fill(dialog(page), { Reason: 'Ampoule dropped' });
  await save(dialog(page));
  await goOnline(page);
  await upToDate(page);
  await serverHolds(demo, []);

  const desk = await devices.signedIn('orgowner', DESKTOP);
  await openFromToday(desk, 'Stocktake: waiting for approval');
  await expectAccessible(desk, 'A stocktake to approve');
  await button(desk, 'Review and approve').click();
  const form = dialog(desk, 'Approve the stocktake');
  await expect(form.getByLabel(THE_BATCH)).toHaveValue('Ampoule dropped');
  await button(form, 'Approve').click();
  await expect(form).toContainText('Give a reason for each variance.');
  await form.getByLabel(/Dewline Lips, batch FOUND9: \+2/).fill('Never entered');
  await expectAccessible(desk, 'Approving');
  await save(form);
  await serverHolds(demo, ['-300']);
  await expect(section(page, 'Summary')).toContainText('Approved by');

  await upToDate(desk);
  const report = await pdfText((await app.download(desk, button(desk, 'PDF report'))).bytes);
  expect(report).toMatch(/Ampoule\sdropped/);
  expect(report).toContain('FOUND9');
  await goTo(desk, 'Stocktake');
  await expect(desk.getByRole('row').nth(1)).toContainText(/2 batches, 2 variances.*Approved/);
  await expectAccessible(desk, 'Stocktakes');
});

test('two tablets that disagree get a recount, and an entry from a silent tablet reopens the approval', async ({
  devices,
  demo,
}) => {
  const [priya, tess] = await shareStocktake(devices);
  await countBatch(tess, THE_BATCH, '4400');
  await countBatch(priya, THE_BATCH, '4500');
  await goOnline(tess);
  await expect(card(priya)).toContainText('These counts disagree');
  await expect(section(priya, 'Summary')).toContainText('1 to recount');
  await upToDate(tess);

  await goOffline(tess);
  await goTo(tess, 'Drugbook');
  await discard(tess, '100');
  await expectAccessible(priya, 'Counts that disagree');
  await countBatch(priya, THE_BATCH, '4400', 'Recount');
  await finishCounting(priya);
  await upToDate(priya);

  const desk = await devices.signedIn('orgowner', DESKTOP);
  await openFromToday(desk, 'Stocktake: waiting for approval');
  await goOffline(desk);
  await expect(button(desk, 'Review and approve')).toBeDisabled();
  await goOnline(desk);
  const form = await approve(desk, 'Not known');
  await expect(form).toContainText(/not synced since the count.*Linux computer, last heard from/);
  await save(form);
  await serverHolds(demo, ['-100']);

  await goOnline(tess);
  await expect(section(desk, 'Summary')).toContainText('Reopened by a late entry');
  await expect(card(desk)).toContainText(/Variance \+100\sunits/);
  await save(await approve(desk, 'The discard arrived late'));
  await serverHolds(demo, ['-100', '-100', '100']);
});

test('a count that arrives after the approval and disagrees with it is settled by a recount', async ({
  devices,
  demo,
}) => {
  const [priya, tess] = await shareStocktake(devices);
  await countBatch(priya, THE_BATCH, '4500');
  await countBatch(tess, THE_BATCH, '450');
  await finishCounting(priya);
  await button(priya, 'Review and approve').click();
  await save(dialog(priya, 'Approve the stocktake'));
  await upToDate(priya);

  await goOnline(tess);
  await expect(section(priya, 'Summary')).toContainText('Reopened by a late entry');
  await countBatch(priya, THE_BATCH, '4500', 'Recount');
  await expect(section(tess, 'Summary')).toContainText('Approved by');
  await expect(section(tess, 'Summary')).not.toContainText('Reopened');
  await serverHolds(demo, []);
});
