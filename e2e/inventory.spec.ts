import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, field, fill, goOffline, goOnline, goTo, link, onScreen, save, upToDate } from './support/app';
import type { Demo } from './support/demo';
import { card, discard } from './support/drugbook';
import { DESKTOP, expect, test } from './support/test';

const figures = (page: Page) => card(page).getByRole('definition');
const requests = (page: Page) => page.getByRole('list', { name: 'Requests' }).getByRole('listitem');
const task = (page: Page, name: RegExp) => page.getByRole('main').getByRole('link', { name });
const stockRows = (page: Page) => page.getByRole('table', { name: 'Stock' }).locator('tbody tr');

const latestRequest = async (demo: Demo) => (await demo.get('/api/v2/inventory-requests')).items[0];

test('offline, stock falls to its reorder level and is requested, and the owner approves it from her email', async ({
  demo,
  devices,
}) => {
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  await task(page, /low.*Hyalease/).click();
  await onScreen(page, 'inventory');
  await expect(figures(page)).toHaveText(['4,500 units', '4,500 units', '6,000 units']);
  await expectAccessible(page, 'inventory');

  await button(page, 'Set level: Hyalease').click();
  const level = dialog(page, 'Reorder level');
  await fill(level, { 'Reorder at': '-5' });
  await button(level, 'Save level').click();
  await expect(level.getByRole('alert')).toContainText('Enter 0 or more.');
  await expectAccessible(page, 'reorder level');
  await fill(level, { 'Reorder at': '4450' });
  await save(level);
  await expect(card(page).getByText('Low', { exact: true })).toHaveCount(0);

  await goTo(page, 'Drugbook');
  await discard(page, '50');
  await goTo(page, 'Inventory');
  await expect(figures(page)).toHaveText(['4,450 units', '4,450 units', '4,450 units']);
  await expect(card(page).getByText('Low', { exact: true })).toBeVisible();

  await button(page, 'Request stock').click();
  const form = dialog(page, 'Request stock');
  await expect(field(form, 'Hyalease')).toHaveValue('4500');
  await fill(form, { 'Silkara Boost': 'a few' });
  await button(form, 'Send request').click();
  await expect(field(form, 'Silkara Boost')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page, 'request stock');
  await fill(form, { 'Silkara Boost': '2.5' });
  await save(form);
  await page.reload();
  await expect(requests(page).first()).toContainText(/Not sent yet.*Hyalease4,500\sunits.*Silkara Boost2.5\smL/);
  await goOnline(page);
  await upToDate(page);

  const subject = 'Priya Castellan has requested stock for Banksia Surry Hills';
  const mail = async () => (await demo.get('/api/v2/demo/mailbox', { search: 'orgowner' })).items;
  await expect.poll(mail).toContainEqual(expect.objectContaining({ subject }));
  const phone = await devices.blank();
  await phone.goto('/mailbox?search=orgowner');
  await phone.getByRole('article', { name: subject }).getByRole('link').click();
  await onScreen(phone, 'inventory-request');
  await button(phone, 'Decline').click();
  await expect(phone.getByRole('alert')).toContainText('Say why it is declined.');
  await expectAccessible(phone, 'the page of a request');
  expect((await latestRequest(demo)).status).toBe('pending');
  await button(phone, 'Approve').click();
  await expect(phone.getByText('This request has been approved')).toBeVisible();
  await expect(button(phone, 'Decline')).toHaveCount(0);

  await expect(requests(page).first()).toContainText('Approved by Imogen Thackeray');
  await expectAccessible(page, 'requests');
  await button(requests(page).first(), 'Mark as received').click();
  await button(dialog(page), 'Mark as received').click();
  await expect.poll(() => latestRequest(demo)).toMatchObject({ status: 'received', closedByName: 'Priya Castellan' });
});

test('a wrong link shows nothing of a request, and signing in leads to it', async ({ demo, devices }) => {
  const { id } = await latestRequest(demo);
  const page = await devices.blank();
  await page.goto(`/inventory-request/${id}?token=mistyped`);
  await expect(page.getByText('This link is not valid')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/Calmyra|Banksia/);
  await link(page, 'Sign in').click();
  await app.signIn(page, 'orgowner');
  await expect(requests(page).first()).toContainText(/Tess Okonedo.*Waiting for approval.*Calmyra 300/);

  await button(page, 'Cancel request').click();
  await button(dialog(page), 'Cancel request').click();
  await expect.poll(() => latestRequest(demo)).toMatchObject({ id, status: 'cancelled' });
});

test('Today leads to the batches that have expired or soon will, soonest first', async ({ devices }) => {
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  await task(page, /2 batches expired or expiring/).click();
  await expect(page.getByRole('list', { name: 'Expiring batches' }).getByRole('listitem')).toHaveText([
    /^Lignovale 2%.*Expired 8th March 2027/,
    /^Silkara Boost.*Expires soon: 24th April 2027/,
  ]);
  await expectAccessible(page, 'expiring soon');
});

test('the super admin filters and exports every clinic’s stock, and declines a request', async ({ demo, devices }) => {
  const page = await devices.signedIn('superadmin', DESKTOP);
  await goTo(page, 'All inventory');
  await onScreen(page, 'inventory-overview');
  await expectAccessible(page, 'inventory across clinics');
  await fill(page, { 'Clinic, organisation or medicine': 'hyalease' });
  await expect(stockRows(page).filter({ hasNotText: 'Hyalease' })).toHaveCount(0);
  await expect(stockRows(page).filter({ hasText: 'Saltbush Fremantle' })).toHaveCount(1);
  await fill(page, { Show: 'Low' });
  await expect(stockRows(page)).toHaveText([/Banksia Surry Hills.*Hyalease.*Low.*4,500\sunits.*6,000\sunits/]);
  const { bytes } = await app.download(page, button(page, 'Download CSV'));
  expect(bytes.toString().trim().split('\r\n').slice(1)).toEqual([
    expect.stringMatching(/Hyalease,.*,4500,units,No,6000,Yes$/),
  ]);
  await link(stockRows(page), 'Banksia Surry Hills').click();
  await expect(figures(page)).toHaveText(['4,500 units', '4,500 units', '6,000 units']);

  await page.goto('/super-admin/inventory?view=requests&status=pending');
  await button(page, 'Approve or decline').click();
  const form = dialog(page, 'Decide this request');
  await fill(form, { Note: 'A delivery is due tomorrow.' });
  await expectAccessible(page, 'deciding a request');
  await button(form, 'Decline').click();
  await expect(page.getByText('No requests match')).toBeVisible();
  expect(await latestRequest(demo)).toMatchObject({ status: 'declined', decisionNote: 'A delivery is due tomorrow.' });
});
