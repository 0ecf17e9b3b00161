import { CLINICS } from '#server/demo/network';
import { button, dialog, fill, goTo, link, save, switchClinic, expectToast, upToDate } from './support/app';
import { balance, serverHolds } from './support/drugbook';
import { expect, test } from './support/test';

test('a clinic is set up from nothing to 100%, with a custom medicine and prescriber', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  await goTo(page, 'Set-up');
  await link(page, 'Set up Banksia Glenelg').click();
  const done = (percentage: number) => expect(page.getByText(`Banksia Glenelg · ${percentage}% done`)).toBeVisible();
  await done(0);

  await page.getByRole('checkbox', { name: 'Hyalease' }).click();
  await done(25);
  await button(page, 'Custom medicine').click();
  await fill(dialog(page), {
    'Name on the pack': 'Frostgel',
    'Active ingredient': 'Lidocaine',
    Form: 'Gel',
    Strength: '5%',
    Schedule: 'S4',
    'Counted in': 'g',
  });
  await save(dialog(page));
  await expect(page.getByRole('checkbox', { name: 'Frostgel (custom)' })).toBeChecked();

  await button(page, 'Prescriber').click();
  await fill(dialog(page), { Name: 'Dr Wren Halliday', 'Ahpra number': 'MED0000000002' });
  await save(dialog(page));
  await done(50);

  for (const [medicine, quantity] of Object.entries({ Hyalease: '4500', Frostgel: '30.5' })) {
    await button(page, `Add a batch of ${medicine}`).click();
    await fill(dialog(page), { Batch: 'G1', Expiry: '06/2029', Quantity: quantity });
    await save(dialog(page));
  }
  await done(75);
  await button(page, 'Finish set-up').click();
  await done(100);

  await link(page, 'Open the drugbook').click();
  await expect(balance(page, 'Frostgel')).toHaveText('30.5 g');
  await expect(page.getByText('Expires 30th June 2029')).toHaveCount(2);
  await button(page, 'Dose of Frostgel').click();
  await expect(page.getByRole('radio', { name: 'Dr Wren Halliday' })).toBeChecked();
  await upToDate(page);
  await serverHolds(demo, [], CLINICS.glenelg);
  const progress = await demo.get('/api/v1/drug_entries/completion-percentage', { clinicId: CLINICS.glenelg.id });
  expect(progress.percentage).toBe(100);
});

test('a file that is not a stock list imports nothing, bad rows are named, and a repeat changes nothing', async ({
  demo,
  devices,
}) => {
  const page = await devices.atDrugbook('nurse');
  await switchClinic(page, 'Banksia Fitzroy');
  await link(page, 'Import').click();
  const form = dialog(page, 'Import opening stock');
  const upload = (name: string, text: string) =>
    form.getByLabel('Stock list').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

  for (const [name, text, cause] of [
    ['roster.csv', 'Day,Nurse\nMonday,Priya\n', 'This file is not a stock list. It needs a header row'],
    ['invoice.csv', '%PDF-1.7\n', 'PDF'],
    ['empty.csv', '', 'The file is empty.'],
  ]) {
    await upload(name, text);
    await expect(form.getByRole('alert')).toContainText(`Nothing was imported from ${name}`);
    await expect(form.getByRole('alert')).toContainText(cause);
    await expect(button(form, 'Import')).toBeDisabled();
  }

  const list = 'Medicine,Batch,Expiry,Quantity\nHyalease,F1,31/12/2030,1500\nHyalease,F2,31/12/2030,lots\n';
  await upload('stock.csv', list);
  await expect(form.locator('tbody')).toHaveText([/^3.*Cannot be imported.*lots/s, /^2.*Ready/]);
  await button(form, 'Import 1 row, skip 1').click();
  await expectToast(page, '1 opening balance imported');

  await button(page, 'Import a CSV file').click();
  await upload('stock.csv', list);
  await expect(form.locator('tbody tr').last()).toContainText('Already in the register');
  await expect(button(form, 'Import')).toBeDisabled();
  await serverHolds(demo, ['1500'], CLINICS.fitzroy);
});
