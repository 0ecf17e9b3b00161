import { expectAccessible } from './support/accessibility';
import {
  button,
  choose,
  dialog,
  download,
  expectToast,
  field,
  fill,
  goTo,
  link,
  onScreen,
  save,
  section,
} from './support/app';
import { pick } from './support/back-office';
import { DESKTOP, expect, test } from './support/test';

const row = (page, text: string) => page.getByRole('row').filter({ hasText: text });
const tab = (page, name: string) => link(page.getByRole('main'), name).last().click();

test('an admin sets up a supplier and a product, and is told of a colleague’s edit without losing her own', async ({
  devices,
}) => {
  const page = await devices.signedIn('admin', DESKTOP);
  await goTo(page, 'Suppliers');
  await link(page, 'Add a supplier').click();
  await fill(page, {
    Name: 'Bilby Supplies',
    'Email for orders': 'orders@bilby.example',
    ABN: '51 824 753 557',
    'Delivery fee ($)': '9.50',
    Latitude: '-33.87',
    Longitude: '151.21',
  });
  await button(page, 'Save supplier').click();
  await expect(field(page, 'ABN')).toHaveAccessibleDescription(/not a valid ABN/);
  await fill(page, { ABN: '51 824 753 556' });
  await button(page, 'Save supplier').click();
  await onScreen(page, 'store-supplier');
  await link(page, 'Nearby clinics').click();
  await expect(row(page, 'Banksia Surry Hills')).toContainText('1.8');
  await expect(page.getByText('1 clinic has no coordinates')).toBeVisible();
  await page.goBack();

  await link(page, 'Add a product').click();
  await fill(page, { Name: 'Bilby Toxin', SKU: 'aur-100', 'Price ($)': '$1,200.50', Stock: '7' });
  await pick(page, 'Categories', 'Toxins');
  await pick(page, 'Medicine', 'Aurelox 100');
  await fill(page, { 'Quantity in one pack': '100' });
  await button(page, 'Save product').click();
  await expect(field(page, 'SKU')).toHaveAccessibleDescription(/Aurelox 100, 1 vial already has this SKU/);
  await expectAccessible(page, 'A new product');
  await fill(page, { SKU: 'BIL-1' });
  await button(page, 'Save product').click();
  await onScreen(page, 'store-product-edit');
  await page
    .locator('input[type="file"]')
    .setInputFiles(['tests/support/samples/pack-ean.jpg', 'public/icons/apple-touch-icon.png']);
  await button(page, 'Move image 2 earlier').click();
  await expectToast(page, 'Moved to place 1 of 2');

  await tab(page, 'Variants and stock');
  await expect(row(page, 'BIL-1')).toContainText('$1,200.50');
  await button(page, 'Set the stock of BIL-1').click();
  await fill(dialog(page), { Stock: '31' });
  await save(dialog(page));
  await expect(row(page, 'BIL-1')).toContainText('31');
  await tab(page, 'Visibility');
  await choose(page, /^Hidden/);
  await pick(page, 'Clinics that see it', 'Banksia Fitzroy');
  await button(page, 'Save visibility').click();
  await expectToast(page, 'Saved');

  await tab(page, 'Details');
  await expect(page.getByRole('checkbox', { name: /^Prescription only/ })).toBeChecked();
  await fill(page, { Description: 'Mine' });
  const colleague = await page.context().newPage();
  await colleague.goto(page.url());
  await fill(colleague, { Type: 'Theirs' });
  await button(colleague, 'Save product').click();
  await expectToast(colleague, 'Saved');
  await colleague.close();
  await button(page, 'Save product').click();
  await expect(page.getByRole('alert')).toContainText('Someone else has changed this product');
  await expect(field(page, 'Type')).toHaveValue('Theirs');
  await expect(field(page, 'Description')).toHaveValue('Mine');
  await button(page, 'Save product').click();
  await expect(page.getByText('Your typing is kept')).toBeHidden();
  await page.reload();
  await expect(field(page, 'Description')).toHaveValue('Mine');
  await expect(field(page, 'Type')).toHaveValue('Theirs');
});

