import { expectAccessible } from './support/accessibility';
import { button, dialog, download, expectToast, field, fill, goTo, link, onScreen } from './support/app';
import { DESKTOP, expect, test } from './support/test';

test.use({ books: true });

test('a super admin connects Xero, resubmits what it refused, and takes a Sage file', async ({ devices, demo }) => {
  const page = await devices.signedIn('superadmin', DESKTOP);
  await goTo(page, 'Accounting');
  await onScreen(page, 'accounting');
  await button(page, 'Connect to Xero').click();
  await expect(page.getByText('Connected to Example Supplies Pty Ltd')).toBeVisible();
  expect(page.url()).not.toContain('code=');

  for (const [name, label] of Object.entries({
    'Sales of supplies': '200 Sales',
    'Script fees': '210 Script fees',
    'Cards and direct debits': 'Stripe',
    'Bank transfers and payouts': '090 Business account',
    'Doctors’ fees': '310 Doctors',
    'Overpayments held': '805 Overpayments',
  }))
    await field(page, name).selectOption({ label });
  await field(page, 'Send invoices from').fill('2027-03-01');
  await expectAccessible(page, 'Xero’s accounts');
  const { Accounts, Invoices } = demo.xero.books.lists;
  Accounts[1].Status = 'ARCHIVED';
  await button(page, 'Save and send').click();
  await expectToast(page, 'Saved');

  await link(page, 'Xero').click();
  const failed = page.getByRole('row').filter({ hasText: "Account code '210' is not a valid code" }).first();
  await expect(failed).toBeVisible();
  await expectAccessible(page, 'what was sent to Xero');
  const [number] = /INV-\d{6}/.exec(await failed.innerText());
  Accounts[1].Status = 'ACTIVE';
  await button(page, `Resubmit ${number}`).click();
  await fill(page, { 'Number, clinic or doctor': number });
  await expect(
    page.getByRole('row').filter({ hasText: number }).getByText('Sent', { exact: true }).first(),
  ).toBeVisible();
  expect(Invoices.filter(({ InvoiceNumber }) => InvoiceNumber === number)).toHaveLength(1);
  await button(page, 'Disconnect').click();
  await button(dialog(page), 'Disconnect').click();
  await expect(page.getByText('Xero is not connected', { exact: true })).toBeVisible();

  await link(page, 'Sage').click();
  await button(page, 'Make a file').click();
  const file = await download(page, button(page, 'CSV of SAGE-000002'));
  expect(file.name).toBe('SAGE-000002.csv');
  expect(file.bytes.toString()).toMatch(new RegExp(`\nSI,AMP\\d{5},4000,0,\\d\\d/\\d\\d/2027,${number},`));
  await expectAccessible(page, 'the Sage files');
});
