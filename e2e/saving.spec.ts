import {
  button,
  dialog,
  field,
  fill,
  goOffline,
  goOnline,
  goTo,
  save,
  section,
  syncStatus,
  expectToast,
  toastsShown,
  upToDate,
} from './support/app';
import { balance, discard, fillDose, openEntry, rows, serverHolds, serverLines } from './support/drugbook';
import { DESKTOP, expect, test } from './support/test';

const DRAFT_NOTICE = 'You have a form that is not saved';

test('Save tapped five times makes one dose, and a deliberate identical dose makes another', async ({
  demo,
  devices,
}) => {
  const page = await devices.atDrugbook('nurse');
  const form = await fillDose(page, '100');
  // All five land before the screen has answered the first, as on a slow tablet.
  await button(form, 'Save dose').evaluate((element: HTMLElement) => {
    for (let tap = 0; tap < 5; tap++) element.click();
  });
  await expect(form).toBeHidden();
  await serverHolds(demo, ['-100']);

  await save(await fillDose(page, '100'));
  await expect(balance(page)).toHaveText('4,300 units');
  await upToDate(page);
  await serverHolds(demo, ['-100', '-100']);
});

test('a dose takes five taps besides its digits, and is never prefilled', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  const form = dialog(page, 'Record a dose');
  await button(page, 'Dose of Hyalease').tap();
  await field(form, 'Patient').tap();
  await page.keyboard.type('ashg');
  await button(form, /^ASHGROVE/)
    .first()
    .tap();
  await form.getByRole('radio', { name: 'Anika Voss' }).tap();
  await expect(field(form, 'Dose')).toHaveValue('');
  for (const key of ['3', '7', 'Decimal point', '5']) await button(form, key).tap();
  await button(form, 'Save dose').tap();
  await serverHolds(demo, ['-37.5']);
  expect((await serverLines(demo))[1]).toMatchObject({
    patientName: expect.stringContaining('ASHGROVE'),
    prescriberName: 'Anika Voss',
  });
});

test('a bad quantity, a missing batch and an impossible date are stopped with what was typed kept', async ({
  demo,
  devices,
}) => {
  const page = await devices.atDrugbook('nurse');
  const form = await openEntry(page, 'Receive stock');
  await form.getByText('It happened earlier').click();
  const good = {
    Batch: 'HY77',
    Expiry: '31/12/2030',
    Quantity: '1500',
    Supplier: 'Corella',
    Date: '16/03/2027',
    Time: '09:30',
  };
  await fill(form, good);
  for (const [label, typed, message] of [
    ['Quantity', 'ten', 'Enter a number, such as 20 or 0.5.'],
    ['Quantity', '0', 'Enter a quantity above 0.'],
    ['Quantity', '1.005', 'Use at most two decimal places.'],
    ['Batch', '', 'Enter the batch.'],
    ['Expiry', '31/02/2030', 'is not a real date'],
    ['Date', '29/02/2027', 'Enter a real date'],
    ['Date', '18/03/2027', 'The date cannot be in the future.'],
    ['Time', '25:00', 'Enter a 24-hour time'],
  ] as const) {
    await field(form, label).fill(typed);
    await button(form, 'Save delivery').click();
    await expect(form.getByRole('alert')).toContainText(message);
    await expect(field(form, label)).toHaveAccessibleDescription(new RegExp(message));
    for (const [name, value] of Object.entries({ ...good, [label]: typed }))
      await expect(field(form, name)).toHaveValue(value);
    await field(form, label).fill(good[label]);
  }
  await save(form);
  await serverHolds(demo, ['1500']);
  expect((await serverLines(demo))[1]).toMatchObject({ occurredAt: '2027-03-15T22:30:00.000Z', late: true });
});

