import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, fill, goOffline, goOnline, goTo, save, saveDespite, task } from './support/app';
import { card, fillDose, record, serverHolds } from './support/drugbook';
import { DESKTOP, expect, test } from './support/test';

test('the installed app opens offline on Today, where a reading is logged', async ({ devices }) => {
  const page = await devices.signedIn('nurse');
  const { start_url } = await (await page.request.get('/manifest.webmanifest')).json();
  await goOffline(page);
  await page.goto(start_url);
  await app.onScreen(page, 'today');
  await expect(task(page, 'Open vial of Calmyra 300')).toContainText(/250\sunits left/);
  await expectAccessible(page, 'Today');

  await task(page, 'Treatment room fridge: log a reading').click();
  const form = dialog(page, 'Log a reading');
  await fill(form, { Current: '4.5', Minimum: '5', Maximum: '6.1' });
  await button(form, 'Save reading').click();
  await expect(form).toContainText('The minimum cannot be above the current temperature.');
  await expectAccessible(page, 'Logging a reading');
  await fill(form, { Minimum: '3.8' });
  await save(form);
  await expect(page.getByRole('row', { name: /17th March 2027.*Not synced/ })).toContainText(/4.5.*3.8.*6.1/);
  await expect(page.getByRole('figure').locator('.recharts-line-curve').first()).toBeVisible();
  await expectAccessible(page, 'The fridge log');

  await goTo(page, 'Today');
  await expect(task(page, 'Treatment room fridge')).toContainText('1 of 2 taken today');
  await expect(task(page, 'Unsent work')).toBeVisible();
  await goOnline(page);
  await expect(task(page, 'Nothing waiting to send')).toBeVisible();
});

test('a breach logged offline quarantines the fridge’s stock until someone clears it', async ({ devices, demo }) => {
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  await goTo(page, 'Fridge');
  await button(page, 'Edit').click();
  await dialog(page).getByRole('checkbox', { name: 'Hyalease' }).check();
  await expectAccessible(page, 'Editing a fridge');
  await save(dialog(page));
  await button(page, 'Log a reading').click();
  await fill(dialog(page), { Current: '4', Minimum: '0.5', Maximum: '5' });
  await button(page, 'Change the sign of the minimum temperature').click();
  await saveDespite(dialog(page), 'quarantine');

  await goTo(page, 'Drugbook');
  await expect(card(page)).toContainText('In quarantine');
  await record(page, 'Receive stock', { Quantity: '1500', Batch: 'FRESH1', Expiry: '12/2039' });
  const dose = await fillDose(page, '150');
  await expect(dose.getByRole('radio', { name: /^FRESH1/ })).toBeChecked();
  await app.choose(dose, /In quarantine/);
  await saveDespite(dose, 'is in quarantine');
  await goOnline(page);
  await serverHolds(demo, ['1500', '-150']);

  const desk = await devices.signedIn('orgowner', DESKTOP);
  await task(desk, 'in quarantine').click();
  await app.onScreen(desk, 'fridge');
  await expectAccessible(desk, 'Stock in quarantine');
  await button(desk, 'Clear stock').click();
  await dialog(desk)
    .getByRole('checkbox', { name: /^Hyalease/ })
    .check();
  await fill(dialog(desk), { 'Advice received, or what was done': 'The maker says that it is unharmed' });
  await expectAccessible(desk, 'Clearing stock');
  await save(dialog(desk));
  await expect(card(page)).not.toContainText('In quarantine');
  await expect(card(page, 'Aurelox 100')).toContainText('In quarantine');
});
