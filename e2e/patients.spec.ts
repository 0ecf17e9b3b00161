import { CLINICS } from '#server/demo/network';
import { pdf, PATIENTS } from '../tests/api/support/patients';
import { photo } from '../tests/support/media';
import { unzip } from '../tests/support/unzip';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, field, fill, goOffline, goOnline, goTo, link, onScreen, save, section } from './support/app';
import { DESKTOP, expect, test } from './support/test';

const rows = (page) => page.getByRole('table', { name: 'Patients' }).locator('tbody tr');
const timeline = (page) => page.getByRole('list', { name: 'Timeline' }).getByRole('listitem');
const tab = (page, name: string) => link(page.getByRole('navigation', { name: 'Parts of the record' }), name).click();

test('offline, a nurse finds a patient despite a slip, adds another, edits her and files a letter', async ({
  devices,
  demo,
}) => {
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  await page.goto('/nurse/patients');
  await onScreen(page, 'patients');
  await fill(page, { Search: 'вербицка' });
  await expect(rows(page)).toHaveText([/ВЕРБИЦЬКА, Оксана.*Similar spelling/]);
  await fill(page, { Search: 'darcy siobhan' });
  await expect(rows(page)).toHaveText([/Siobhán.*Penicillin/, /Siobahn.*Similar spelling.*Latex/]);
  await expectAccessible(page, 'The patient list');

  await button(page, 'New patient').click();
  const form = dialog(page, 'New patient');
  await fill(form, {
    'Given name': 'Zoë',
    'Family name': 'Wrenfield',
    'Date of birth': '02/04/2088',
    Phone: '0491 574 118',
  });
  await button(form, 'Add patient').click();
  await expect(field(form, 'Date of birth')).toHaveAccessibleDescription(/cannot be in the future/);
  await fill(form, { 'Date of birth': '02/04/1988' });
  await save(form);
  await onScreen(page, 'patient');
  await expect(section(page, 'Patient')).toContainText(/WRENFIELD, Zoë.*2nd April 1988 \(38 years\).*not asked/);

  await button(page, 'Edit').click();
  const edit = dialog(page, 'Edit details');
  await app.choose(edit, 'Has allergies');
  await fill(edit, { 'Allergic to': 'Lidocaine', Suburb: 'Glebe', State: 'NSW', Postcode: '2037' });
  await expectAccessible(page, 'Editing a patient');
  await save(edit);
  await expect(section(page, 'Patient')).toContainText('Allergies: Lidocaine');
  await expect(section(page, 'Details')).toContainText('Glebe NSW 2037');

  await tab(page, 'Files');
  await page
    .getByLabel('Choose PDFs')
    .setInputFiles({ name: 'Letter.pdf', mimeType: 'application/pdf', buffer: pdf('Letter') });
  await page
    .getByLabel('Choose photos')
    .setInputFiles({ name: 'Card.jpg', mimeType: 'image/jpeg', buffer: await photo() });
  await expect(section(page, 'Files').getByText('On this device')).toHaveCount(2);
  await expectAccessible(page, 'A patient’s files');
  await button(page, 'Remove Card.jpg').click();
  await save(dialog(page, 'Remove this file?'));
  await tab(page, 'Timeline');
  await expect(timeline(page)).toHaveText([/Letter\.pdf/]);

  await goTo(page, 'Patients');
  await fill(page, { Search: '574 118' });
  await expect(rows(page)).toHaveText([/WRENFIELD, Zoë.*Not synced/]);
  await goOnline(page);
  await app.upToDate(page);
  await expect(rows(page)).toHaveText([/^WRENFIELD, Zoë\s*2nd April/]);
  const [patient] = (await demo.get(PATIENTS, { search: 'wrenfield' })).items;
  expect(patient).toMatchObject({ allergies: 'Lidocaine', postcode: '2037' });
  const stored = async () => (await demo.get('/api/v1/patients/files', { patientId: patient.id })).items;
  await expect.poll(stored).toMatchObject([{ name: 'Letter.pdf', type: 'application/pdf' }]);
});

test('a manager merges a duplicate, exports the record, archives it and restores it', async ({ devices }) => {
  const page = await devices.signedIn('orgowner', DESKTOP);
  await goTo(page, 'Patients');
  expect(String((await app.download(page, button(page, 'Export CSV'))).bytes)).toContain('Оксана,Вербицька,1979-05-30');
  await link(page, 'Duplicates').click();
  await onScreen(page, 'patient-duplicates');
  await expectAccessible(page, 'Likely duplicates');
  const pair = section(page, 'D’ARCY-QUIGLEY, Siobhán');
  await button(pair, 'Merge').click();
  await expect(dialog(page).getByRole('row', { name: /^Allergies/ })).toContainText('Penicillin; Latex');
  await expectAccessible(page, 'Merging');
  await save(dialog(page));
  await expect(pair).toBeHidden();

  await goTo(page, 'Patients');
  await fill(page, { Search: 'quigley' });
  await expect(rows(page)).toHaveText([/Siobhán.*Penicillin; Latex/]);
  await link(page, 'D’ARCY-QUIGLEY, Siobhán').click();
  const { bytes } = await app.download(page, button(page, 'Export record'));
  expect(Object.keys(unzip(bytes))).toEqual(['record.pdf', 'record.json', 'files/1-gp-letter-fictional.pdf']);

  await button(page, 'Archive').click();
  await save(dialog(page, 'Archive this patient?'));
  await expect(page.getByRole('main')).toContainText('Archived on 17th March 2027');
  await expect(link(page, 'Start treatment')).toBeHidden();
  await goTo(page, 'Patients');
  await fill(page, { Search: 'quigley' });
  await expect(page.getByRole('main')).toContainText('Nobody matches');
  await link(page, 'Archived').click();
  await link(page, 'D’ARCY-QUIGLEY, Siobhán').click();
  await button(page, 'Restore').click();
  await save(dialog(page, 'Restore this patient?'));
  await expect(link(page, 'Start treatment')).toBeVisible();
  await goOffline(page);
  await page.reload();
  await expect(timeline(page)).toHaveText([/GP letter/]);
});

test('the platform reads another organisation’s patient online, and a nurse’s device has the recent part offline', async ({
  devices,
  demo,
}) => {
  const admin = await devices.signedIn('superadmin', DESKTOP);
  await admin.goto(`/super-admin/patients?view=all&at=${CLINICS.newFarm.id}`);
  await rows(admin).first().getByRole('link').click();
  await expect(link(admin, 'Switch to Lumen New Farm')).toBeVisible();
  await expect(timeline(admin).first()).toContainText('Lumen New Farm');
  await expectAccessible(admin, 'Another organisation’s patient');

  const [{ id }] = (await demo.get('/api/v1/doctors/patients/list-filter/emr', { clinicId: CLINICS.surryHills.id }))
    .items;
  const whole = (await demo.get(`/api/v1/patientAllDetails/${id}`)).timeline;
  const page = await devices.signedIn('nurse');
  await page.goto(`/nurse/patients/${id}/details`);
  await expect(timeline(page)).toHaveCount(Math.min(whole.length, 25));
  await expectAccessible(page, 'A patient’s timeline');
  await goOffline(page);
  await page.reload();
  await expect(page.getByRole('main')).toContainText('Anything older needs the network');
  await link(timeline(page), whole.find(({ kind }) => kind === 'treatment').title)
    .first()
    .click();
  await onScreen(page, 'treatment');
});
