import { PATIENTS } from '../tests/api/support/patients';
import { expectAccessible } from './support/accessibility';
import {
  button,
  dialog,
  expectToast,
  field,
  fill,
  goOffline,
  goOnline,
  goTo,
  link,
  onScreen,
  save,
  upToDate,
} from './support/app';
import { DESKTOP, expect, test } from './support/test';

const step = (page, title: string) => page.getByRole('listitem', { name: title, exact: true });

test('a clinic imports its patients and past treatments, and types in a script and a treatment offline', async ({
  devices,
  demo,
}) => {
  const page = await devices.signedIn('orgowner', DESKTOP);
  await goTo(page, 'Moving in');
  await onScreen(page, 'moving-in');
  await expectAccessible(page, 'Moving in');

  await button(step(page, 'Past treatments'), 'Import CSV').click();
  await field(dialog(page), 'CSV file').setInputFiles('docs/samples/treatments.csv');
  await expect(dialog(page).locator('tbody').first()).toContainText('There is no patient “O’HALLORAN, Zoë”');
  await expect(button(dialog(page), 'Import')).toBeDisabled();
  await expectAccessible(page, 'An import with bad rows');
  await button(dialog(page), 'Cancel').click();

  for (const [title, kind, count] of [
    ['Patients', 'patients', 4],
    ['Past treatments', 'treatments', 3],
  ] as const) {
    await button(step(page, title), 'Import CSV').click();
    await field(dialog(page), 'CSV file').setInputFiles(`docs/samples/${kind}.csv`);
    await expect(dialog(page).locator('tbody')).toHaveCount(count);
    await button(dialog(page), `Import ${count} rows`).click();
    await expectToast(page, `${count} rows of ${title.toLowerCase()}`);
  }
  await goTo(page, 'Patients');
  await fill(page, { Search: 'zoe ohalloran' });
  await expect(link(page, 'O’HALLORAN, Zoë')).toBeVisible();

  await goOffline(page);
  await goTo(page, 'Moving in');
  async function typeIn(title: string, values) {
    await button(step(page, title), 'Type one in').click();
    await fill(dialog(page), { Patient: 'zoe ohalloran' });
    await button(dialog(page), /^O’HALLORAN, Zoë/).click();
    await fill(dialog(page), { ...values, Medicine: 'Dewline Lips', Site: 'Lips' });
  }
  await typeIn('Past treatments', {
    Date: '20/02/2027',
    Treatment: 'Dermal filler',
    Injector: 'Maren Tull',
    Batch: 'OLD7',
  });
  await button(dialog(page), 'Save').click();
  await expect(field(dialog(page), 'Quantity')).toHaveAttribute('aria-invalid', 'true');
  await fill(dialog(page), { Quantity: '0.8' });
  await expectAccessible(page, 'Typing a past treatment');
  await save(dialog(page));
  await typeIn('Current scripts', {
    Prescriber: 'Dr Ellery',
    'Consultation date': '20/02/2027',
    'Treatments left': '1',
    Quantity: '1',
  });
  await save(dialog(page));

  await goOnline(page);
  await upToDate(page);
  const [{ id }] = (await demo.get(PATIENTS, { search: 'zoe ohalloran' })).items;
  expect((await demo.get(`/api/v1/patientAllDetails/${id}`)).timeline).toMatchObject([
    { title: 'Dermal filler', when: '2027-02-20T12:00', lines: [expect.stringContaining('batch OLD7')] },
    { kind: 'script', status: 'Valid' },
    { title: 'Anti-wrinkle', status: 'From another system' },
  ]);
});
