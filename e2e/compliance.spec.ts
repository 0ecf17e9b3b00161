import type { Page } from '@playwright/test';
import { CLINICS } from '#server/demo/network';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, field, fill, goTo, link, onScreen, save, section, syncStatus, upToDate } from './support/app';
import { confirm, expectPictures, openStep, stepLink, takePhoto } from './support/compliance';
import { tiles } from './support/files';
import { finishCounting } from './support/stocktake';
import { pairTablet, switchUser } from './support/tablets';
import { DESKTOP, expect, test } from './support/test';

const [PRIYA, TESS] = ['Priya Castellan', 'Tess Okonedo'];
const main = (page: Page) => page.getByRole('main');

async function resume(page: Page, step: string) {
  await goTo(page, 'Compliance');
  await link(main(page), new RegExp(`^${step}`)).click();
}

/** Counts the next batch on the sheet, and finds what the register has. */
async function countNext(page: Page) {
  const next = button(page, /^Count /).first();
  const expected = await page
    .getByText(/^Not counted\. The register has/)
    .first()
    .innerText();
  const name = String(await next.getAttribute('aria-label'));
  await next.click();
  const form = dialog(page, 'Count a batch');
  await fill(form, { Sealed: String(/[\d,.]*\d/.exec(expected)).replace(',', '') });
  for (const vial of await form.getByLabel(/^Left in the vial/).all()) await vial.fill('0');
  await save(form);
  await expect(button(page, name)).toHaveCount(0);
}

