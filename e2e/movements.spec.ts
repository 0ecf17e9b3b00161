import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { button, dialog, field, fill, goTo, link, save, switchClinic } from './support/app';
import { balance, openCorrection, openEntry, record, rows, serverHolds, serverLines } from './support/drugbook';
import { expect, test } from './support/test';

test('a transfer is in transit until the other clinic confirms it, and a shortfall is a loss', async ({
  demo,
  devices,
}) => {
  const page = await devices.atDrugbook('nurse');
  await record(page, 'Transfer to another clinic', { Quantity: '1500', 'Send to': 'Banksia Fitzroy' });
  await expect(balance(page)).toHaveText('3,000 units');
  await expect(page.getByText('In transit to Banksia Fitzroy')).toBeVisible();
  await serverHolds(demo, ['-1500']);
  await serverHolds(demo, [], CLINICS.fitzroy);

  await switchClinic(page, 'Banksia Fitzroy');
  await expect(page.getByText('On its way from Banksia Surry Hills')).toBeVisible();
  await button(page, 'Confirm arrival').click();
  const form = dialog(page, 'Confirm arrival');
  await fill(form, { 'Quantity that arrived': '1600' });
  await button(form, 'Save arrival').click();
  await expect(form.getByRole('alert')).toContainText('Only 1,500 units was sent.');
  await fill(form, { 'Quantity that arrived': '1400' });
  await button(form, 'Save arrival').click();
  await expect(form.getByRole('alert')).toContainText('100 units less arrived than was sent.');
  await button(form, 'It is correct, save it').click();
  await expect(balance(page)).toHaveText('5,900 units');
  await serverHolds(demo, ['1500', '-100'], CLINICS.fitzroy);

  await switchClinic(page, 'Banksia Surry Hills');
  await expect(balance(page)).toHaveText('3,000 units');
  await expect(page.getByText('In transit to Banksia Fitzroy')).toHaveCount(0);
});

test('a return names its supplier, and a loss opens a discrepancy', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  await record(page, 'Return to supplier', { Quantity: '1500', Supplier: 'Corella Pharma', Reason: 'Recalled' });
  await expect(rows(page).first()).toContainText('To Corella Pharma · Recalled');
  await record(page, 'Report a loss', { Quantity: '200', Reason: 'Not in the fridge' });
  await expect(balance(page)).toHaveText('2,800 units');
  await link(page, 'Review').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Hyalease: loss of 200 units']);
  await serverHolds(demo, ['-1500', '-200']);
});

test('discarding or correcting a Schedule 8 medicine needs a colleague as witness', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  await switchClinic(page, 'Banksia Fitzroy');
  const form = await openEntry(page, 'Discard', 'Veloxane');
  await fill(form, { Quantity: '2' });
  await button(form, 'Damaged or contaminated').click();
  await button(form, 'Save discard').click();
  await expect(form.getByRole('alert')).toContainText('Name a witness. This S8 medicine needs one.');
  await expect(field(form, 'Witness').getByRole('option')).toHaveText(['Choose', 'Anika Voss', 'Imogen Thackeray']);
  await fill(form, { Witness: 'Anika Voss' });
  await save(form);
  await expect(balance(page, 'Veloxane')).toHaveText('7 ampoules');
  await goTo(page, 'Entries');
  await expect(rows(page).first()).toContainText('witness Anika Voss (unconfirmed)');

  const correction = await openCorrection(page, 'Discarded −2 ampoules', 'Veloxane');
  await fill(correction, { 'What was wrong': 'Only one broke', Quantity: '1' });
  await button(correction, 'Save correction').click();
  await expect(correction.getByRole('alert')).toContainText('Name a witness.');
  await fill(correction, { Witness: 'Imogen Thackeray' });
  await save(correction);
  await expect
    .poll(async () => (await serverLines(demo, MEDICINES.opioid, CLINICS.fitzroy)).slice(2))
    .toMatchObject([
      { quantity: '-2', witnessName: 'Anika Voss', reason: 'Damaged or contaminated' },
      { quantity: '2', witnessName: 'Imogen Thackeray' },
      { quantity: '-1', witnessName: 'Imogen Thackeray', balance: '8' },
    ]);
});