test('an admin imports a list, files and orders its products, bundles them and exports them', async ({ devices }) => {
  const page = await devices.signedIn('superadmin', DESKTOP);
  await goTo(page, 'Store products');
  await onScreen(page, 'store-products');
  await expectAccessible(page, 'Store products');
  await button(page, 'Import').click();
  await field(dialog(page), 'CSV file').setInputFiles('docs/samples/products.csv');
  await expect(button(dialog(page), 'Import 4 rows')).toBeEnabled();
  await button(dialog(page), 'Import 4 rows').click();
  await fill(page, { Search: 'gowns' });
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(row(page, 'Paper Gowns')).toContainText('From $42.50');
  expect(String((await download(page, button(page, 'Export'))).bytes)).toContain('CF-GWN-L,Paper Gowns,Large,44.95');
  await field(page, 'Select Paper Gowns').check();
  await button(page, 'Add to a category').click();
  await pick(dialog(page), 'Category', 'Preparation');
  await save(dialog(page));

  await tab(page, 'Categories');
  await link(page, 'Products of Preparation').click();
  const listed = page.getByRole('list', { name: 'Products in order' }).getByRole('listitem');
  await expect(listed.last()).toContainText('Paper Gowns');
  await button(page, 'Move to a place: Paper Gowns').click();
  await save(dialog(page));
  await expect(listed.first()).toContainText('Paper Gowns');
  await button(page, 'Move Paper Gowns down').click();
  await expect(listed.nth(1)).toContainText('Paper Gowns');
  await expectAccessible(page, 'A category’s products');

  await goTo(page, 'Store products');
  await fill(page, { Search: 'Sterile Gauze' });
  await link(page, 'Edit Sterile Gauze Squares').click();
  await button(page, 'Duplicate').click();
  await fill(dialog(page), { 'Name of the copy': 'Dressing Kit' });
  await save(dialog(page));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dressing Kit');
  await tab(page, 'Bundle');
  await pick(page, 'Add a product', 'Dressing Kit');
  await button(page, 'Save bundle').click();
  await expect(field(page, 'Add a product')).toHaveAccessibleDescription(/cannot contain itself/);
  await button(page, 'Remove Dressing Kit').click();
  await pick(page, 'Add a product', 'Crêpe Dressings');
  await fill(page, { 'Quantity of Crêpe Dressings, Box of 10': '3' });
  await button(page, 'Save bundle').click();
  await expect(section(page, 'What is in it')).toContainText('Its parts list at $24.15');
});

test('an admin sets a discount, a voucher and a clinic’s terms, and previews what it would pay', async ({
  devices,
}) => {
  const page = await devices.signedIn('admin', DESKTOP);
  await goTo(page, 'Prices');
  await link(page, 'Add a discount').click();
  await choose(page, /^Bulk/);
  await fill(page, {
    Name: 'Swab cartons',
    'Applies to': 'One product',
    'From a quantity of': '4',
    'Percentage off': '120',
    Starts: '2021-03-02T09:00',
    Ends: '2021-03-01T09:00',
  });
  await pick(page, 'Product', 'Alcohol Swabs');
  await button(page, 'Save discount').click();
  await expect(field(page, 'Percentage off')).toHaveAccessibleDescription(/cannot be over 100%/);
  await expect(field(page, 'Ends')).toHaveAccessibleDescription(/must be after the start/);
  await expectAccessible(page, 'A new discount');
  await fill(page, { 'Percentage off': '12.5', Ends: '' });
  await button(page, 'Save discount').click();
  await expect(row(page, 'Swab cartons')).toContainText('12.5% off');

  await tab(page, 'Vouchers');
  await button(page, 'Add a voucher').click();
  await fill(dialog(page), {
    Code: 'five off',
    Name: 'Goodwill',
    Method: 'An amount off the order',
    'Amount off ($)': '5',
  });
  await save(dialog(page));
  await button(page, 'History of FIVEOFF').click();
  await expect(dialog(page)).toContainText('Not used yet');
  await button(dialog(page), 'Close').click();

  await goTo(page, 'Clinic accounts');
  await link(page, 'Edit Ironbark Braddon').click();
  await fill(page, { Custodian: 'Hamish Rao' });
  await button(page, 'Save account').click();
  await expectToast(page, 'Saved');
  await button(page, 'Add a limitation').click();
  await fill(dialog(page), { 'Applies to': 'One brand', Reason: 'Not in its agreement.' });
  await pick(dialog(page), 'Brand', 'Nightjar');
  await save(dialog(page));
  await link(page, 'Add an adjustment').click();
  await fill(page, { Name: 'Agreed', 'Applies to': 'One product', Method: 'A set price', 'Price of each ($)': '10' });
  await pick(page, 'Product', 'Alcohol Swabs');
  await button(page, 'Save price adjustment').click();
  await expect(section(page, 'Price adjustments')).toContainText('$10.00 each');
  await expect(field(page, 'Custodian').locator('option:checked')).toHaveText('Hamish Rao');

  await link(page, 'Preview its prices').click();
  await pick(page, 'Add a product', 'Alcohol Swabs');
  await fill(page, { 'Quantity of Alcohol Swabs': '4', 'Voucher code': 'fiveoff' });
  await pick(page, 'Add a product', 'Barrier Repair Cream');
  const priced = section(page, 'What it would pay');
  await expect(priced).toContainText('Not in its agreement.');
  await expect(priced).toContainText('Swab cartons (12.5% off)−$5.00');
  // $40 less $5 and $5, with $12 for delivery and GST on both.
  await expect(priced).toContainText('Total$46.20');
  await expectAccessible(page, 'The price preview');
});
