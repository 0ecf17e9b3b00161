import type { Locator, Page } from '@playwright/test';
import { field } from './app';

/** Chooses a record in one of the back office's pickers. */
export async function pick(scope: Page | Locator, label: string, name: string) {
  await field(scope, label).fill(name);
  await field(scope, `Matches for ${label}`).getByRole('button').filter({ hasText: name }).first().click();
}
