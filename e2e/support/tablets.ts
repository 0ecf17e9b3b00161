import { expect, type Locator, type Page } from '@playwright/test';
import { DEMO_PINS } from '#server/demo/tablets';
import { ACCOUNTS } from '#server/demo/network';
import { button, dialog, field, fill, goTo, onScreen, save, syncStatus, upToDate } from './app';

type Login = keyof typeof DEMO_PINS;

/** Taps the digits on the keypad. */
export async function enterPin(scope: Page | Locator, pin: string) {
  await expect(field(scope, 'PIN')).toHaveValue('');
  for (const digit of pin) await button(scope, digit).click();
}

export const choosePerson = (page: Page, login: Login) =>
  button(page, new RegExp(`^${ACCOUNTS[login].firstName} ${ACCOUNTS[login].lastName}`)).click();

export const lockButton = (page: Page) => button(page, /lock or switch user$/);

export async function lock(page: Page) {
  await lockButton(page).click();
  await onScreen(page, 'unlock');
}

/** From the lock screen. Someone other than the last user lands at home. */
export async function unlock(page: Page, login: Login) {
  await choosePerson(page, login);
  await enterPin(page, DEMO_PINS[login]);
  await expect(lockButton(page)).toHaveAccessibleName(new RegExp(`^${ACCOUNTS[login].firstName}`));
  await expect(syncStatus(page)).toBeVisible();
}

export async function switchUser(page: Page, login: Login) {
  await lock(page);
  await unlock(page, login);
}

/**
 * Pairs a signed-in manager's device with the clinic she has chosen. Each of `people` then unlocks it once, so that
 * their PINs work offline, and the last stays active.
 */
export async function pairTablet(page: Page, people: Login[] = [], idle = '60 minutes') {
  await goTo(page, 'Shared tablets');
  await button(page, 'Pair this device').click();
  const form = dialog(page, 'Pair this device');
  await fill(form, { Name: 'Store room iPad', 'Lock when idle for': idle });
  await save(form);
  for (const login of people) {
    await switchUser(page, login);
    await upToDate(page);
  }
}