test('a draft survives a killed tab, and Cancel throws one away', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  const reopened = await page.context().newPage();
  await fillDose(page, '125');
  await expect(page.getByText(DRAFT_NOTICE)).toBeAttached();
  // A read that starts after the last keystroke's write also ends after it.
  await reopened.goto('/drugbook');
  await expect(reopened.getByText(DRAFT_NOTICE)).toBeVisible();
  await page.close({ runBeforeUnload: false });

  await button(reopened, 'Continue').click();
  const form = dialog(reopened, 'Record a dose');
  await expect(field(form, 'Dose')).toHaveValue('125');
  await expect(section(reopened, 'Chosen patient')).toContainText('ASHGROVE');
  await save(form);
  await expect(reopened.getByText(DRAFT_NOTICE)).toHaveCount(0);

  await fillDose(reopened, '60');
  await expect(reopened.getByText(DRAFT_NOTICE)).toBeAttached();
  await button(form, 'Cancel').click();
  await expect(reopened.getByText(DRAFT_NOTICE)).toHaveCount(0);
  await serverHolds(demo, ['-125']);
});

test('one draft saved from two tabs with different doses loses neither', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  const form = await fillDose(page, '100');
  const other = await page.context().newPage();
  await other.goto('/drugbook');
  await button(other, 'Continue').click();
  await expect(field(other, 'Dose')).toHaveValue('100');
  await field(other, 'Dose').fill('150');

  await save(form);
  await save(dialog(other));
  await expectToast(other, 'kept for a manager to review');
  await expect(syncStatus(other)).toHaveText('Up to date · 1 held');
  await serverHolds(demo, ['-100']);
  await goTo(other, 'Sync');
  await expect(section(other, 'Your work').getByRole('listitem')).toHaveText([/Dose of 150\sunits of Hyalease.*Held/]);
});

test('a write that the device refuses shows no "Saved", and a retry saves once', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  const form = await openEntry(page, 'Discard');
  await fill(form, { Quantity: '50', Reason: 'Dropped' });
  await page.evaluate(() => {
    const original = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype).add;
    IDBObjectStore.prototype.add = () => {
      Object.defineProperty(IDBObjectStore.prototype, 'add', original);
      throw new DOMException('The disk is full', 'QuotaExceededError');
    };
  });
  await button(form, 'Save discard').click();
  await expect(form.getByRole('alert')).toContainText('This device is out of storage, so nothing was saved.');
  expect(await toastsShown(page)).toEqual([]);
  await expect(field(form, 'Quantity')).toHaveValue('50');
  await expect(balance(page)).toHaveText('4,500 units');

  await save(form);
  await expectToast(page, 'Saved');
  await expect(balance(page)).toHaveText('4,450 units');
  await serverHolds(demo, ['-50']);
});

test('work stays unsent while a Wi-Fi login page answers 200', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  await goOffline(page);
  await discard(page, '50');
  let pushes = 0;
  const logInToWifi = demo.intercept(({ url }, reply) => {
    if (url.endsWith('/sync/push')) pushes += 1;
    return reply.type('text/html').send('<h1>Welcome to guest Wi-Fi</h1>');
  });
  await goOnline(page);
  await expect.poll(() => pushes).toBeGreaterThan(0);
  await page.reload();
  await expect(syncStatus(page)).toHaveText('Offline · 1 unsent');
  await expect(rows(page).first()).toContainText('Not synced');

  await syncStatus(page).click();
  await expect(section(page, 'Your work').getByRole('listitem')).toHaveText([/Discarded 50\sunits.*Unsent/]);
  logInToWifi();
  await button(page, 'Sync now').click();
  await upToDate(page);
  await serverHolds(demo, ['-50']);
});

test('a nurse’s entry appears on the owner’s open page at once', async ({ devices }) => {
  const [nurse, owner] = await Promise.all([devices.atDrugbook('nurse'), devices.atDrugbook('orgowner', DESKTOP)]);
  // The pull that runs every minute is put off, so that only a nudge can bring the entry.
  await owner.addInitScript(() => {
    const wait = setTimeout;
    Object.assign(window, { setTimeout: (run, delay, ...rest) => (delay >= 45_000 ? 0 : wait(run, delay, ...rest)) });
  });
  await Promise.all([owner.waitForResponse('**/sync/events'), owner.reload()]);
  await upToDate(owner);
  await discard(nurse, '50');
  await expect(balance(owner)).toHaveText('4,450 units');
  await expect(rows(owner).first()).toContainText('By Priya Castellan');
});
