import { expect, type Page } from '@playwright/test';
import { photo } from '../../tests/support/media';
import { button, dialog, field, link, onScreen } from './app';
import { tiles } from './files';

const STEPS = {
  Photos: 'compliance-photos',
  Stocktake: 'compliance-stocktake',
  Booking: 'compliance-booking',
  Submission: 'compliance-summary',
};

export const stepLink = (page: Page, step: keyof typeof STEPS) =>
  link(page.getByRole('navigation', { name: 'Steps' }), new RegExp(`^${step}`));

export async function openStep(page: Page, step: keyof typeof STEPS) {
  await stepLink(page, step).click();
  await onScreen(page, STEPS[step]);
}

let taken = 0;

/** Takes one new photo for a checklist item. An iPad's camera gives every photo the same name. */
export async function takePhoto(page: Page, item: string) {
  const camera = field(page, `Take photo: ${item}`);
  await expect(camera).toBeAttached();
  const before = await tiles(page, item).count();
  const buffer = await photo((taken += 1), { width: 1200, height: 900 });
  await camera.setInputFiles({ name: 'image.jpg', mimeType: 'image/jpeg', buffer });
  await expect(tiles(page, item)).toHaveCount(before + 1);
}

/** Waits until this many thumbnails on the page have really been decoded. */
export const expectPictures = (page: Page, count: number) =>
  expect
    .poll(() =>
      page
        .locator('main img')
        .evaluateAll((images: HTMLImageElement[]) => images.filter(({ naturalWidth }) => naturalWidth > 0).length),
    )
    .toBe(count);

/** Presses a dialog's button, and waits for the dialog to close. */
export async function confirm(page: Page, action: string) {
  await button(dialog(page), action).click();
  await expect(dialog(page)).toBeHidden();
}
