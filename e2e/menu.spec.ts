import { link, onScreen, openMenu } from './support/app';
import { DESKTOP, expect, TABLET, test } from './support/test';

test('the menu and the bottom bar mark the current screen, or the one that it belongs under', async ({ devices }) => {
  const page = await devices.signedIn('nurse', DESKTOP);
  const menu = await openMenu(page);
  const marked = menu.locator('[aria-current]');
  await link(menu, 'Stocktake').click();
  await onScreen(page, 'stocktakes');
  await expect(marked).toHaveText(['Stocktake']);
  await expect(marked).toHaveAttribute('aria-current', 'page');

  await page.getByRole('main').locator('a[href^="/nurse/stocktake/"]').first().click();
  await onScreen(page, 'stocktake');
  await expect(marked).toHaveText(['Stocktake']);
  await expect(marked).toHaveAttribute('aria-current', 'true');

  await page.setViewportSize(TABLET.viewport);
  await expect(page.getByRole('navigation', { name: 'Floor tasks' }).locator('[aria-current]')).toHaveText([
    'Stocktake',
  ]);
});
