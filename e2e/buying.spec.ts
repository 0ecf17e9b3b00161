import type { Page } from '@playwright/test';
import { eq } from 'drizzle-orm';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { VARIANTS } from '#server/demo/store';
import { storeVariants } from '#server/features/store/public';
import { emails } from '#server/platform/mail/tables';
import { writeStore } from '../tests/api/support/store';
import { pdfText } from '../tests/support/pdf-text';
import { CARDS } from '../tests/support/stripe-stand-in';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import {
  button,
  choose,
  dialog,
  field,
  fill,
  goOffline,
  goOnline,
  goTo,
  link,
  onScreen,
  section,
  upToDate,
} from './support/app';
import { balance, rows } from './support/drugbook';
import { DESKTOP, expect, test } from './support/test';

test.use({ cards: true });

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const openCart = (page: Page) => link(page, /^Cart,/).click();

async function addCard(page: Page, number: string) {
  await button(page, 'Add a card').click();
  await fill(page, { 'Card number': number });
  await button(page, 'Save card').click();
  await app.expectToast(page, `Visa ending ${number.slice(-4)}`);
}

async function addFromSearch(page: Page, search: string, name: string) {
  await page.goto(`/nurse/shop/search?search=${search}`);
  await button(page, `Add to cart: ${name}`).click();
  await expect(field(page, `Quantity of ${name}`)).toHaveValue('1');
}

test('a cart filled offline is repriced, approved from the doctor’s link, paid by card and received into the drugbook', async ({
  demo,
  devices,
}) => {
  const db = demo.services.database.system;
  const calmyra = 'Calmyra 300, 1 vial';
  const stocked = async () =>
    Number(
      (
        await demo.get('/api/v1/drug_entries/getTotalBalance', {
          clinicId: CLINICS.fitzroy.id,
          productId: MEDICINES.calmyra.id,
        })
      ).balance,
    );
  const before = await stocked();
  const page = await devices.signedIn('nurse');
  await app.switchClinic(page, 'Banksia Fitzroy');
  await goOffline(page);
  await addFromSearch(page, 'calmira', calmyra);
  await button(page, `One more ${calmyra}`).click();
  await button(page, `One more ${calmyra}`).click();
  await expect(app.syncStatus(page)).toContainText('3 unsent');
  await openCart(page);
  await page.reload();
  // Three at $360.00, and $35.00 of special delivery.
  await expect(section(page, 'Summary')).toContainText('Total$1,226.50');
  await link(page, 'Review products').click();
  await expect(page.getByRole('main')).toContainText('This needs the network');

  await writeStore({ db, services: demo.services }, (tx, { version }) =>
    tx.update(storeVariants).set({ priceCents: 37_500, version }).where(eq(storeVariants.id, VARIANTS.calmyra.id)),
  );
  await goOnline(page);
  await expect(page.getByRole('alert')).toContainText(`${calmyra}: was $360.00, now $375.00`);
  await expect(heading(page)).toHaveText('Product Review');
  await expect(button(page, 'Submit for approval')).toBeDisabled();
  await expectAccessible(page, 'a review with a changed price');
  await button(page, 'Accept the new prices').click();
  await choose(page, 'Choose after approval');
  await button(page, 'Submit for approval').click();
  await expect(heading(page)).toHaveText('Forecast Submitted');
  const number = /AO-\d+/.exec(await page.getByRole('alert').innerText())?.[0] ?? 'none';
  await expect(link(page, 'Cart, 0 items')).toBeVisible();

  const mailed = async () =>
    (await db.select().from(emails)).find(
      ({ body, recipient }) => recipient.startsWith('doctor@') && body.includes(number),
    )?.url;
  await expect.poll(mailed).toBeTruthy();
  const { pathname, search } = new URL(String(await mailed()));
  const doctor = await devices.blank();
  await doctor.goto(pathname);
  await expect(doctor.getByRole('main')).toContainText('Open the link in your email');
  await doctor.goto(pathname + search);
  await expect(doctor.getByRole('main')).toContainText(/Calmyra 300.*Total\$1,276\.00/);
  await expectAccessible(doctor, 'the doctor’s link');
  await button(doctor, 'Approve').click();
  await expect(doctor.getByRole('alert')).toContainText('This order has been approved');
  expect(demo.stripe?.charged()).toEqual([]);

  await goTo(page, 'Today');
  await app.task(page, `Order ${number}: waiting for payment`).click();
  await addCard(page, CARDS.good);
  await choose(page, /Visa ending 4242/);
  await expectAccessible(page, 'paying for an approved order');
  await button(page, 'Place order for $1,276.00').dblclick();
  await expect(page.getByRole('alert')).toContainText(`Order ${number} is placed`);
  expect(demo.stripe?.charged()).toEqual([127_600]);
  const invoice = await app.download(page, button(page, /^PDF of INV-/));
  expect(await pdfText(invoice.bytes)).toMatch(/Tax invoice.*Calmyra 300.*\$1,276\.00.*Visa ending 4242/);
  await choose(page, 'Very easy');
  await expectAccessible(page, 'a completed order');
  await button(page, 'Send feedback').click();
  await expect(page.getByText('Thank you for your feedback')).toBeVisible();

  await link(page, 'See the order').click();
  await link(page, 'Receive a delivery').click();
  await fill(dialog(page), { Packs: '3', Batch: 'CM771', Expiry: '05/2029' });
  await app.save(dialog(page));
  await upToDate(page);
  await goTo(page, 'Drugbook');
  await expect(balance(page, 'Calmyra 300')).toContainText((before + 900).toLocaleString('en-AU'));
  await expect(rows(page).first()).toContainText(/CM771/);
  expect(await stocked()).toBe(before + 900);
});

