import { CLINICS } from '#server/demo/network';
import { expectAccessible } from './support/accessibility';
import {
  button,
  dialog,
  fill,
  goOffline,
  goOnline,
  goTo,
  link,
  onScreen,
  save,
  saveDespite,
  task,
  upToDate,
} from './support/app';
import { addPatient } from './support/chart';
import { expect, test } from './support/test';

const row = (page, name: string | RegExp) =>
  page.getByRole('list', { name: 'Bookings' }).getByRole('listitem', { name });

test('offline, a patient is booked, moved, arrives and is charted, and another cancels', async ({ devices, demo }) => {
  await addPatient(demo);
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  await goTo(page, 'Day list');
  await onScreen(page, 'day-list');
  await expectAccessible(page, 'The day list');

  await button(page, 'New booking').click();
  const form = dialog(page, 'New booking');
  await fill(form, { Patient: 'wrenfeild' });
  await button(form, /^WRENFIELD, Zoë/).click();
  await fill(form, { Time: '25:00', Treatment: 'Dermal filler' });
  await button(form, 'Book').click();
  await expect(form).toContainText('Enter a 24-hour time');
  await fill(form, { Time: '1430' });
  await expectAccessible(page, 'A new booking');
  await saveDespite(form, 'Priya Castellan has');
  await expect(row(page, '14:30 WRENFIELD')).toContainText(/Overlaps another.*Allergies: Latex/);

  await button(row(page, 'WRENFIELD'), 'Move').click();
  await fill(dialog(page), { Time: '15:15' });
  await save(dialog(page));
  await expect(row(page, '15:15 WRENFIELD')).not.toContainText('Overlaps');
  await button(row(page, /^16:00/), 'Cancel').click();
  await fill(dialog(page), { Reason: 'Called away' });
  await save(dialog(page));
  await button(row(page, /^13:30/), 'Did not attend').click();
  await fill(page, { Practitioner: 'Tess Okonedo' });
  await expect(row(page, /./)).toHaveText([
    /09:45.*Cancelled/,
    /13:30.*Did not attend/,
    /16:00.*Cancelled.*Called away/,
  ]);
  await fill(page, { Practitioner: 'Everyone' });

  await button(row(page, 'WRENFIELD'), 'Arrived').click();
  await goTo(page, 'Today');
  await task(page, 'WRENFIELD, Zoë has arrived').click();
  await save(dialog(page, 'Start a treatment'));
  await onScreen(page, 'treatment');
  await goTo(page, 'Day list');
  await expect(row(page, 'WRENFIELD')).toContainText(/Attended.*Chart not signed/);
  await expect(link(row(page, 'WRENFIELD'), 'Open chart')).toBeVisible();

  await goOnline(page);
  await upToDate(page);
  const { items } = await demo.get(`/api/v2/clinics/${CLINICS.surryHills.id}/bookings`, {
    from: '2027-03-17',
    to: '2027-03-17',
  });
  expect(items.slice(3).map(({ time, status }) => `${time} ${status}`)).toEqual([
    '13:30 did-not-attend',
    '14:15 booked',
    '15:15 attended',
    '16:00 cancelled',
  ]);
});
