import { button, link, onScreen, openMenu, signIn, upToDate } from './support/app';
import { DESKTOP, expect, test } from './support/test';

const REGISTER = ['Drugbook', 'Entries', 'Discrepancies', 'Set-up'];
const MANAGING = ['Sync', 'Review work', 'Devices'];
const CLINIC = [...REGISTER, ...MANAGING];
const NETWORK = [...REGISTER, 'All clinics', ...MANAGING];

const SCREENS = {
  Drugbook: 'drugbook',
  Entries: 'drugbook-entries',
  Discrepancies: 'drugbook-discrepancies',
  'Set-up': 'drugbook-setup',
  'All clinics': 'drugbook-overview',
  Sync: 'sync',
  'Review work': 'sync-review',
  Devices: 'sync-devices',
};

/** Account, landing page, menu, and where the address of the franchise's or the clinic's sync page leads. */
const ROLES = [
  ['superadmin', '/super-admin/drugbook', ['All clinics', ...CLINIC], '/pages/error-404'],
  ['admin', '/admin/drugbook', NETWORK, '/pages/error-404'],
  ['orgowner', '/org-owner/drugbook', NETWORK, '/pages/error-404'],
  ['franchise', '/franchise/drugbook', NETWORK, '/pages/error-404'],
  ['clinic', '/clinic/drugbook', CLINIC, '/pages/error-404'],
  ['doctorclinic', '/doctor-clinic/drugbook', CLINIC, '/pages/error-404'],
  ['dermaspecialist', '/derma-specialist/drugbook', CLINIC, '/pages/error-404'],
  ['doctor', '/doctor/drugbook', CLINIC, '/doctor/sync'],
  ['nurse', '/nurse/drugbook', CLINIC, '/nurse/sync'],
  ['basic', '/basic/drugbook', CLINIC, '/basic/sync'],
  ['supplier', '/supplier/sync', ['Sync'], '/pages/error-404'],
] as const;

test('each role lands on its own page, can open all of its menu, and is kept out of other areas', async ({
  devices,
}) => {
  const page = await devices.blank(DESKTOP);
  await page.goto('/');
  for (const [login, landing, items, turnedTo] of ROLES) {
    await test.step(login, async () => {
      await signIn(page, login);
      await expect(page).toHaveURL(landing);
      await upToDate(page);
      const menu = await openMenu(page);
      await expect(menu.getByRole('navigation').getByRole('link')).toHaveText([...items]);
      for (const item of items) {
        await link(menu, item).click();
        await onScreen(page, SCREENS[item]);
        await expect(page.getByText('This could not be loaded')).toHaveCount(0);
      }
      if (login !== 'superadmin') {
        await page.goto('/super-admin/sync');
        await onScreen(page, 'error-403');
      }
      await page.goto(login === 'clinic' ? '/franchise/sync' : '/clinic/sync');
      await expect(page).toHaveURL(turnedTo);
      if (turnedTo === '/pages/error-404') await link(page, 'Go to your home page').click();
      await button(menu, 'Sign out').click();
      await expect(page).toHaveURL('/login');
    });
  }
});

test('a nurse with no permissions has only the sync page', async ({ devices }) => {
  const page = await devices.signedIn('limited', DESKTOP);
  await expect(page).toHaveURL('/nurse/sync');
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText(['Sync']);
  for (const path of ['/nurse/drugbook', '/drugbook/entries', '/nurse/sync/review']) {
    await page.goto(path);
    await onScreen(page, 'error-not-authorized');
  }
});

test('clinic staff who are not nurses or doctors can receive stock but not record a dose', async ({ devices }) => {
  const page = await devices.atDrugbook('basic');
  await expect(button(page, 'Receive Hyalease')).toBeVisible();
  await expect(button(page, 'Dose of Hyalease')).toHaveCount(0);
});
