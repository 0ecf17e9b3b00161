import type { Page } from '@playwright/test';
import { button, dialog, fill, goTo, onScreen, save } from './app';

/** Counts a batch on the open sheet. `batch` is as its button reads, such as `Hyalease, batch HY1`, or a pattern for it. */
export async function countBatch(page: Page, batch: string | RegExp, sealed: string, verb = 'Count') {
  const name = typeof batch === 'string' ? `${verb} ${batch}` : new RegExp(`^${verb} ${batch.source}`);
  await button(page, name).first().click();
  const form = dialog(page, 'Count a batch');
  await fill(form, { Sealed: sealed });
  await save(form);
}

export async function startStocktake(page: Page, what: string, { blind = false } = {}) {
  await goTo(page, 'Stocktake');
  await button(page, 'Start a stocktake').click();
  const form = dialog(page, 'Start a stocktake');
  await fill(form, { 'What to count': what });
  await form.getByRole('checkbox').setChecked(blind);
  await save(form);
  await onScreen(page, 'stocktake');
}

export async function finishCounting(page: Page) {
  await button(page, 'Finish counting').click();
  await save(dialog(page, 'Finish counting'));
}
