import { randomUUID } from 'node:crypto';
import { CLINICS } from '#server/demo/network';
import { expectAccessible } from './support/accessibility';
import { button, field, goOffline, goOnline, link, onScreen, signIn } from './support/app';
import type { Demo } from './support/demo';
import { expect, test } from './support/test';

const titleFor = (name: string) => `${name} is now a shared tablet at Banksia Surry Hills`;

/** The owner pairs a tablet, which its other managers are told of. This waits for the server's own workers to do so. */
async function raise(demo: Demo, name: string) {
  await demo.post('/api/v1/clinics/pairDevice', { clinicId: CLINICS.surryHills.id, deviceKey: randomUUID(), name });
  const subjects = async () =>
    (await demo.get('/api/v2/demo/mailbox', { search: 'nurse2', limit: 200 })).items.map(({ subject }) => subject);
  await expect.poll(subjects).toContain(titleFor(name));
}

const bell = (page) => link(page.getByRole('banner'), /^Notifications/);
const item = (page, name: string) =>
  page
    .getByRole('list', { name: 'Notifications' })
    .getByRole('link')
    .filter({ hasText: titleFor(name) });

test('the bell counts what is new, and the list leads to each screen and remembers what was read', async ({
  demo,
  devices,
}) => {
  // The demo's own notifications and today's reminders go first, so that none arrives in the middle of the counting.
  const { services } = demo;
  for (const job of services.jobs.all.filter(({ schedule }) => schedule)) await job.run({}, services);
  await services.jobs.runQueued(services);
  await raise(demo, 'First iPad');
  const page = await devices.signedIn('nurse2');
  await expect(bell(page)).toHaveAccessibleName(/^Notifications, \d+ new$/);
  await bell(page).click();
  await expect(item(page, 'First iPad')).toContainText('Unread');
  await expect(bell(page)).toHaveAccessibleName('Notifications');
  await item(page, 'First iPad').click();
  await onScreen(page, 'pair-device');

  await raise(demo, 'Second iPad');
  await raise(demo, '<b>Third</b> iPad');
  await page.reload();
  await expect(bell(page)).toHaveAccessibleName('Notifications, 2 new');
  await bell(page).click();
  await expect(item(page, '<b>Third</b> iPad')).toContainText('Unread');
  await expect(item(page, 'First iPad')).not.toContainText('Unread');
  await expectAccessible(page, 'Notifications');

  await link(page, 'Unread').click();
  await expect(item(page, 'Second iPad')).toBeVisible();
  await expect(item(page, 'First iPad')).toBeHidden();
  await button(page, 'Mark all as read').click();
  await expect(page.getByText('Nothing is unread')).toBeVisible();

  await goOffline(page);
  await link(page, 'All').click();
  await expect(page.getByText('This needs the network')).toBeVisible();
  await goOnline(page);
  await expect(item(page, 'Second iPad')).toBeVisible();
});

test('an email’s link leads through sign-in to its screen, for its own recipient alone', async ({ demo, devices }) => {
  await raise(demo, 'Side iPad');
  const page = await devices.blank();
  await page.goto('/mailbox');
  await field(page, 'Sent to').fill('nurse2');
  const email = page.getByRole('article', { name: titleFor('Side iPad') });
  await expect(email).toHaveCount(1);
  await expect(email).toContainText('To nurse2@demo.example');
  await expectAccessible(page, 'The demo mailbox');
  const address = String(await link(email, 'See paired tablets').getAttribute('href'));
  await link(email, 'See paired tablets').click();
  await signIn(page, 'nurse2');
  await onScreen(page, 'pair-device');

  const colleague = await devices.signedIn('doctor');
  await colleague.goto(address);
  await expect(colleague.getByText('That is not one of your notifications')).toBeVisible();
});

test('outside the demo there is no mailbox, and the list says when email is not set up', async ({ demo, devices }) => {
  const page = await devices.signedIn('nurse2');
  await bell(page).click();
  await expect(link(page, 'Demo mailbox')).toBeVisible();

  demo.services.settings.demo = false;
  await page.reload();
  await expect(page.getByText('Email is not set up on this server')).toBeVisible();
  await expect(link(page, 'Demo mailbox')).toBeHidden();
  await page.goto('/mailbox');
  await onScreen(page, 'error-404');
});
