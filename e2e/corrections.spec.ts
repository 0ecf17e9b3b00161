import { CLINICS } from '#server/demo/network';
import { button, choose, field, fill, goOffline, goOnline, link, save } from './support/app';
import {
  balance,
  card,
  correct,
  discard,
  fillDose,
  HYALEASE,
  openCorrection,
  pickPatient,
  record,
  rows,
  serverHolds,
  serverLines,
} from './support/drugbook';
import { expect, test } from './support/test';

test('a delivery, discard, return, loss and transfer can each be corrected offline', async ({ demo, devices }) => {
  const page = await devices.atDrugbook('nurse');
  await goOffline(page);
  await record(page, 'Receive stock', { Batch: 'HY77', Expiry: '31/12/2030', Quantity: '3000', 'Unit cost': '0.07' });
  await correct(page, 'Received +3,000 units', { Batch: 'HY78' });
  await expect(card(page).getByRole('listitem').last()).toContainText('HY78');

  await discard(page, '50');
  await correct(page, 'Discarded −50 units', { Quantity: '60' });
  await record(page, 'Return to supplier', { Quantity: '300', Supplier: 'Corella Pharma', Reason: 'Recalled' });
  await correct(page, 'Returned −300 units', { Quantity: '200' });

  await record(page, 'Report a loss', { Quantity: '10', Reason: 'Not in the fridge' });
  const loss = await openCorrection(page, 'Lost −10 units');
  await choose(loss, 'Cancel it');
  await button(loss, 'Save correction').click();
  await expect(loss.getByRole('alert')).toContainText('Say what was wrong.');
  await fill(loss, { 'What was wrong': 'It was in the other fridge' });
  await save(loss);

  await record(page, 'Transfer to another clinic', { Quantity: '500', 'Send to': 'Banksia Fitzroy' });
  await correct(page, 'Transfer −500 units', {});
  await expect(page.getByText('In transit to')).toHaveCount(0);
  await expect(button(page, /^Correct: (Transfer|Reversal)/)).toHaveCount(0);
  await expect(balance(page)).toHaveText('7,240 units');

  await goOnline(page);
  await serverHolds(demo, [
    '3000',
    '-3000',
    '3000',
    '-50',
    '50',
    '-60',
    '-300',
    '300',
    '-200',
    '-10',
    '10',
    '-500',
    '500',
  ]);
  const lines = await serverLines(demo);
  expect(lines[3]).toMatchObject({ batch: 'HY78', expiry: '2030-12-31', unitCostCents: 7 });
  expect(lines[9]).toMatchObject({ counterparty: 'Corella Pharma', reason: 'Recalled' });
});

test('a dose is moved to the right patient, while colleagues’ entries push it off the page', async ({
  demo,
  devices,
}) => {
  const page = await devices.atDrugbook('nurse');
  await save(await fillDose(page, '100'));
  await serverHolds(demo, ['-100']);
  const form = await openCorrection(page, 'Administered −100 units');
  await expect(field(form, 'Dose')).toHaveValue('');
  await button(form, 'Change patient').click();
  await pickPatient(form, 'Huxtable');

  const delivery = {
    clinicId: CLINICS.surryHills.id,
    productId: HYALEASE.id,
    quantity: '1',
    batch: 'HY77',
    expiry: '2030-12-31',
  };
  for (let count = 0; count < 6; count++)
    await demo.post('/api/v1/drug_entries/create', { ...delivery, id: crypto.randomUUID() });
  await expect(balance(page)).toHaveText('4,406 units');
  await expect(rows(page).filter({ hasText: 'Administered' })).toHaveCount(0);

  await fill(form, { 'What was wrong': 'Wrong patient chosen' });
  await save(form);
  await serverHolds(demo, ['-100', '1', '1', '1', '1', '1', '1', '100', '-100']);
  expect((await serverLines(demo)).at(-1).patientName).toMatch(/^HUXTABLE/);
});

test('an opening balance from a year ago is fetched, corrected and then shown as reversed', async ({
  demo,
  devices,
}) => {
  const page = await devices.atDrugbook('nurse');
  await link(card(page), 'Hyalease').click();
  await fill(page, { Month: 'March 2026' });
  await expect(page.getByText('Earlier months come from the server')).toBeVisible();
  await correct(page, 'Opening +4,500 units', { Quantity: '3000' });
  await serverHolds(demo, ['-4500', '3000']);
  await expect(rows(page)).toHaveText([
    /Opening.*Replaces line 1.*\+3,000/,
    /Reversal.*Reverses line 1/,
    /Opening.*Reversed/,
  ]);
  await expect(button(page, /^Correct/)).toHaveCount(1);
});
