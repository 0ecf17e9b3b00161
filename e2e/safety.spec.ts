import { randomUUID } from 'node:crypto';
import { CLINICS } from '#server/demo/network';
import { photo } from '../tests/support/media';
import { pdfText } from '../tests/support/pdf-text';
import { unzip } from '../tests/support/unzip';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, choose, dialog, fill, goOffline, goOnline, goTo, onScreen, save, section, task } from './support/app';
import { addPatient } from './support/chart';
import { fillDose, HYALEASE, pickPatient, serverHolds } from './support/drugbook';
import { pick } from './support/files';
import { DESKTOP, expect, test } from './support/test';

test('offline, an emergency shows the doctor’s number and saves with no warning, and the event is written up afterwards', async ({
  demo,
  devices,
}) => {
  await addPatient(demo);
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  await page.goto('/today');
  await button(page, 'Emergency').click();
  const form = dialog(page, 'Emergency');
  await expect(form.getByRole('link', { name: /Anika Voss, on call/ })).toHaveAttribute('href', /^tel:02701001\d\d$/);
  await expect(button(form, /^Adrenaline/)).toBeVisible();
  await button(form, /^Hyaluronidase/).click();
  // More than the clinic holds, which any other form would ask about.
  await fill(form, { Dose: '9000' });
  await expectAccessible(page, 'An emergency');
  await save(form);

  await task(page, '1 emergency entry to complete').click();
  await expect(page.getByRole('list', { name: 'Emergency medicines' })).toContainText('No patient yet');
  await expectAccessible(page, 'Adverse events');
  await button(page, 'Complete').click();
  await pickPatient(dialog(page), 'Wrenfield');
  await app.saveDespite(dialog(page), 'below zero');
  await expect(button(page, 'Complete')).toBeHidden();

  await button(page, 'Report an adverse event').click();
  await pickPatient(dialog(page), 'Wrenfield');
  await fill(dialog(page), { 'Kind of event': 'Vascular occlusion', 'What happened': 'Blanching above the lip' });
  await choose(dialog(page), 'Severe');
  await choose(dialog(page), 'Another medicine');
  await fill(dialog(page), { Medicine: 'Dewline Lips', Batch: 'DL1' });
  await expectAccessible(page, 'Reporting an adverse event');
  await save(dialog(page));
  await onScreen(page, 'adverse-event');
  await expect(page.getByRole('main')).toContainText('nobody has been alerted yet');
  await button(page, 'Add an observation').click();
  await fill(dialog(page), { 'What you see': 'Colour returning', Pulse: '88' });
  await save(dialog(page));
  await pick(page, 'Photos', [['lip.jpg', await photo()]]);
  await expect(section(page, 'Photos')).toContainText('On this device');
  await expect(section(page, 'Timeline')).toContainText(/9,000\sunits of Hyalease.*Pulse 88/s);
  await expectAccessible(page, 'An adverse event');

  await goOnline(page);
  await serverHolds(demo, ['-9000', '9000', '-9000']);
  await app.upToDate(page);
  const doctor = await devices.signedIn('doctor', DESKTOP);
  await task(doctor, '2 open adverse events').click();
  await doctor.getByRole('link', { name: /WRENFIELD/ }).click();
  await button(doctor, 'Record a follow-up').click();
  await fill(dialog(doctor), { 'How the patient is, and what was done': 'Normal refill at two hours' });
  await dialog(doctor).getByRole('checkbox').check();
  await save(dialog(doctor));
  await app.upToDate(doctor);
  const { bytes } = await app.download(doctor, button(doctor, 'Download PDF'));
  expect(await pdfText(bytes)).toMatch(/Status Closed.*Dewline Lips, batch DL1.*Colour returning.*Normal refill/s);
});

test('a recall lists who to contact, warns on a tablet that then goes offline, and flags a dose', async ({
  demo,
  devices,
}) => {
  const stock = { clinicId: CLINICS.surryHills.id, productId: HYALEASE.id, batch: 'HY-BAD' };
  await demo.post('/api/v1/drug_entries/create', {
    ...stock,
    id: randomUUID(),
    quantity: '1500',
    expiry: '2039-01-31',
  });
  await demo.post('/api/v1/drug_entries/use-web', {
    ...stock,
    id: randomUUID(),
    quantity: '300',
    patientId: await addPatient(demo),
  });
  const tablet = await devices.atDrugbook('nurse');
  const desk = await devices.signedIn('orgowner', DESKTOP);
  await goTo(desk, 'Batch recall');
  await expect(desk.getByRole('list', { name: 'Recalls' })).toContainText('Dewline Contour');
  await fill(desk, { Batch: 'hy-bad' });
  await button(desk, 'Trace').click();
  await expect(desk.getByRole('table', { name: 'What remains' })).toContainText(/1,200\sunits/);
  await button(desk, 'Note contact with WRENFIELD, Zoë').click();
  await save(dialog(desk));
  await expect(section(desk, 'Patients')).toContainText('1 patient received it, and 1 has been contacted');
  await button(desk, 'Recall this batch').click();
  await fill(dialog(desk), { Reason: 'Glass found in an ampoule' });
  await save(dialog(desk));
  expect(String((await app.download(desk, button(desk, 'Download CSV'))).bytes)).toMatch(/"WRENFIELD, Zoë".*Yes/);
  await expectAccessible(desk, 'A recall');

  await expect(section(tablet, 'Notices')).toContainText('Glass found in an ampoule');
  await goOffline(tablet);
  await tablet.reload();
  await expect(section(tablet, 'Notices')).toContainText(/This clinic holds 1,200\sunits/);
  await app.saveDespite(await fillDose(tablet, '150', 'Hyalease', /^HY-BAD/), 'has been recalled');

  await button(desk, 'Lift recall').click();
  await fill(dialog(desk), { 'Why the batch may be used again': 'It was another batch' });
  await save(dialog(desk));
  await goOnline(tablet);
  await expect(tablet.getByText('Glass found in an ampoule')).toBeHidden();
});

test('one button downloads the quarter’s inspection pack', async ({ devices }) => {
  const desk = await devices.signedIn('orgowner', DESKTOP);
  await goTo(desk, 'Inspection pack');
  await onScreen(desk, 'inspection');
  await expectAccessible(desk, 'The inspection pack');
  const { name, bytes } = await app.download(desk, button(desk, 'Download the pack'));
  expect(name).toBe('inspection-banksia-surry-hills-2026-12-18-to-2027-03-17.zip');
  expect(await pdfText(unzip(bytes)['summary.pdf'])).toMatch(/Verified.*\d+ doses Script on record/);
});
