import { fileURLToPath } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { MEDICINES } from '#server/demo/medicines';
import { photo } from '../tests/support/media';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, field, fill, goOffline, goOnline, save } from './support/app';
import { card, openEntry, serverLines } from './support/drugbook';
import { startStocktake } from './support/stocktake';
import { expect, test } from './support/test';

const sample = (name: string) => fileURLToPath(new URL(`../tests/support/samples/${name}`, import.meta.url));
const chosenMedicine = (form: Locator) => field(form, 'Medicine').locator('option:checked');

async function openScanner(page: Page, scope: Page | Locator) {
  await button(scope, 'Scan').click();
  const scanner = dialog(page, 'Scan a pack');
  await expect(field(scanner, 'Code')).toBeFocused();
  return scanner;
}

/** As a keyboard scanner does: the fields with Ctrl+] between them, and then Enter. */
async function scanByKeyboard(page: Page, ...fields: string[]) {
  for (const [at, text] of fields.entries()) {
    await page.keyboard.type(text);
    await page.keyboard.press(at < fields.length - 1 ? 'Control+]' : 'Enter');
  }
}

test('the camera reads a DataMatrix offline, into a receipt, a dose and a count', async ({ devices, demo }) => {
  const launch = await devices.restartable([
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${sample('pack-datamatrix.mjpeg')}`,
  ]);
  const context = await launch();
  await context.grantPermissions(['camera']);
  const page = await context.newPage();
  await page.goto('/drugbook');
  await app.signIn(page, 'nurse');
  await app.upToDate(page);
  await app.installed(page);
  await goOffline(page);
  await page.reload();

  const receipt = await openEntry(page, 'Receive stock');
  await button(receipt, 'Scan').click();
  await expect(field(receipt, 'Batch')).toHaveValue('AX27K9');
  await expect(field(receipt, 'Expiry')).toHaveValue('30/06/2029');
  await expect(chosenMedicine(receipt)).toHaveText('Aurelox 100');
  await expectAccessible(page, 'A scanned receipt');
  await fill(receipt, { Quantity: '200' });
  await save(receipt);

  const dose = await openEntry(page, 'Record a dose');
  await fill(dose, { Dose: '300' });
  await button(dose, 'Scan').click();
  await expect(dose.getByRole('radio', { name: /^AX27K9/ })).toBeChecked();
  await expect(field(dose, 'Dose')).toHaveValue('');
  await button(dose, 'Cancel').click();

  await startStocktake(page, 'Everything');
  await button(page, 'Scan').click();
  await expect(dialog(page, 'Count a batch')).toContainText('Aurelox 100, batch AX27K9');
  await goOnline(page);
  await expect
    .poll(async () => (await serverLines(demo, MEDICINES.aurelox)).at(-1))
    .toMatchObject({ batch: 'AX27K9', quantity: '200' });
});

test('a bad scan says why and falls back to typing, and an unknown code is linked to a medicine', async ({
  devices,
}) => {
  const page = await devices.atDrugbook('nurse');
  await goOffline(page);
  const form = await openEntry(page, 'Receive stock', 'Dewline Lips');
  await fill(form, { Quantity: '3' });
  const scanner = await openScanner(page, form);
  await expect(scanner).toContainText(/camera/);
  await scanByKeyboard(page, '9521234500017');
  await expect(scanner.getByRole('alert')).toContainText('its check digit is wrong');
  await scanner
    .locator('input[type="file"]')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: await photo(1) });
  await expect(scanner.getByRole('alert')).toContainText('No barcode could be read');
  await expectAccessible(page, 'A bad scan');
  await button(scanner, 'Type the details instead').click();
  await expect(field(form, 'Quantity')).toHaveValue('3');

  await openScanner(page, form);
  await scanner.locator('input[type="file"]').setInputFiles(sample('pack-ean.jpg'));
  const linking = dialog(page, 'Link this barcode');
  await expect(linking).toContainText('09521234500056');
  await fill(linking, { 'Medicine on the pack': 'Hyalease' });
  await expectAccessible(page, 'Linking a barcode');
  await save(linking);
  await expect(chosenMedicine(form)).toHaveText('Hyalease');
  await expect(form).toContainText('This code does not hold the batch');
  await button(form, 'Cancel').click();
  await goOnline(page);
  await app.upToDate(page);

  const other = await devices.signedIn('nurse2');
  await startStocktake(other, 'Hyalease');
  await openScanner(other, other);
  await scanByKeyboard(other, '0109521234500018');
  await expect(other.getByRole('alert')).toContainText('That is Aurelox 100. This stocktake is of Hyalease.');
  await scanByKeyboard(other, '010952123450005610KB44', '17300200');
  const found = dialog(other, 'Add a batch');
  await expect(field(found, 'Expiry')).toHaveValue('28/02/2030');
  await fill(found, { Sealed: '1500' });
  await save(found);
  await expect(card(other)).toContainText('KB44');
});
