import type { Page } from '@playwright/test';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { photo } from '../tests/support/media';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, field, fill, goOffline, goOnline, goTo, link, onScreen, save, upToDate } from './support/app';
import { openEntry } from './support/drugbook';
import { DESKTOP, expect, test } from './support/test';

const rows = (page: Page) => page.getByRole('table', { name: 'Orders' }).locator('tbody tr');
const card = (page: Page, name: string | RegExp) => page.getByRole('article', { name });

test('offline, a nurse is offered the order from the drugbook, scans it in, and sets a warm vial aside', async ({
  demo,
  devices,
}) => {
  const balance = async () => {
    const asked = { clinicId: CLINICS.surryHills.id, productId: MEDICINES.aurelox.id };
    return Number((await demo.get('/api/v1/drug_entries/getTotalBalance', asked)).balance);
  };
  const before = await balance();
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  await expect(app.task(page, 'Delivery to receive')).toContainText('4 × Aurelox 100');
  await goTo(page, 'Drugbook');
  const entry = await openEntry(page, 'Receive stock', 'Aurelox 100');
  await expect(link(entry, 'Receive that order')).toBeVisible();
  await expectAccessible(page, 'the offer of an order');
  await link(entry, 'Receive that order').click();

  const form = dialog(page, 'Receive a delivery');
  const toxin = form.getByRole('group', { name: /^Aurelox 100/ });
  await expect(field(toxin, 'Packs')).toHaveValue('4');
  await button(form, 'Scan').click();
  await fill(dialog(page, 'Scan a pack'), { Code: '01095212345000181729063010AX88' });
  await button(dialog(page, 'Scan a pack'), 'Read').click();
  await expect(field(toxin, 'Batch')).toHaveValue('AX88');
  await fill(toxin, { Packs: '3' });
  await button(toxin, 'Another batch or condition').click();
  await field(toxin, 'Packs').last().fill('1');
  await field(toxin, 'Condition').last().selectOption('Arrived warm');
  await button(form, 'Save delivery').click();
  const filler = form.getByRole('group', { name: /^Dewline Lips/ });
  await expect(field(filler, 'Batch')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page, 'receiving a delivery');
  await fill(filler, { Batch: 'DL41', Expiry: '05/2029' });
  await fill(form.getByRole('group', { name: /^Lignovale 2%/ }), { Packs: '' });
  await save(form);

  const warm = card(page, /arrived warm/);
  await expect(warm).toContainText('Set aside: do not use');
  await warm
    .getByLabel(/^Choose photos/)
    .setInputFiles({ name: 'box.jpg', mimeType: 'image/jpeg', buffer: await photo() });
  await expect(button(warm, /^Open photo 1/)).toBeVisible();
  await page.reload();
  await expect(app.section(page, 'Accounted for')).toContainText('3 × Aurelox 100, 1 vial, batch AX88');
  await expectAccessible(page, 'deliveries');
  await goTo(page, 'Orders');
  await onScreen(page, 'orders');
  await expectAccessible(page, 'orders');
  await rows(page).filter({ hasText: 'PO-2340' }).getByRole('link').click();
  await expect(app.section(page, 'History')).toContainText('Delivery: 3 × Aurelox 100');
  await goOnline(page);
  await upToDate(page);
  expect(await balance()).toBe(before + 300);
  await expect(app.section(page, 'Invoices')).toContainText('Tax invoice');
  await expectAccessible(page, 'an order');

  await goTo(page, 'Today');
  await expect(app.task(page, 'Delivery to receive')).toContainText('1 × Lip Treatment Kit');
  await app.task(page, 'Set-aside stock').click();
  await button(warm, 'It has been returned or destroyed').click();
  await app.choose(dialog(page), 'Returned to the supplier');
  await save(dialog(page));
  await expect(warm).not.toContainText('do not use');

  // An order of four months ago has left the device.
  await goTo(page, 'Orders');
  await link(page, 'Every order').click();
  await fill(page, { 'Number, product or supplier': 'Nitrile' });
  await expect(rows(page)).toHaveText([/November 2026/]);
  await rows(page).getByRole('link').click();
  await expect(card(page, 'Kestrel Medical Supplies')).toContainText('Delivered');
  await button(page, /^Order again/).click();
  await app.expectToast(page, 'cart');
  await page.goto('/nurse/cart');
  await expect(page.getByRole('main')).toContainText('Nitrile Gloves');
});

test('the back office makes an order, ships and refunds part, and decides a credit, and a supplier sees its part', async ({
  devices,
}) => {
  const page = await devices.signedIn('admin', DESKTOP);
  await goTo(page, 'All orders');
  await onScreen(page, 'store-orders');
  await expectAccessible(page, 'all orders');
  await link(page, 'New order').click();
  await fill(page, { 'For clinic': 'Fremantle' });
  await button(page, /^Saltbush Fremantle/).click();
  await fill(page, { 'Add a product': 'lignovale cream' });
  await button(page, /^Lignovale Cream/).click();
  await fill(page, { Quantity: '3', 'Clinic’s reference': 'BY PHONE' });
  await expect(page.getByRole('group', { name: 'Lignovale Cream' })).toContainText('$126.00');
  await expectAccessible(page, 'a new order');
  await button(page, 'Make the order').click();

  await button(page, 'Record a shipment').click();
  await fill(dialog(page), { Carrier: 'Brolga Freight', 'Tracking number': 'BF77', 'Lignovale Cream': '4' });
  await button(dialog(page), 'Record shipment').click();
  await expect(dialog(page).getByRole('alert')).toContainText('only 3 left to send');
  await expectAccessible(page, 'a shipment');
  await fill(dialog(page), { 'Lignovale Cream': '2' });
  await save(dialog(page));
  await expect(card(page, 'Corella Pharma')).toContainText(/Part shipped.*Brolga Freight BF77/);
  await expectAccessible(page, 'an order in the back office');
  await button(page, 'Refund').click();
  await fill(dialog(page), { Quantity: '1', Reason: 'Discontinued' });
  await dialog(page).getByLabel('Do not send them').check();
  await expectAccessible(page, 'a refund');
  await save(dialog(page));
  await expect(app.section(page, 'Invoices')).toContainText(/Adjustment note.*\$46\.20/);

  await goTo(page, 'All orders');
  await link(page, 'Credit requests').click();
  await expect(rows(page)).toHaveText([/Ironbark Braddon/]);
  expect((await app.download(page, button(page, 'Download CSV'))).bytes.toString().trim().split('\r\n')).toHaveLength(
    2,
  );
  await rows(page).getByRole('link').click();
  await button(card(page, /arrived warm/), 'Approve').click();
  await save(dialog(page));
  await expect(card(page, /arrived warm/)).toContainText('with GST');

  const supplier = await devices.blank(DESKTOP);
  await supplier.goto('/supplier/orders');
  await app.signIn(supplier, 'supplier');
  await expect(rows(supplier).first()).toContainText(/Saltbush Fremantle.*Shipped/);
  await expectAccessible(supplier, 'a supplier’s orders');
  await rows(supplier).first().getByRole('link').click();
  await expect(supplier.getByRole('main')).toContainText(/BY PHONE.*Lignovale Cream.*BF77/);
  await expectAccessible(supplier, 'a supplier’s order');
  expect((await app.download(supplier, button(supplier, 'Packing slip'))).name).toMatch(/^packing-slip-AO-\d+\.pdf$/);
});
