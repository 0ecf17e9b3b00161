import { photo } from '../tests/support/media';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, expectToast, field, fill, goTo, link, onScreen, save, section } from './support/app';
import { pick } from './support/back-office';
import { DESKTOP, expect, test } from './support/test';

const row = (page, text: string) => page.getByRole('row').filter({ hasText: text });
const tab = (page, name: string) => link(field(page, 'Kinds of people'), name).click();
const tick = (scope, name: RegExp) => scope.getByRole('checkbox', { name });

async function check(page, screen: string) {
  await onScreen(page, screen);
  await expectAccessible(page, screen);
}

test('a list follows its address, and is read again after a change made during its first read', async ({
  demo,
  devices,
}) => {
  const page = await devices.signedIn('franchise', DESKTOP);
  const names = page.getByRole('table', { name: 'People' }).locator('tbody tr td:first-child a');
  let reads = 0;
  demo.intercept(({ url }, reply) => url.startsWith('/api/v2/people?') && (reads += 1) === 1 && reply);
  await goTo(page, 'Staff');
  await expect.poll(() => reads).toBe(1);
  await button(page, 'Cancel the invitation to Cormac Bellweather').click();
  await expect(row(page, 'Saskia Moreau')).toBeVisible();

  // The second change comes before the page has been drawn for the first.
  await field(page, 'Show').evaluate((select) => {
    document.querySelector('a[href$="sort=createdAt&dir=asc"]').click();
    select.value = 'locum';
    select.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(page).toHaveURL(/sort=createdAt&dir=asc&filter=locum$/);
  await expect(names).toHaveText(['Matilda Oyelaran']);

  await fill(page, { Show: 'Everyone', 'Name, email or Ahpra number': 'sunn' });
  await expect(names).toHaveText(['Sunniva Park']);
  await goTo(page, 'Staff');
  await expect(row(page, 'Saskia Moreau')).toBeVisible();
  await expect(field(page, 'Name, email or Ahpra number')).toHaveValue('');
});

test('a franchise invites a locum, changes her details and access, and removes a custodian', async ({ devices }) => {
  const page = await devices.signedIn('franchise');
  await goTo(page, 'Staff');
  await expect(row(page, 'Saskia Moreau')).toContainText('Registration expires soon');
  await expect(row(page, 'Matilda Oyelaran')).toContainText('Locum, 31st March 2027 to 14th April 2027');
  await check(page, 'staff');
  await button(page, 'Resend the invitation to Cormac Bellweather').click();
  await expectToast(page, 'Invitation sent again');
  await button(page, 'Cancel the invitation to Cormac Bellweather').click();
  await expect(section(page, 'Waiting to accept')).toBeHidden();

  await tab(page, 'Nurses');
  await link(page, 'Invite a nurse').click();
  await fill(page, {
    'First name': 'Noor',
    'Last name': 'Halabi',
    Email: 'Noor@lumen.example',
    'Ahpra number': 'NMW12',
  });
  await tick(page, /^Lumen New Farm/).check();
  await tick(page, /^Locum/).check();
  await expect(tick(page, /^Staff/)).toBeHidden();
  await fill(page, { 'First day': '2027-04-01', 'Last day': '2027-04-09' });
  await button(page, 'Send invitation').click();
  await expect(field(page, 'Ahpra number')).toHaveAccessibleDescription(/An Ahpra number is/);
  await check(page, 'nurse-create');
  await fill(page, { 'Ahpra number': 'NMW 000 555 0001' });
  await button(page, 'Send invitation').click();
  const place = section(page, 'Lumen Laser Group');
  await expect(place).toContainText('1st April 2027 to 9th April 2027');
  await expect(place).toContainText('Shop, Drug');

  await link(page, 'Edit details').click();
  await fill(page, { 'Insurance expires': '2027-03-01' });
  await check(page, 'person-edit');
  await button(page, 'Save details').click();
  await expect(page.getByText('Its last day was 1st March 2027')).toBeVisible();
  await check(page, 'person');
  await button(place, 'Change access').click();
  await tick(dialog(page), /^Locum/).uncheck();
  await fill(dialog(page), { 'Permissions come from': 'The role Front desk' });
  await check(page, 'person');
  await save(dialog(page));
  await expect(place).toContainText('Shop (from the role Front desk)');
  await expect(place).not.toContainText('Locum');
  await button(page, 'Resend the invitation').click();
  await expectToast(page, 'noor@lumen.example');

  await goTo(page, 'Staff');
  await onScreen(page, 'staff');
  await fill(page, { 'Name, email or Ahpra number': 'sunn' });
  await expect(page.getByRole('table', { name: 'People' }).locator('tbody tr')).toHaveText([/^Sunniva Park/]);
  const { bytes } = await app.download(page, button(page, 'Download CSV'));
  expect(bytes.toString().trim().split('\n').slice(1)).toEqual([expect.stringMatching(/^Sunniva,Park,/)]);
  await link(page, 'Sunniva Park').click();
  await link(page.getByRole('main'), 'Treatment history').click();
  await expect(page.getByText('Only treatments that Sunniva Park gave or prescribed.')).toBeVisible();
  await page.goBack();
  await button(place, 'Remove').click();
  await expect(dialog(page)).toContainText('is the custodian at Lumen New Farm');
  await expect(dialog(page)).toContainText('is an assigned prescriber at Lumen New Farm');
  await save(dialog(page));
  await onScreen(page, 'staff');
  await expect(row(page, 'Noor Halabi')).toBeVisible();
  await expect(row(page, 'Sunniva Park')).toBeHidden();
});

test('the platform reviews a nurse’s profile, makes a role for a new admin, and looks after accounts', async ({
  devices,
}) => {
  const nurse = await devices.signedIn('nurse2');
  await nurse.goto('/nurse/profile');
  await fill(nurse, { 'Last name': 'Okonedo-Reid' });
  await field(nurse, 'Add a photo: file').setInputFiles({
    name: 'me.jpg',
    mimeType: 'image/jpeg',
    buffer: await photo(),
  });
  await expect(nurse.getByRole('img', { name: 'You' })).toBeVisible();
  await button(nurse, 'Send for review').click();
  await expect(row(nurse, 'Last name')).toHaveText('Last nameOkonedoOkonedo-Reid');
  await check(nurse, 'profile');

  const page = await devices.signedIn('superadmin', DESKTOP);
  await goTo(page, 'People');
  await tab(page, 'Nurses');
  await link(page, 'Onboard a nurse').click();
  await onScreen(page, 'nurse-onboard');
  await goTo(page, 'People');
  await tab(page, 'Profile changes');
  await check(page, 'profile-changes');
  await link(page, 'Review Tess Okonedo').click();
  await check(page, 'profile-update-review');
  await button(page, 'Approve').click();
  await expect(page.getByText('Reason: NA')).toBeVisible();
  await link(page, 'Open their record').click();
  await expect(page.getByRole('img', { name: 'Tess Okonedo-Reid' })).toBeVisible();

  await nurse.reload();
  await fill(nurse, { Phone: '02 5550 0177' });
  await button(nurse, 'Send for review').click();
  await button(nurse, 'Withdraw the change').click();
  await expect(field(nurse, 'Phone')).not.toHaveValue('02 5550 0177');
  await button(nurse, 'Change the address').click();
  await fill(dialog(nurse), { 'New email address': 'tess@banksia.example', 'Current password': 'Demo-clinic-1' });
  await save(dialog(nurse));
  await expect(section(nurse, 'Email address')).toContainText('sent to tess@banksia.example');

  await page.goto('/super-admin/roles');
  await link(page, 'Add a role').click();
  await fill(page, { Name: 'Store team' });
  await tick(page, /^Shop/).check();
  await button(page, 'Save role').click();
  await link(page, 'Edit Store team').click();
  await tick(page, /^Insights/).check();
  await check(page, 'assign-permission');
  await button(page, 'Save role').click();
  await expect(row(page, 'Store team')).toContainText('Shop, Insights');
  await check(page, 'roles');

  await goTo(page, 'People');
  await tab(page, 'Admins');
  await link(page, 'Invite an admin').click();
  await fill(page, {
    'First name': 'Ravi',
    'Last name': 'Sandhu',
    Email: 'ravi@platform.example',
    'Permissions come from': 'The role Store team',
  });
  await tick(page, /^Medical person/).check();
  await button(page, 'Send invitation').click();
  await expect(section(page, 'Access')).toContainText('Shop, Insights (from the role Store team)');

  await goTo(page, 'People');
  await link(page, 'Invite someone').click();
  await fill(page, { 'First name': 'Oona', 'Last name': 'Trask', Email: 'oona@corella.example', Role: 'Clinic staff' });
  await button(page, 'Send invitation').click();
  await button(page, 'Flag as a supplier').click();
  await pick(dialog(page), 'The supplier’s organisation', 'Corella Pharma');
  await save(dialog(page));
  await expect(section(page, 'Corella Pharma')).toContainText('Supplier');
  for (const action of ['Close the account', 'Reopen the account']) {
    await button(page, action).click();
    await save(dialog(page));
  }
  await button(page, 'Add to an organisation').click();
  await pick(dialog(page), 'Organisation', 'Saltbush Aesthetics');
  await fill(dialog(page), { Role: 'Clinic staff' });
  await tick(dialog(page), /^Saltbush Fremantle/).check();
  await save(dialog(page));
  await expect(section(page, 'Access').getByRole('heading', { level: 3 })).toHaveText(['Saltbush Aesthetics']);

  await goTo(page, 'People');
  await tab(page, 'Creation log');
  await expect(row(page, 'Ravi Sandhu')).toContainText('Invited by Odette Marlowe');
  await check(page, 'account-creation-logs');
});
