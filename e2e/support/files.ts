import { expect, type Page } from '@playwright/test';
import { storedFileId } from '#domain/files/records';
import { CLINICS } from '#server/demo/network';
import { button, onScreen, section, upToDate } from './app';
import type { Demo } from './demo';

const clinicId = CLINICS.surryHills.id;

export const PARTS = '/api/v2/uploads/parts';
export const VIDEO_ITEM = 'Walk-through';
export const PHOTOS_PATH = `/nurse/compliance/${clinicId}/upload?period=2027-03`;

/** Starts the current period as a signed-in nurse, and stays on its photos. */
export async function startPhotos(page: Page) {
  await page.goto(PHOTOS_PATH);
  await button(page, 'Start March 2027').click();
  await expect(section(page, 'Fridge')).toBeVisible();
  await onScreen(page, 'compliance-photos');
  await upToDate(page);
}

export async function atPhotos(devices): Promise<Page> {
  const page = await devices.signedIn('nurse');
  await startPhotos(page);
  return page;
}

export const picker = (page: Page, item: string) => section(page, item).getByLabel(/^Choose (photos|videos)/);

/** Chooses files for a checklist item, and waits until each is saved or refused. Each is its name and bytes. */
export async function pick(page: Page, item: string, files: [string, Buffer][]) {
  await picker(page, item).setInputFiles(files.map(([name, buffer]) => ({ name, buffer, mimeType: 'image/jpeg' })));
  await expect(section(page, item).locator('[aria-busy="true"]')).toHaveCount(0);
}

export const tiles = (page: Page, item: string) => section(page, item).getByRole('button', { name: /^Open / });

/** The files of the current period that the server has confirmed, each with its stored bytes. */
export async function serverFiles(demo: Demo) {
  const { items } = await demo.get(`/api/v1/monthlyCompliance/${clinicId}/details`, { period: '2027-03' });
  const confirmed = items.flatMap(({ files }) => files).filter((file) => file.confirmed);
  return Promise.all(
    confirmed.map(async ({ name, sha256 }) => {
      const { url } = await demo.get(
        `/api/v2/files/${storedFileId({ clinicId, purpose: 'compliance', sha256 })}/links`,
      );
      return { name, sha256, bytes: Buffer.from(await (await fetch(demo.origin + url)).arrayBuffer()) };
    }),
  );
}

export const namesOnServer = async (demo: Demo) => (await serverFiles(demo)).map(({ name }) => String(name)).toSorted();

/** How many parts of files the device still holds. */
export const partsHeld = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const opening = indexedDB.open('ampoule');
        opening.addEventListener('success', () => {
          const counting = opening.result.transaction('uploadParts').objectStore('uploadParts').count();
          counting.addEventListener('success', () => resolve(counting.result));
          opening.result.close();
        });
      }),
  );