test('two nurses do a month’s compliance offline on one tablet, and it is sent back, fixed and approved', async ({
  demo,
  devices,
}) => {
  test.slow();
  const onServer = () => demo.get(`/api/v1/monthlyCompliance/${CLINICS.surryHills.id}/details`, { period: '2027-03' });
  const launch = await devices.restartable();
  let page = await (await launch()).newPage();
  await page.goto('/login');
  await app.signIn(page, 'orgowner');
  await upToDate(page);
  await app.installed(page);
  await pairTablet(page, ['nurse2', 'nurse']);
  await app.goOffline(page);
  let batches = 0;

  await test.step('Priya starts the month, takes five photos and counts two batches', async () => {
    await link(main(page), /^Compliance for March 2027/).click();
    await expect(section(page, 'March 2027')).toContainText('Due on 25th March 2027, in 8 days');
    await expectAccessible(page, 'Compliance, not started');
    await button(page, 'Start March 2027').click();
    for (const item of ['Fridge', 'Fridge', 'Drug storage', 'Drug storage', 'Emergency kit'])
      await takePhoto(page, item);
    await expectAccessible(page, 'Photos');

    await openStep(page, 'Submission');
    await expect(link(main(page), /: /)).toHaveText([
      'Emergency kit: 1 more photo',
      'Sharps: 2 photos',
      'Treatment room: 2 photos',
      'Stocktake: count the stock',
    ]);
    await expect(button(page, 'Submit for review')).toHaveCount(0);
    await expectAccessible(page, 'A submission with missing items');

    await link(page, 'Stocktake: count the stock').click();
    await onScreen(page, 'compliance-stocktake');
    await expectAccessible(page, 'The stocktake, not started');
    await button(page, 'Start counting').click();
    await expect(section(page, 'Summary')).toContainText('0 of');
    batches = await button(page, /^Count /).count();
    for (const _ of [1, 2]) await countNext(page);
  });

  await test.step('Tess takes over by PIN, finishes both and submits', async () => {
    await switchUser(page, 'nurse2');
    await resume(page, 'Stocktake');
    await expect(section(page, 'Summary')).toContainText(`2 of ${batches} batches counted`);
    for (let counted = 2; counted < batches; counted += 1) await countNext(page);
    await finishCounting(page);
    await expectAccessible(page, 'The stocktake, counted');
    await openStep(page, 'Photos');
    for (const item of ['Emergency kit', 'Sharps', 'Sharps', 'Treatment room', 'Treatment room'])
      await takePhoto(page, item);
    await openStep(page, 'Booking');
    await expect(main(page)).toContainText('needs the network');
    await expectAccessible(page, 'Booking, offline');
    await openStep(page, 'Submission');
    await button(page, 'Submit for review').click();
    await expect(main(page)).toContainText('Incomplete until 10 files reach the server');
    await expectAccessible(page, 'An incomplete submission');
  });

  await test.step('the app is closed and reopened with no network, and everything is still there', async () => {
    await page.context().close();
    // Playwright's offline switch misses a worker that starts after it, so the connection is really cut.
    const mend = demo.intercept(
      (request, reply) => request.headers['user-agent'] !== 'node' && (request.socket.destroy(), reply),
    );
    page = await (await launch()).newPage();
    await page.goto('/');
    await switchUser(page, 'nurse');
    await app.goOffline(page);
    await resume(page, 'Photos');
    await expectPictures(page, 10);
    await expect(main(page).getByText('On this device')).toHaveCount(10);
    await expect(stepLink(page, 'Stocktake')).toContainText('Counted');
    expect((await onServer()).status).toBe('not-started');
    mend();
  });

  await test.step('the network returns, each nurse’s work arrives under her name, and a review is booked', async () => {
    await app.goOnline(page);
    await expect.poll(async () => (await onServer()).status).toBe('submitted');
    const { compliance, items, stocktake } = await onServer();
    expect(compliance).toMatchObject({ startedByName: PRIYA, submittedByName: TESS, submissions: 1 });
    expect(items.flatMap(({ files }) => files.map(({ addedByName }) => addedByName))).toEqual([
      ...Array(5).fill(PRIYA),
      ...Array(5).fill(TESS),
    ]);
    expect(stocktake).toMatchObject({ counted: batches, uncounted: 0, differences: [] });
    await expect(syncStatus(page)).toHaveText('Up to date');
    await openStep(page, 'Booking');
    await button(page, /^14:30 on 23rd March 2027/).click();
    await confirm(page, 'Book the review');
    await expect(stepLink(page, 'Booking')).toContainText('23rd March 2027, 14:30');
    await expectAccessible(page, 'Booking');
  });

  const office = await devices.signedIn('superadmin', DESKTOP);
  await test.step('the super admin sees March beside February, and asks for a change', async () => {
    await goTo(office, 'Reviews');
    await link(office, '3 Waiting for review').click();
    await link(office, 'Banksia Surry Hills').click();
    await expectPictures(office, 20);
    await expect(button(section(office, 'Sharps'), /^Open Sharps, February 2027/)).toHaveCount(2);
    await expect(section(office, 'Notes and history')).toContainText('The adrenaline expires soon');
    await section(office, 'Sharps').getByText('Ask for a change').click();
    await field(office, 'What must change: Sharps').fill('The fill line is out of view');
    await expectAccessible(office, 'A review');
    await button(office, 'Send back with 1 change').click();
    await expect(section(office, 'Sharps')).toContainText('Change requested');
    await expect(button(office, 'Approve')).toBeDisabled();
  });

  await test.step('the clinic replaces the photo and submits again', async () => {
    await goTo(page, 'Today');
    await link(main(page), /The reviewer has asked for changes/).click();
    await link(main(page), 'Photos 1 change to make').click();
    await expect(section(page, 'Sharps')).toContainText('Odette Marlowe: The fill line is out of view');
    await expect(main(page).getByRole('heading', { level: 2 }).first()).toHaveText('Sharps');
    await expectAccessible(page, 'A change request');
    await button(page, 'Remove Sharps, photo 2').click();
    await expectAccessible(page, 'Removing a photo');
    await confirm(page, 'Remove');
    await expect(tiles(page, 'Sharps')).toHaveCount(1);
    await takePhoto(page, 'Sharps');
    await expect(section(page, 'Sharps')).toContainText('Change made');
    await link(page, 'Next: submission').click();
    await button(page, 'Submit again').click();
    await expect(main(page)).toContainText('Submitted, and every file has arrived');
  });

  await test.step('it is approved, and the tablet shows so', async () => {
    await office.reload();
    await expect(section(office, 'Sharps').getByText('New since the request')).toHaveCount(1);
    await button(office, 'Approve').click();
    await dialog(office).getByLabel('Note').fill('Thank you both');
    await expectAccessible(office, 'Approving');
    await save(dialog(office));
    await expect(main(page)).toContainText(/Approved on 17th March 2027, \d\d:\d\d\s*Thank you both/);
    await expectAccessible(page, 'An approved period');
    await goTo(page, 'Compliance');
    await onScreen(page, 'compliance');
    await expectAccessible(page, 'Compliance, approved');
    expect((await onServer()).compliance).toMatchObject({ status: 'approved', submissions: 2 });
  });
});

test('a change request can be answered in words, offline, and the reviewer reads the answer', async ({ devices }) => {
  const page = await devices.signedIn('doctorclinic');
  await app.goOffline(page);
  await resume(page, 'Photos');
  await button(section(page, 'Fridge'), 'Reply').click();
  await fill(dialog(page), { 'Your reply': 'The light has blown. It reads 4.5' });
  await expectAccessible(page, 'Replying');
  await save(dialog(page));
  await openStep(page, 'Submission');
  await button(page, 'Submit again').click();
  await expect(main(page)).toContainText('It goes to the reviewer as soon as there is a network');
  await app.goOnline(page);
  await expect(main(page)).toContainText('Submitted, and every file has arrived');

  const office = await devices.signedIn('admin', DESKTOP);
  await goTo(office, 'Reviews');
  await link(main(office), 'Ironbark Braddon').click();
  await expect(section(office, 'Fridge')).toContainText('The light has blown. It reads 4.5');
  await expect(button(office, 'Approve')).toBeEnabled();
});