test('restock fills the cart, a decline keeps it, and a bank’s check and a lost reply still make one order', async ({
  demo,
  devices,
}) => {
  const page = await devices.signedIn('nurse', DESKTOP);
  await goTo(page, 'Payment methods');
  await addCard(page, CARDS.declined);
  await addCard(page, CARDS.checked);
  await addCard(page, CARDS.good);
  await button(page, 'Remove Visa ending 4242').click();
  await app.save(dialog(page));
  await expect(page.getByRole('list', { name: 'Ways to pay' })).not.toContainText('4242');
  await expectAccessible(page, 'payment methods');

  await openCart(page);
  await button(page, 'Restock').click();
  await expect(dialog(page).getByRole('checkbox', { name: /× Hyalease.*reorder at 6,000/ })).toBeChecked();
  await expectAccessible(page, 'restock');
  await button(dialog(page), 'Add to cart').click();
  await expect(page.getByRole('article', { name: /^Hyalease/ })).toContainText('Gold account (5% off)');
  await expectAccessible(page, 'the cart');

  await link(page, 'Check out').click();
  await onScreen(page, 'checkout');
  await fill(page, { Voucher: 'launch15' });
  await button(page, 'Apply').click();
  await expect(page.getByText('This voucher has expired.')).toBeVisible();
  await fill(page, { Voucher: 'training25', 'Your reference': 'PO 9' });
  await button(page, 'Apply').click();
  await expect(section(page, 'Summary')).toContainText('Voucher TRAINING25−$25.00');
  await button(page, /^Place order/).click();
  await expect(page.getByRole('alert')).toContainText('Your card was declined. Nothing was charged.');
  await expect(field(page, 'Your reference')).toHaveValue('PO 9');
  await expectAccessible(page, 'a declined checkout');

  await choose(page, /ending 3184/);
  await button(page, /^Place order/).click();
  await page.route('**/orders/payment/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Pass the bank’s check').click();
  await expect(page.getByRole('alert')).toContainText('Pressing again will not order twice');
  await button(page, /^Place order/).click();
  await expect(page.getByRole('alert')).toContainText('is placed');
  expect(demo.stripe?.charged()).toHaveLength(1);
});

test('a doctor rejects an order in the app, and the platform reads survey answers and changes its seller’s details', async ({
  devices,
}) => {
  const doctor = await devices.signedIn('doctor');
  await app.switchClinic(doctor, 'Banksia Fitzroy');
  await app.task(doctor, /^Order .*waiting for approval/).click();
  await button(doctor, 'Reject').click();
  await expect(doctor.getByRole('alert')).toContainText('Say why it is rejected.');
  await fill(doctor, { Note: 'Use the vials at Surry Hills' });
  await button(doctor, 'Reject').click();
  await expect(doctor.getByRole('main')).toContainText('Rejected byAnika Voss');

  const admin = await devices.blank(DESKTOP);
  await admin.goto('/admin/store/survey-answers');
  await app.signIn(admin, 'admin');
  await expect(admin.getByRole('list', { name: 'Answers' })).toContainText('Restock picked exactly');
  await goTo(admin, 'Seller details');
  await fill(admin, { ABN: '51 824 753 557' });
  await button(admin, 'Save').click();
  await expect(field(admin, 'ABN')).toHaveAttribute('aria-invalid', 'true');
  await fill(admin, { ABN: '51 824 753 556', 'Days to pay on account': '30' });
  await button(admin, 'Save').click();
  await app.expectToast(admin, 'Saved');
});
