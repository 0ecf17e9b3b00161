import { photo } from '../tests/support/media';
import { pdfText } from '../tests/support/pdf-text';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import {
  button,
  choose,
  dialog,
  field,
  fill,
  goOffline,
  goOnline,
  goTo,
  link,
  onScreen,
  save,
  section,
} from './support/app';
import { addChart, addPatient, fillSite, step } from './support/chart';
import { pick } from './support/files';
import { fillItems, openFromQueue, requestAndSignScript, requestScript, signScript } from './support/scripts';
import { DESKTOP, expect, test } from './support/test';

const LIPS = { medicine: 'Dewline Lips', site: 'Lips', route: 'Subcutaneous', quantity: '1' };
const latest = (page) =>
  section(page, 'Scripts')
    .getByRole('listitem', { name: /^Script/ })
    .first();

async function atChart({ demo, devices }) {
  const chart = await addChart(demo, await addPatient(demo));
  const nurse = await devices.signedIn('nurse');
  await nurse.goto(chart.path);
  await onScreen(nurse, 'treatment');
  return nurse;
}

test('a request made offline reaches the doctor’s open queue, and her signature reaches the chart', async ({
  demo,
  devices,
}) => {
  const nurse = await atChart({ demo, devices });
  const doctor = await devices.signedIn('doctor', DESKTOP);
  await app.task(doctor, '2 scripts to sign').click();
  const queue = doctor.getByRole('list', { name: 'Queue' });
  await expect(queue).toContainText('Banksia Fitzroy');

  await goOffline(nurse);
  await button(nurse, 'Request a script').click();
  const form = dialog(nurse, 'Request a script');
  await fillItems(form, [LIPS, { ...LIPS, medicine: 'Dewline Contour', site: 'Cheek', quantity: '' }]);
  await button(form, 'Send request').click();
  await expect(field(form, 'Most per treatment').last()).toHaveAccessibleDescription(/Enter a quantity/);
  await expect(field(form, 'Most per treatment').first()).toHaveValue('1');
  await expectAccessible(nurse, 'A script request');
  await button(form, 'Cancel').click();
  await requestScript(nurse, [LIPS]);
  await expect(latest(nurse)).toContainText('Not sent yet');
  await goOnline(nurse);
  await expect(queue).toContainText('WRENFIELD');
  await expectAccessible(doctor, 'The queue');

  await signScript(doctor, 'WRENFIELD');
  await expect(latest(nurse)).toContainText(/Valid.*1 left of 1 treatment · expiry 16th September 2027/);
  await expectAccessible(nurse, 'A chart with a script');
  const { bytes } = await app.download(doctor, button(doctor, 'Download PDF'));
  expect(await pdfText(bytes)).toMatch(/WRENFIELD, Zoë.*Signed electronically by Anika Voss/);
  await expectAccessible(doctor, 'A signed script');
  await goTo(doctor, 'Scripts');
  await link(doctor, 'All scripts').click();
  await expect(doctor.getByRole('table').getByRole('row').nth(1)).toContainText(/WRENFIELD.*Valid/);
  await expectAccessible(doctor, 'All scripts');
});

test('an outside script and its photo are recorded offline, and the doctor confirms one and declines another', async ({
  demo,
  devices,
}) => {
  const nurse = await atChart({ demo, devices });
  await goOffline(nurse);
  await button(nurse, 'Record an outside script').click();
  const form = dialog(nurse);
  await fill(form, { Prescriber: 'Anika Voss' });
  await choose(form, 'In person');
  await fillItems(form, [LIPS]);
  await save(form);
  await pick(nurse, 'Scripts', [['script.jpg', await photo()]]);
  await expect(latest(nurse)).toContainText(/Not yet confirmed.*On this device/);
  await goOnline(nurse);
  await app.upToDate(nurse);

  const doctor = await devices.signedIn('doctor', DESKTOP);
  await openFromQueue(doctor, 'WRENFIELD');
  await expect(button(doctor, /^Open photo 1/).locator('img')).toBeVisible();
  await button(doctor, 'Confirm').click();
  await fill(dialog(doctor), { 'Consultation notes': 'Seen in the clinic' });
  await save(dialog(doctor));
  await expect(latest(nurse)).toContainText('Valid');

  await requestScript(nurse, [{ ...LIPS, medicine: 'Dewline Contour', site: 'Cheek' }]);
  await app.upToDate(nurse);
  await openFromQueue(doctor, 'WRENFIELD');
  await button(doctor, 'Consult and sign').click();
  await expectAccessible(doctor, 'Signing');
  await button(dialog(doctor), 'Cancel').click();
  await button(doctor, 'Decline').click();
  await fill(dialog(doctor), { Reason: 'Too soon' });
  await save(dialog(doctor));
  await expect(latest(nurse)).toContainText(/Declined.*Anika Voss: Too soon/);
});

test('stock dispensed against a script arrives labelled, and warns on another patient’s chart', async ({
  demo,
  devices,
}) => {
  const other = await addChart(demo, await addPatient(demo, { familyName: 'Otherton', dateOfBirth: '1970-01-02' }));
  const nurse = await atChart({ demo, devices });
  await requestAndSignScript(nurse, await devices.signedIn('doctor', DESKTOP), 'WRENFIELD', [LIPS]);
  await goTo(nurse, 'Dispense requests');
  await link(nurse, 'New request').click();
  await field(nurse, 'Patient').fill('Wrenfield');
  await button(nurse, /^WRENFIELD/).click();
  await fill(nurse, { 'Dewline Lips': '2' });
  await button(nurse, 'Send request').click();
  await expect(field(nurse, 'Dewline Lips')).toHaveAccessibleDescription(/Enter at most 1\smL/);
  await fill(nurse, { 'Dewline Lips': '1' });
  await expect(section(nurse, 'Fees')).toContainText('$29.10');
  await expectAccessible(nurse, 'A new dispense request');
  await button(nurse, 'Send request').click();
  await onScreen(nurse, 'dispense-request');

  await button(nurse, 'It has arrived').click();
  await fill(dialog(nurse), { Pharmacy: 'Riverbend', 'Quantity that arrived': '1', Batch: 'LBL1', Expiry: '03/2039' });
  await expectAccessible(nurse, 'Receiving dispensed stock');
  await save(dialog(nurse));
  await expect(nurse.getByRole('table')).toContainText('batch LBL1');
  await expectAccessible(nurse, 'A dispense request');
  await goTo(nurse, 'Dispense requests');
  await expect(nurse.getByRole('row', { name: /WRENFIELD/ })).toContainText('Arrived');
  await expectAccessible(nurse, 'Dispense requests');

  await nurse.goto(other.path);
  await step(nurse, 'Doses');
  const dose = await fillSite(nurse, 'Lips', '0.5', { medicine: 'Dewline Lips', batch: /^LBL1/ });
  await app.saveDespite(dose, 'was dispensed for WRENFIELD, Zoë');
});
