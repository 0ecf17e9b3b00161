import { expectAccessible } from './support/accessibility';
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
  save,
  section,
} from './support/app';
import { addChart, addPatient } from './support/chart';
import { DESKTOP, expect, test } from './support/test';

test('what the organisation switches off or adds reaches an open chart', async ({ devices, demo }) => {
  const chart = await addChart(demo, await addPatient(demo));
  const tablet = await devices.signedIn('nurse');
  await tablet.goto(`${chart.path}?step=doses`);
  await button(section(tablet, 'Site map'), /^Lips(:|$)/).click();
  const medicines = field(dialog(tablet), 'Medicine');
  await expect(medicines).toContainText('Silkara Boost');

  const page = await devices.signedIn('orgowner', DESKTOP);
  await goTo(page, 'Products and areas');
  await link(page, 'Whole organisation').click();
  await onScreen(page, 'offered-products');
  const booster = page.getByRole('checkbox', { name: 'Silkara Boost' });
  await booster.click();
  await expect(booster).not.toBeChecked();
  await link(page, 'Banksia Surry Hills').click();
  await expect(booster).toBeDisabled();
  await expectAccessible(page, 'Products offered');
  await button(page, 'Areas for Dewline Contour').click();
  await field(dialog(page), 'Lips').check();
  await save(dialog(page));
  await expect(medicines).toContainText('Dewline Contour');
  await expect(medicines).not.toContainText('Silkara Boost');

  await link(page, 'Treatment areas').click();
  await button(page, 'Add a custom area').click();
  await fill(dialog(page), { Name: 'Scalp' });
  await save(dialog(page));
  await expect(page.getByRole('checkbox', { name: 'Scalp' })).toBeChecked();
  await expectAccessible(page, 'Treatment areas');
  await button(page, 'Archive Scalp').click();
  await expect(page.getByRole('checkbox', { name: 'Scalp' })).toHaveCount(0);
});

test('the second of two people to save a product is told, and neither’s typing is lost', async ({ devices }) => {
  const [first, second] = [await devices.signedIn('orgowner', DESKTOP), await devices.signedIn('nurse', DESKTOP)];
  for (const page of [first, second]) {
    await goTo(page, 'Products and areas');
    await link(page, 'Custom products').click();
    await link(page, 'Edit Numbwell Cream').click();
    await onScreen(page, 'custom-product');
  }
  await fill(second, { Form: 'Ointment', 'Usual largest dose': '4' });
  await goOffline(second);
  await button(second, 'Save product').click();
  await expect(second.getByRole('alert')).toContainText('Network Error');
  await fill(first, { Brand: 'Numbwell Forte', Form: 'Gel' });
  await button(first, 'Save product').click();
  await onScreen(first, 'custom-products');
  await expectAccessible(first, 'Custom products');

  await goOnline(second);
  await button(second, 'Save product').click();
  await expect(second.getByRole('alert')).toContainText('Someone else has changed this product');
  await expect(second.getByText('You would replace: “Gel”')).toBeVisible();
  await expectAccessible(second, 'A stale product');
  await button(second, 'Save product').click();
  await link(second, 'Edit Numbwell Cream').click();
  for (const [label, value] of Object.entries({
    Brand: 'Numbwell Forte',
    Form: 'Ointment',
    'Usual largest dose': '4',
  }))
    await expect(field(second, label)).toHaveValue(value);
});

test('the platform adds a treatment type, an area, a family, a product and a questionnaire', async ({ devices }) => {
  const page = await devices.signedIn('superadmin', DESKTOP);
  await goTo(page, 'Catalogue');
  await link(page, 'Treatment types').click();
  await link(page, 'Add a treatment type').click();
  await fill(page, { Name: 'Collagen stimulator', 'Weeks until it is usually repeated': '6' });
  await choose(page, 'Other');
  await button(page, 'Save treatment type').click();
  await expect(page.getByRole('row', { name: /Collagen stimulator/ })).toContainText('6 weeks');
  await expectAccessible(page, 'Treatment types');

  await goTo(page, 'Catalogue');
  await link(page, 'Applicable areas').click();
  await link(page, 'Add an area').click();
  await fill(page, { Name: 'Ankle' });
  await button(page, 'Save area').click();
  await expect(page.getByRole('row', { name: /Ankle/ })).toContainText('In the list only');

  await goTo(page, 'Catalogue');
  await link(page, 'Families').click();
  await button(page, 'Add a product family').click();
  await fill(dialog(page), { Name: 'Biostimulators' });
  await save(dialog(page));
  await link(page, 'Add a product').click();
  await onScreen(page, 'catalogue-product-add');
  await fill(page, { Name: 'Collavia', Strength: '150 mg', Form: 'Powder', Schedule: 'S4', Unit: 'mL' });
  await fill(page, { 'Treatment type': 'Collagen stimulator', Family: 'Biostimulators' });
  await field(page, 'Ankle').check();
  await button(page, 'Save product').click();
  await expect(page.getByRole('alert')).toContainText('Enter the active ingredient.');
  await fill(page, { 'Active ingredient': 'Poly-L-lactic acid' });
  await button(page, 'Save product').click();
  await expect(page.getByRole('row', { name: /Collavia/ })).toContainText(/Collagen stimulator.*Biostimulators\s*1/);
  await expectAccessible(page, 'The catalogue');

  await goTo(page, 'Questionnaires');
  await link(page, 'New questionnaire').click();
  await fill(page, { Name: 'Before collagen', For: 'Collagen stimulator' });
  await button(page, 'Create form').click();
  await link(page, 'Add a question').click();
  await fill(page, { Wording: 'Do you form keloid scars?' });
  await button(page, 'Save question').click();
  await expect(page.getByRole('list', { name: 'Questions' })).toContainText('keloid');
  await goTo(page, 'Questionnaires');
  await expect(section(page, 'By treatment')).toContainText(/Collagen stimulator\s*Before collagen/);
  await expectAccessible(page, 'Questionnaires');

  await goTo(page, 'Aftercare');
  await expect(link(page, 'Edit Anti-wrinkle injections')).toBeVisible();
});
