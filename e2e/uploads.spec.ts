import type { Page } from '@playwright/test';
import { hashOf, LOCATION, noise, photo, video } from '../tests/support/media';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, goOffline, goTo, section, syncStatus, upToDate } from './support/app';
import { discard, serverHolds } from './support/drugbook';
import { atPhotos, namesOnServer, PARTS, partsHeld, pick, serverFiles, startPhotos, VIDEO_ITEM } from './support/files';
import { expect, test } from './support/test';

const PUSH = '/api/v2/sync/push';

const unsentFiles = (page: Page) => section(page, 'Your photos and videos').getByRole('listitem');

test('a cut video shows its progress, resumes after a reload, and no part is sent twice', async ({ demo, devices }) => {
  const page = await atPhotos(devices);
  let [arrived, allowed] = [0, 2];
  demo.intercept((request, reply) => {
    if (request.url !== PARTS) return false;
    if (arrived >= allowed) return (request.socket.destroy(), reply);
    arrived += 1;
    return false;
  });
  const taken = video(4_900_000);
  await pick(page, VIDEO_ITEM, [['room.mp4', taken]]);
  await expect(section(page, VIDEO_ITEM)).toContainText('Sending 40%');

  await page.reload();
  await syncStatus(page).click();
  await expect(unsentFiles(page)).toHaveText([/Walk-through video.*Unsent.*40% sent/]);
  await expect(page.getByRole('progressbar', { name: 'Sending Walk-through video' })).toHaveAttribute('value', '40');
  await expect(syncStatus(page)).toContainText('1 unsent');
  expect([await serverFiles(demo), await partsHeld(page)]).toEqual([[], 5]);
  await expectAccessible(page, 'a video on the sync page');

  allowed = Infinity;
  await button(page, 'Sync now').click();
  await upToDate(page);
  const [{ bytes, sha256 }] = await serverFiles(demo);
  expect([arrived, await partsHeld(page), bytes.length, hashOf(bytes)]).toEqual([5, 0, taken.length, sha256]);
  expect([bytes.includes(noise(4_900_000)), bytes.includes(LOCATION)]).toEqual([true, false]);
});

test('a lock that is never released delays a photo, and does not strand it', async ({ demo, devices }) => {
  const page = await atPhotos(devices);
  await page.evaluate(
    () => new Promise((held) => void navigator.locks.request('uploads', () => new Promise(held)).catch(() => {})),
  );
  await pick(page, 'Fridge', [['image.jpg', await photo()]]);
  await expect.poll(() => namesOnServer(demo), { timeout: 200_000 }).toEqual(['image.jpg']);
});

test('photos with one name leave by Background Sync with every tab closed, after a later entry', async ({
  demo,
  devices,
}) => {
  const context = await (await devices.restartable())();
  const page = await context.newPage();
  await page.goto('/login');
  await app.signIn(page, 'nurse');
  await upToDate(page);
  await app.installed(page);
  await startPhotos(page);
  const reportedUnsent = async () =>
    (await demo.get('/api/v2/devices')).items.reduce((sum, { unsent }) => sum + unsent, 0);
  const before = await reportedUnsent();
  await goOffline(page);
  const taken = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => photo(seed)));
  await pick(
    page,
    'Fridge',
    taken.map((bytes) => ['image.jpg', bytes]),
  );
  await goTo(page, 'Drugbook');
  await discard(page, '50');
  await expect(syncStatus(page)).toHaveText('Offline · 9 unsent');
  await page.close();

  const paths: string[] = [];
  demo.intercept(({ url }) => (paths.push(url), false));
  await context.setOffline(false);
  await expect.poll(async () => new Set((await serverFiles(demo)).map(({ sha256 }) => sha256)).size).toBe(8);
  await serverHolds(demo, ['-50']);
  const sent = paths.filter((path) => path === PARTS || path === PUSH);
  // The entry and the photos' records go in a push each before any photo. A push may be repeated, and a photo is not.
  expect(sent.indexOf(PARTS)).toBeGreaterThanOrEqual(2);
  expect(sent.filter((path) => path === PARTS)).toHaveLength(taken.length);
  await expect.poll(reportedUnsent).toBe(before);
  expect(context.pages().map((tab) => tab.url())).toEqual(['about:blank']);
});

test('a photo that a proxy refuses is kept and shown with its remedy, and the rest go on', async ({
  demo,
  devices,
}) => {
  const page = await atPhotos(devices);
  const raiseLimit = demo.intercept(
    ({ url, headers }, reply) =>
      url === PARTS &&
      Number(headers['content-length']) > 20_000 &&
      reply.code(413).type('text/html').send('Too large'),
  );
  const large = { width: 2000, height: 1500 };
  await pick(page, 'Fridge', [
    ['kept.jpg', await photo(1, large)],
    ['deleted.jpg', await photo(2, large)],
    ['small.jpg', await photo(3)],
  ]);
  await expect(syncStatus(page)).toHaveText('Needs a look · 2 unsent · 2 refused');
  await expect(section(page, 'Fridge').getByText('Refused: see Sync')).toHaveCount(2);
  await syncStatus(page).click();
  await expect(unsentFiles(page)).toHaveText([/Refused.*kept.jpg.*too large. It is kept here/, /deleted.jpg/]);
  expect(await namesOnServer(demo)).toEqual(['small.jpg']);

  await button(unsentFiles(page).last(), 'Delete this copy').click();
  await expectAccessible(page, 'deleting a refused photo');
  await button(dialog(page, 'Delete this photo?'), 'Delete').click();
  await expect(unsentFiles(page)).toHaveCount(1);
  raiseLimit();
  await button(page, 'Try again').click();
  await upToDate(page);
  expect([await namesOnServer(demo), await partsHeld(page)]).toEqual([['kept.jpg', 'small.jpg'], 0]);
});
