import { DAY, MINUTE } from '#domain/kernel/dates';
import { DEMO_PINS } from '#server/demo/tablets';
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
  installed,
  link,
  onScreen,
  save,
  signIn,
  syncStatus,
  upToDate,
} from './support/app';
import { balance, openEntry, serverHolds, serverLines } from './support/drugbook';
import { choosePerson, enterPin, lock, pairTablet, switchUser, unlock } from './support/tablets';
import { DESKTOP, expect, TABLET, test } from './support/test';

const shot = async (page, name) => {
  for (const { viewport } of [DESKTOP, TABLET]) {
    await page.setViewportSize(viewport);
    await page.screenshot({ path: `/tmp/shots-tablets/${name}-${viewport.width}.png` });
  }
}; // SHOT

test('two nurses share a tablet offline, with an idle lock, a witness’s PIN and a cold start, until it is unpaired', async ({
  demo,
  devices,
}) => {
  const launch = await devices.restartable();
  let browser = await launch();
  let page = await browser.newPage();
  await page.goto('/login');
  await signIn(page, 'orgowner');
  await upToDate(page);
  await installed(page);
  await pairTablet(page, ['limited', 'nurse2', 'nurse'], '5 minutes');
  await goOffline(page);

  await test.step('the idle lock keeps an open form for its author alone', async () => {
    await goTo(page, 'Drugbook');
    await fill(await openEntry(page, 'Discard'), { Quantity: '50', Reason: 'Dropped the vial' });
    await page.clock.setSystemTime(Date.now() + 6 * MINUTE);
    await onScreen(page, 'unlock');
    await expectAccessible(page, 'The lock screen');
    await shot(page, 'people'); // SHOT
    await unlock(page, 'nurse');
    await expect(field(dialog(page, 'Discard'), 'Quantity')).toHaveValue('50');
    await button(page, 'Close').click();

    await switchUser(page, 'nurse2');
    await onScreen(page, 'today');
    await goTo(page, 'Drugbook');
    await expect(field(await openEntry(page, 'Discard'), 'Quantity')).toHaveValue('');
    await button(page, 'Close').click();
    await switchUser(page, 'limited');
    await expect(page.getByRole('main')).not.toContainText('Hyalease');
    await page.goto('/nurse/drugbook');
    await expect(page).toHaveURL('/pages/not-authorized');
    await page.goto('/');
    await lock(page);
  });

  await test.step('from a cold start, weeks later, a PIN opens it and a second PIN witnesses', async () => {
    await browser.close();
    browser = await launch();
    await browser.setOffline(true);
    await browser.clock.setSystemTime(Date.now() + 15 * DAY);
    page = await browser.newPage();
    await page.goto('/');
    await choosePerson(page, 'nurse');
    await enterPin(page, DEMO_PINS.nurse2);
    await expect(page.getByRole('alert')).toHaveText('Wrong PIN. 4 tries left.');
    await expectAccessible(page, 'The PIN pad');
    await shot(page, 'pad'); // SHOT
    await field(page, 'PIN').pressSequentially(DEMO_PINS.nurse);
    await goTo(page, 'Drugbook');
    const form = await openEntry(page, 'Discard');
    await fill(form, { Witness: 'Tess Okonedo' });
    await button(form, 'Save discard').click();
    const asking = dialog(page, 'Witness’s PIN');
    await expect(asking).toContainText(/50.units of Hyalease/);
    await enterPin(asking, DEMO_PINS.nurse);
    await expect(asking.getByRole('alert')).toContainText('Wrong PIN');
    await expectAccessible(page, 'The witness’s PIN');
    await shot(page, 'witness'); // SHOT
    await enterPin(asking, DEMO_PINS.nurse2);
    await expect(form).toBeHidden();
    await expect(balance(page)).toContainText('4,450');
    await expect(syncStatus(page)).toHaveText('Offline · 1 unsent');
    await shot(page, 'shell'); // SHOT
  });

  await test.step('unpairing lets the unsent entry go, then wipes the tablet', async () => {
    const office = await devices.signedIn('orgowner', DESKTOP);
    await goTo(office, 'Shared tablets');
    await expectAccessible(office, 'Shared tablets');
    await shot(office, 'pair');
    await office.setViewportSize(DESKTOP.viewport); // SHOT
    await button(office, 'Unpair Treatment room iPad').click();
    await save(dialog(office, 'Unpair this tablet?'));
    await goTo(office, 'Devices');
    const listed = office.getByRole('row', { name: /Treatment room iPad/ });
    await expect(listed).toContainText('Unpaired, not yet wiped');
    await shot(office, 'devices'); // SHOT

    await goOnline(page);
    await onScreen(page, 'sign-in');
    await serverHolds(demo, ['-50']);
    expect((await serverLines(demo)).at(-1)).toMatchObject({
      operatorName: 'Priya Castellan',
      witnessName: 'Tess Okonedo',
      witnessConfirmed: true,
    });
    await expect
      .poll(
        async () =>
          (await demo.get('/api/v2/devices')).items.find(({ name }) => name === 'Treatment room iPad').pairing,
      )
      .toBe('wiped');
  });
});

test('a lock-out is told by email and the bell, and setting a new PIN lifts it', async ({ devices }) => {
  const page = await devices.signedIn('orgowner');
  await pairTablet(page);
  await expect(page.getByText('Your PIN does not work here offline yet')).toBeVisible();
  await shot(page, 'paired'); // SHOT
  await lock(page);
  await choosePerson(page, 'nurse2');
  for (const told of ['4 tries', '3 tries', '2 tries', '1 try', 'locked']) {
    await enterPin(page, '000001');
    await expect(page.getByRole('alert')).toContainText(told);
  }

  const email = page.getByRole('article', { name: 'Your PIN is locked on Treatment room iPad' });
  await expect(async () => {
    await page.goto('/mailbox?search=nurse2');
    await expect(email).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expectAccessible(page, 'The demo mailbox');
  await shot(page, 'mailbox'); // SHOT
  await link(email, 'Set your PIN').click();
  await link(page, 'Sign in with a password').click();
  await signIn(page, 'nurse2');
  await onScreen(page, 'my-pin');
  await fill(page, { 'New PIN': '123456', 'New PIN again': '123456', 'Your password': 'Demo-clinic-1' });
  await button(page, 'Set PIN').click();
  await expect(page.getByRole('alert')).toContainText('Choose a PIN that is not a run or a repeat.');
  await expectAccessible(page, 'My PIN');
  await shot(page, 'my-pin'); // SHOT
  await fill(page, { 'New PIN': DEMO_PINS.nurse2, 'New PIN again': DEMO_PINS.nurse2 });
  await button(page, 'Set PIN').click();
  await expectToast(page, 'Your PIN is set');

  await link(page, /^Notifications, \d+ new$/).click();
  const list = page.getByRole('list', { name: 'Notifications' });
  await expect(link(list, /^Your PIN is locked/)).not.toContainText('Unread');
  await expect(link(list, /^Treatment room iPad is now a shared tablet/)).toContainText('Unread');
  await expect(link(page.getByRole('banner'), 'Notifications')).toBeVisible();
  await expectAccessible(page, 'Notifications');
  await shot(page, 'notifications'); // SHOT
  await button(page, 'Mark all as read').click();
  await expect(list).not.toContainText('Unread');

  await switchUser(page, 'nurse');
  await link(page, /^Notifications/).click();
  await expect(link(list, /^Treatment room iPad is now/)).toContainText('Unread');
  await expect(list).not.toContainText('Your PIN is locked');
  await goOffline(page);
  await switchUser(page, 'nurse2');
});
