import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { button, dialog, fill, goOffline, goOnline, goTo, save, saveDespite, task, upToDate } from './support/app';
import { card, pickPatient, serverHolds } from './support/drugbook';
import { startStocktake } from './support/stocktake';
import { expect, test } from './support/test';

const vial = (page: Page) => card(page, 'Vial of Hyalease');

async function fillMixture(page: Page) {
  await goTo(page, 'Vials');
  await button(page, 'Mix a vial').click();
  const form = dialog(page, 'Mix a vial');
  await fill(form, { Medicine: 'Hyalease', 'The vial holds': '1500', 'Diluent added': '5' });
  return form;
}

async function fillDose(page: Page, dose: string) {
  await button(vial(page), 'Dose').click();
  const form = dialog(page, 'Record a dose');
  await expect(form.getByRole('radio', { name: /^Open vial/ })).toBeChecked();
  await pickPatient(form);
  await fill(form, { Dose: dose });
  return form;
}

test('a vial is mixed, dosed from, counted in mL and closed, all offline', async ({ devices, demo }) => {
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  const mixture = await fillMixture(page);
  await expect(mixture).toContainText(/That makes 30\sunits per 0.1\smL/);
  await expectAccessible(page, 'Mixing a vial');
  await save(mixture);
  const dose = await fillDose(page, '300');
  await expectAccessible(page, 'A dose from a vial');
  await save(dose);
  await expect(vial(page)).toContainText(/1,200\sunits left/);
  await expectAccessible(page, 'Vials');

  await startStocktake(page, 'Hyalease');
  await button(page, /^Count Hyalease/).click();
  await fill(dialog(page), { Sealed: '3000' });
  await page.getByLabel(/^Left in the vial/).fill('4');
  await expect(dialog(page)).toContainText(/That is 1,200\sunits/);
  await save(dialog(page));
  await expect(card(page)).toContainText('No variance');

  await goTo(page, 'Today');
  await task(page, 'Open vial of Hyalease').click();
  await button(vial(page), 'Close vial').click();
  await expect(dialog(page)).toContainText(/1,200\sunits left, about 4\smL, will be recorded as discarded/);
  await expectAccessible(page, 'Closing a vial');
  await save(dialog(page));
  await expect(vial(page)).toHaveCount(0);
  await goOnline(page);
  await serverHolds(demo, ['-300', '-1200']);
});

test('a dose from a vial past its discard time warns, and is recorded if confirmed', async ({ devices, demo }) => {
  const page = await devices.signedIn('nurse');
  const mixture = await fillMixture(page);
  await mixture.getByText('It happened earlier').click();
  await fill(mixture, { Time: '08:00', 'Hours until it is discarded': '2' });
  await save(mixture);
  await expect(vial(page)).toContainText('Past its discard time, 17th March 2027, 10:00');
  await saveDespite(await fillDose(page, '150'), 'The vial was to be discarded by');
  await serverHolds(demo, ['-150']);
});

test('a vial recorded by mistake is cancelled without discarding anything', async ({ devices, demo }) => {
  const page = await devices.signedIn('nurse');
  await save(await fillMixture(page));
  await button(vial(page), 'Close vial').click();
  await page.getByLabel('This vial was recorded by mistake').check();
  await expect(dialog(page)).toContainText('Its contents stay in stock');
  await save(dialog(page));
  await expect(page.getByRole('row', { name: /^Hyalease/ })).toContainText('Recorded by mistake');
  await upToDate(page);
  await serverHolds(demo, []);
});
