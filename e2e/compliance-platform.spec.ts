import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, expectToast, field, fill, goTo, link, onScreen, save, section } from './support/app';
import { confirm, expectPictures, openStep, stepLink } from './support/compliance';
import { DESKTOP, expect, test } from './support/test';

const main = (page: Page) => page.getByRole('main');
const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

test('the platform’s checklist, dates and visibility reach a clinic’s tablet', async ({ devices }) => {
  const office = await devices.signedIn('superadmin', DESKTOP);
  const tablet = await devices.signedIn('nurse');
  await goTo(office, 'Checklist and dates');
  await button(office, 'Add an item').click();
  await fill(dialog(office), { Name: 'Fridge' });
  await button(office, 'Save item').click();
  await expect(dialog(office).getByRole('alert')).toContainText('Another item has this name');
  await expectAccessible(office, 'Adding an item');
  await fill(dialog(office), { Name: 'Oxygen', 'How many are required': '3' });
  await save(dialog(office));
  await button(office, 'Move Oxygen up').click();
  await expect(button(office, 'Move Walk-through down')).toBeDisabled();
  await button(office, 'Retire Sharps').click();
  await expect(button(office, 'Restore Sharps')).toBeVisible();
  await expectAccessible(office, 'The checklist');

  await link(office, 'Dates').click();
  await fill(office, { 'Due on day': '31' });
  await button(office, 'Save dates').click();
  await expect(main(office).getByRole('alert')).toContainText('28');
  await expectAccessible(office, 'Dates');
  await fill(office, { 'How often': 'Every 2 months', 'Due on day': '10' });
  await button(office, 'Save dates').click();
  await expectToast(office, 'Tablets take it up');

  await goTo(tablet, 'Compliance');
  await expect(section(tablet, 'March to April 2027')).toContainText('Due on 10th April 2027');
  await button(tablet, 'Start March to April 2027').click();
  await expect(main(tablet).getByRole('heading', { level: 2 })).toHaveText([
    'Fridge',
    'Drug storage',
    'Emergency kit',
    'Treatment room',
    'Oxygen',
    'Walk-through',
  ]);
  await expect(stepLink(tablet, 'Photos')).toContainText('0 of 11');
  await goTo(tablet, 'Today');
  await app.upToDate(tablet);
  const task = app.task(tablet, 'Compliance for');
  await expect(task).toBeVisible();

  await link(office, 'Organisations').click();
  const banksia = office.getByRole('checkbox', { name: /^Banksia/ });
  await banksia.click();
  await expect(banksia).not.toBeChecked();
  await expectAccessible(office, 'Organisations');
  await expect(task).toHaveCount(0);
  await expect(link(await app.openMenu(tablet), 'Sync')).toBeVisible();
  await expect(link(dialog(tablet, 'Menu'), 'Compliance')).toHaveCount(0);
});

test('slots are offered, booked, moved and withdrawn, and a clinic that is too late for one is told', async ({
  devices,
}) => {
  const office = await devices.signedIn('superadmin', DESKTOP);
  await goTo(office, 'Review slots');
  await button(office, 'Offer slots').click();
  await fill(dialog(office), { 'First day': '2027-03-18', From: '08:00', Until: '09:00' });
  await expectAccessible(office, 'Offering slots');
  await save(dialog(office));
  await expectToast(office, '2 slots offered');
  await expectAccessible(office, 'Review slots');

  const tablet = await devices.signedIn('nurse');
  await goTo(tablet, 'Compliance');
  await link(tablet, 'All your clinics').click();
  await expect(row(tablet, 'Banksia Fitzroy')).toContainText('Waiting for review');
  await expectAccessible(tablet, 'Every clinic’s compliance');
  await link(row(tablet, 'Banksia Surry Hills'), 'Banksia Surry Hills').click();
  await button(tablet, 'Start March 2027').click();
  await app.upToDate(tablet);
  await openStep(tablet, 'Booking');
  const early = /^08:00 on 18th March 2027/;
  await button(tablet, early).click();

  await link(row(office, 'Banksia Fitzroy'), 'Reschedule').click();
  await onScreen(office, 'compliance-reschedule');
  await expectAccessible(office, 'Rescheduling');
  await button(office, early).click();
  await confirm(office, 'Move the review');
  await expect(main(office)).toContainText('Booked for 18th March 2027, 08:00');

  await button(dialog(tablet), 'Book the review').click();
  await expect(dialog(tablet).getByRole('alert')).toContainText('That time has just been booked');
  await expectAccessible(tablet, 'A refused booking');
  await confirm(tablet, 'Choose another time');
  await expect(button(tablet, early)).toHaveCount(0);
  await button(tablet, /^08:30 on 18th March 2027/).click();
  await confirm(tablet, 'Book the review');
  await button(tablet, 'Cancel the booking').click();
  await confirm(tablet, 'Cancel the booking');
  await expect(stepLink(tablet, 'Booking')).toContainText('Not booked');

  await goTo(office, 'Review slots');
  await expect(row(office, '18th March 2027, 08:00')).toContainText('Banksia Fitzroy');
  await button(office, /^Withdraw 18th March 2027, 08:30/).click();
  await expect(row(office, '18th March 2027, 08:30')).toHaveCount(0);
});

test('a reviewer finds a clinic in the queue, adds a note and rejects it with a reason', async ({ devices }) => {
  const office = await devices.signedIn('admin', DESKTOP);
  await goTo(office, 'Reviews');
  await expect(link(office, '2 Waiting for review')).toBeVisible();
  await expectAccessible(office, 'The queue');
  await field(office, 'Clinic or organisation').fill('new farm');
  await expect(office.locator('tbody tr')).toHaveCount(1);
  await link(main(office), /New Farm/).click();
  await expectPictures(office, 20);
  await link(office, 'See every count').first().click();
  await expect(section(office, 'Summary')).toContainText('Started by Sunniva Park on 16th March 2027');
  await office.goBack();
  await button(office, 'Add a note').click();
  await fill(dialog(office), { Note: 'Rang the clinic' });
  await save(dialog(office));
  await expect(section(office, 'Notes and history')).toContainText('Rang the clinic');
  await expectAccessible(office, 'A review of the demo');
  await button(office, 'Reject').click();
  await button(dialog(office), 'Reject').click();
  await expect(dialog(office).getByRole('alert')).toContainText('Tell the clinic why');
  await expectAccessible(office, 'Rejecting');
  await fill(dialog(office), { Reason: 'The key is in the lock again' });
  await save(dialog(office));
  await expect(section(office, 'Decision')).toHaveCount(0);

  const tablet = await devices.signedIn('clinic');
  await goTo(tablet, 'Compliance');
  await link(main(tablet), 'Submission Rejected').click();
  await expect(main(tablet)).toContainText(/Rejected on 17th March 2027, \d\d:\d\d\s*The key is in the lock again/);
});
