import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';

type Scope = Page | Locator;

export const SAFARI_ON_IPAD =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15';

export const button = (scope: Scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
export const link = (scope: Scope, name: string | RegExp) => scope.getByRole('link', { name, exact: true });
export const field = (scope: Scope, label: string) => scope.getByLabel(label, { exact: true });
export const dialog = (page: Page, name?: string) => page.getByRole('dialog', { name, exact: true });
export const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const syncStatus = (page: Page) => field(page, 'Sync status');

/** Every row of one of the device's stores. */
export const stored = (page: Page, store: string) =>
  page.evaluate(
    (name) =>
      new Promise<Record<string, unknown>[]>((resolve) => {
        const opening = indexedDB.open('ampoule');
        opening.addEventListener('success', () => {
          const rows = opening.result.transaction(name).objectStore(name).getAll();
          rows.addEventListener('success', () => resolve(rows.result));
          opening.result.close();
        });
      }),
    store,
  );

const holdsUnsent = async (page: Page) =>
  (await stored(page, 'outbox')).some(({ state, quiet }) => state === 'unsent' && !quiet);

/** The status can still be the one from before a save that has only just finished, so the outbox is asked too. */
export async function upToDate(page: Page) {
  await expect(syncStatus(page)).toHaveText('Up to date');
  await expect.poll(() => holdsUnsent(page).catch(() => true)).toBe(false);
  await expect(syncStatus(page)).toHaveText('Up to date');
}

/** Runs in every page. A toast goes after a few seconds, which a busy machine can miss, so each is noted down. */
export function noteToasts() {
  const toasts: string[] = [];
  Object.assign(window, { toasts });
  new MutationObserver(() => {
    const text = document.querySelector('output[aria-label="Messages"]')?.textContent;
    if (text && text !== toasts.at(-1)) toasts.push(text);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

export const toastsShown = (page: Page) => page.evaluate((): string[] => Reflect.get(window, 'toasts'));

export const expectToast = (page: Page, text: string) =>
  expect.poll(async () => (await toastsShown(page)).at(-1) ?? '').toContain(text);

/** The address changes first, and the page is drawn for it later. */
const drawnForAddress = () =>
  [undefined, history.state?.key ?? 'default'].includes(document.querySelector('main')?.dataset.visit);

/** Waits until the named screen is shown and nothing is loading. */
export async function onScreen(page: Page, name: string | RegExp) {
  await expect(page.getByRole('main')).toHaveAttribute('data-screen', name);
  await expect.poll(() => page.evaluate(drawnForAddress).catch(() => false)).toBe(true);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

/** Waits until the service worker has stored the floor screens and taken charge of the page. */
export const installed = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

/** Fills text fields and chooses from lists, by their labels. It waits out the pause before a search is applied. */
export async function fill(scope: Scope, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    const control = field(scope, label);
    const type = await control.evaluate((element) => element.type);
    if (type === 'select-one') await control.selectOption({ label: value });
    else await control.fill(value);
    if (type === 'search') await expect(control.and(scope.locator('[aria-busy="true"]'))).toHaveCount(0);
  }
}

export const choose = (scope: Scope, name: string | RegExp) => scope.getByRole('radio', { name }).check();

/** Submits a dialog's form, and waits for it to close. */
export async function save(form: Locator) {
  await form.locator('button[type="submit"]').click();
  await expect(form).toBeHidden();
}

/** Submits a dialog's form, expects a warning, and saves in spite of it. */
export async function saveDespite(form: Locator, warning: string) {
  await form.locator('button[type="submit"]').click();
  await expect(form.getByRole('alert')).toContainText(warning);
  await button(form, 'It is correct, save it').click();
  await expect(form).toBeHidden();
}

/** A row of Today. */
export const task = (page: Page, title: string | RegExp) =>
  page.getByRole('list', { name: 'Tasks' }).getByRole('link').filter({ hasText: title });

export async function signIn(page: Page, login: string, password = 'Demo-clinic-1') {
  await fill(page, { Email: `${login}@demo.example`, Password: password });
  await button(page, 'Sign in').click();
}

/** The menu, opened from the bottom bar where the screen is too narrow to show it always. */
export async function openMenu(page: Page) {
  if (Number(page.viewportSize()?.width) >= 992) return page.getByRole('complementary', { name: 'Menu' });
  await button(page, 'Menu').click();
  return dialog(page, 'Menu');
}

export const goTo = async (page: Page, item: string) => link(await openMenu(page), item).click();

export async function switchClinic(page: Page, name: string) {
  await fill(page.getByRole('banner'), { Clinic: name });
  await expect(field(page.getByRole('banner'), 'Clinic').locator('option:checked')).toHaveText(name);
  await upToDate(page);
}

export async function goOffline(page: Page) {
  await page.context().setOffline(true);
  await expect(syncStatus(page)).toContainText('Offline');
}

export const goOnline = (page: Page) => page.context().setOffline(false);

export async function download(page: Page, trigger: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
