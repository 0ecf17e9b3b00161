import type { Page } from '@playwright/test';
import { THUMBNAILS_PER_CALL } from '#domain/store/public';
import { BRANDS, CATEGORIES, PRODUCTS } from '#server/demo/store';
import { photo } from '../tests/support/media';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import {
  button,
  choose,
  dialog,
  field,
  fill,
  goOffline,
  goTo,
  link,
  onScreen,
  save,
  section,
  stored,
} from './support/app';
import { DESKTOP, expect, test } from './support/test';

const listed = (page: Page) => section(page, 'Products').getByRole('heading', { level: 3 });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

test('a shared link opens after sign-in, and offline the shop is browsed, searched and bought from, with its pictures', async ({
  devices,
}) => {
  const page = await devices.blank();
  await page.goto(`/p/${PRODUCTS.aurelox.id}`);
  await expect(page).toHaveURL(/\/login\?to=/);
  await expect(page.locator('body')).not.toContainText('Aurelox');
  await app.signIn(page, 'nurse');
  await expect(heading(page)).toHaveText('Aurelox 100');
  await expect(section(page, 'Price')).toContainText('List price');
  await expectAccessible(page, 'product');
  await app.installed(page);
  await expect.poll(async () => (await stored(page, 'thumbnails')).length).toBeGreaterThan(THUMBNAILS_PER_CALL);

  await goOffline(page);
  await page.goto('/nurse/shop');
  await onScreen(page, 'shop');
  await expect(page.getByText('Cold-chain orders leave')).toBeVisible();
  await expect(page.getByText('Warehouse stocktake')).toHaveCount(0);
  await expectAccessible(page, 'shop');
  await link(page, 'See the collection').click();
  await expect(page).toHaveURL(/shop\/fresh-life$/);
  await expect(section(page, 'The first three days').locator('img')).toHaveCount(4);

  await field(page, 'Search products').fill('canulas');
  await button(page, 'Search').click();
  await expect(page.getByText('2 products with a spelling close to “canulas”')).toBeVisible();
  await fill(page, { 'Sort by': 'Highest price' });
  await expect(listed(page)).toHaveText(['Finepoint Micro Cannulas 27G', 'Finepoint Glide Cannulas']);
  await expectAccessible(page, 'search');
  await link(page, 'Finepoint Glide Cannulas').click();
  await choose(page, /22G/);
  await button(page, 'Add to cart: Finepoint Glide Cannulas, 22G × 70 mm').click();
  await app.expectToast(page, 'Added to the cart');
  await expect(button(page, 'Ask about this product')).toBeDisabled();
  await link(page, 'Back to the search').click();
  await expect(listed(page).first()).toHaveText('Finepoint Micro Cannulas 27G');

  await page.goto(`/c/${CATEGORIES.needles.id}`);
  await expect(listed(page)).toHaveCount(3);
  await field(page, 'In stock').click();
  await expect(listed(page)).toHaveText(['Finepoint Ultra-thin Needles', 'Drawing-up Needles 18G']);
  await page.goto(`/b/${BRANDS.dewline.id}?brandSlug=dewline`);
  await expect(page).toHaveURL(/\/nurse\/shop\/brands\/dewline$/);
  await expect(page.getByText('One gel family')).toBeVisible();
  await page.goto('/nurse/shop/promotions#products');
  await expect.poll(async () => Math.round(Number((await section(page, 'Products').boundingBox())?.y))).toBe(200);
  await expectAccessible(page, 'promotions');

  await page.goto('/nurse/shop');
  await button(page, /^Order again/)
    .first()
    .click();
  await app.expectToast(page, 'in the cart');
  await button(await app.openMenu(page), 'Sign out').click();
  await button(dialog(page, 'Sign out with unsent work?'), 'Sign out').click();
  await expect(page).toHaveURL(/\/login/);
  expect(await stored(page, 'thumbnails')).toEqual([]);
});

test('a page and an alert made in the back office reach a tablet, and a second editor keeps her typing', async ({
  devices,
}) => {
  const desk = await devices.signedIn('superadmin', DESKTOP);
  await goTo(desk, 'Shop pages');
  await button(desk, 'New collection').click();
  await fill(dialog(desk), { Title: 'Winter skin', Address: 'winter-skin' });
  await save(dialog(desk));
  await button(desk, 'Products').click();
  await fill(desk, { Heading: 'For dry skin', Products: 'barrier' });
  await button(desk, /^Barrier Repair Cream/).click();
  await expect(section(desk, 'Preview')).toContainText('Barrier Repair Cream');
  await button(desk, 'Banner').click();
  await field(desk, 'Add a picture: file').setInputFiles({
    name: 'snow.jpg',
    mimeType: 'image/jpeg',
    buffer: await photo(),
  });
  await expect(button(desk, 'Remove picture')).toBeVisible();
  await button(desk, 'Save page').click();
  await expect(field(desk, 'Heading')).toHaveAttribute('aria-invalid', 'true');
  await fill(desk, { Heading: 'The cold months' });
  await expectAccessible(desk, 'page editor');
  await button(desk, 'Move up: The cold months').click();
  await expect(section(desk, 'Preview').locator('h2')).toHaveText(['Preview', 'The cold months', 'For dry skin']);

  const other = await desk.context().newPage();
  await other.goto(desk.url());
  await fill(other, { Title: 'Their title' });
  await button(other, 'Save page').click();
  await app.expectToast(other, 'Page saved');
  await other.close();
  await button(desk, 'Save page').click();
  await expect(desk.getByRole('alert')).toContainText('Someone else has changed this page');
  await button(desk, 'Replace theirs with mine').click();
  await app.expectToast(desk, 'Page saved');

  await goTo(desk, 'Store alerts');
  await link(desk, 'New alert').click();
  await choose(desk, 'A product');
  await fill(desk, { Title: 'New formula', Product: 'barrier', Starts: '2027-03-01T09:00', Ends: '2027-02-01T09:00' });
  await button(desk, /^Barrier Repair Cream/).click();
  await expect(section(desk, 'Preview')).toContainText('New formula');
  await button(desk, 'Save alert').click();
  await expect(field(desk, 'Ends')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(desk, 'alert editor');
  await fill(desk, { Ends: '2027-04-01T09:00' });
  await button(desk, 'Save alert').click();
  await onScreen(desk, 'store-alerts');
  await link(desk, 'Preview New formula').click();
  await expect(section(desk, 'Preview')).toContainText(/New formula.*Nightjar/);

  const tablet = await devices.signedIn('nurse');
  await goTo(tablet, 'Products');
  await link(tablet, 'Winter skin').click();
  await expect(section(tablet, 'The cold months').locator('img')).toBeVisible();
  await link(tablet, 'Barrier Repair Cream').click();
  await expect(tablet.getByText('New formula')).toBeVisible();
  await button(tablet, 'Ask about this product').click();
  await fill(dialog(tablet), { 'Your question': 'What has changed?' });
  await save(dialog(tablet));

  await goTo(desk, 'Enquiries');
  await button(desk, 'Answer about Barrier Repair Cream').click();
  await fill(dialog(desk), { Answer: 'It has no fragrance now.' });
  await save(dialog(desk));
  await tablet.reload();
  await expect(section(tablet, 'Questions')).toContainText('It has no fragrance now.');

  await button(tablet, 'Remove from this clinic’s shop').click();
  await button(tablet, 'Bring back Barrier Repair Cream').click();
  await expect(button(tablet, 'Bring back Barrier Repair Cream')).toHaveCount(0);
});
