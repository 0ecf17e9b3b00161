import { truncate, writeFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { cameraPhoto, hashOf, heic, LOCATION, looksOf, noise, photo, video } from '../tests/support/media';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, goOffline, goOnline, goTo, section, syncStatus, upToDate } from './support/app';
import type { Demo } from './support/demo';
import { discard, serverHolds } from './support/drugbook';
import { partsHeld, PHOTOS_PATH, pick, picker, serverFiles, startPhotos, tiles } from './support/files';
import { expect, test } from './support/test';

const PARTS = '/api/v2/uploads/parts';
const VIDEO_ITEM = 'Walk-through';

const refusals = (page: Page, item = 'Fridge') => section(page, item).getByRole('alert').getByRole('listitem');
const unsentFiles = (page: Page) => section(page, 'Your photos and videos').getByRole('listitem');
const namesOnServer = async (demo: Demo) => (await serverFiles(demo)).map(({ name }) => name).toSorted();
const widthOf = (picture: Locator) => picture.evaluate((image: HTMLImageElement) => image.naturalWidth);

async function atPhotos(devices, options = {}): Promise<Page> {
  const page = await devices.signedIn('nurse', options);
  await startPhotos(page);
  return page;
}

test('each bad file is refused at capture with its reason, and the other photos go on', async ({ demo, devices }) => {
  const page = await atPhotos(devices);
  await goOffline(page);
  const whole = await photo(1);
  const vast = sharp({ create: { width: 10_100, height: 10_000, channels: 3, background: 'white' } });
  await pick(page, 'Fridge', [
    ['first.jpg', whole],
    ['notes.jpg', Buffer.from('Order more gloves')],
    ['empty.jpg', Buffer.alloc(0)],
    ['cut.jpg', whole.subarray(0, whole.length - 500)],
    ['clip.jpg', video()],
    ['heavy.jpg', Buffer.concat([whole, Buffer.alloc(25 * 2 ** 20)])],
    ['vast.jpg', await vast.jpeg({ optimiseCoding: false }).toBuffer()],
    ['damaged.jpg', Buffer.concat([whole.subarray(0, 4), Buffer.from([0, 2, 0xff, 0xd9])])],
    ['IMG_1.HEIC', heic()],
    [
      'last.png',
      await sharp(await photo(2))
        .png()
        .toBuffer(),
    ],
  ]);
  await expect(refusals(page)).toHaveText([
    /^notes.jpg: This is not a photo/,
    /^empty.jpg: This file is empty/,
    /^cut.jpg: This photo is cut short/,
    /^clip.jpg: This is not a photo/,
    /^heavy.jpg: A photo may be at most 25\sMB/,
    /^vast.jpg: A photo may be at most 100 megapixels/,
    /^damaged.jpg: This photo is damaged/,
    /^IMG_1.HEIC: This HEIC photo cannot be read here.*export it as a JPEG/,
  ]);
  await app.expectToast(page, 'Not saved Fridge: notes.jpg, empty.jpg');

  await pick(page, VIDEO_ITEM, [
    ['cut.mp4', video().subarray(0, 1500)],
    ['still.mp4', whole],
  ]);
  await expect(refusals(page, VIDEO_ITEM)).toHaveText([/This video is cut short/, /This is not a video/]);
  const long = test.info().outputPath('long.mp4');
  await writeFile(long, video());
  await truncate(long, 250 * 2 ** 20 + 1);
  await picker(page, VIDEO_ITEM).setInputFiles(long);
  await expect(refusals(page, VIDEO_ITEM)).toHaveText([/at most 250\sMB. Record a shorter one/]);

  await expect(tiles(page, 'Fridge')).toHaveCount(2);
  await expect(syncStatus(page)).toHaveText('Offline · 2 unsent');
  await expectAccessible(page, 'refused files');
  await goOnline(page);
  await upToDate(page);
  expect(await namesOnServer(demo)).toEqual(['first.jpg', 'last.png']);
});

/** Runs in the page. As on an iPad, a canvas past the limit draws nothing and reports nothing. */
function limitCanvases() {
  Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
  Object.defineProperty(navigator, 'standalone', { value: true });
  Object.assign(window, { canvasLimit: 4096 * 4096 });
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const draw = Reflect.get(prototype, 'drawImage');
    prototype.drawImage = function (...args) {
      if (this.canvas.width * this.canvas.height <= Reflect.get(window, 'canvasLimit')) Reflect.apply(draw, this, args);
    };
  }
}

test('a rotated 48-megapixel photo on an iPad is stored upright with no location, or else refused', async ({
  demo,
  devices,
}) => {
  const page = await devices.signedIn('nurse', { userAgent: app.SAFARI_ON_IPAD });
  await page.addInitScript(limitCanvases);
  await startPhotos(page);
  const taken = await cameraPhoto(8000, 6000);
  await pick(page, 'Fridge', [['image.jpg', taken]]);
  await expect(tiles(page, 'Fridge')).toHaveCount(1);
  await upToDate(page);
  const [{ bytes }] = await serverFiles(demo);
  expect(await looksOf(bytes)).toEqual({ width: 1920, height: 2560, hasExif: false, top: 'red', bottom: 'blue' });

  // An iPad that is short of memory draws even less.
  await page.evaluate(() => void Object.assign(window, { canvasLimit: 1_000_000 }));
  await pick(page, 'Sharps', [['image.jpg', taken]]);
  await expect(refusals(page, 'Sharps')).toHaveText([/This photo came out blank/]);
  await expect(tiles(page, 'Sharps')).toHaveCount(0);
});

test('a full device says so before a file is called saved, and still takes an entry', async ({ demo, devices }) => {
  const page = await atPhotos(devices);
  await goOffline(page);
  const toasts = (await app.toastsShown(page)).length;

  await page.evaluate(() => void (navigator.storage.estimate = async () => ({ quota: 1e9, usage: 1e9 - 5e6 })));
  await pick(page, 'Fridge', [['image.jpg', await photo()]]);
  await expect(refusals(page)).toHaveText([/This device has no room for this photo/]);

  // Here the estimate is too hopeful, and the write fails after the record has been put in the outbox.
  await page.evaluate(() => {
    navigator.storage.estimate = async () => ({ quota: 1e9, usage: 0 });
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name !== 'uploadParts' || 'roomMade' in window) return Reflect.apply(put, this, args);
      throw new DOMException('The disk is full', 'QuotaExceededError');
    };
  });
  await pick(page, 'Fridge', [['image.jpg', await photo()]]);
  await expect(refusals(page)).toHaveText([/This device is out of storage, so nothing was saved/]);
  expect((await app.toastsShown(page)).slice(toasts).filter((text) => !text.startsWith('Not saved'))).toEqual([]);
  await expect(tiles(page, 'Fridge')).toHaveCount(0);
  await expect(syncStatus(page)).toHaveText('Offline');

  await goTo(page, 'Drugbook');
  await discard(page, '50');
  await page.goBack();
  await page.evaluate(() => void Object.assign(window, { roomMade: true }));
  await pick(page, 'Fridge', [['image.jpg', await photo()]]);
  await goOnline(page);
  await upToDate(page);
  await serverHolds(demo, ['-50']);
  expect(await namesOnServer(demo)).toEqual(['image.jpg']);
});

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
  const sent = paths.filter((path) => path === PARTS || path.endsWith('/sync/push'));
  expect(sent.slice(0, 9)).toEqual(['/api/v2/sync/push', ...taken.map(() => PARTS)]);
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

/** Runs in the page, and gives a real video's bytes. */
async function film(): Promise<number[]> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 160, height: 120 });
  const context = canvas.getContext('2d');
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
  const painting = setInterval(() => context.fillRect(Math.random() * 160, 0, 9, 120), 30);
  const chunks: Blob[] = [];
  await new Promise((stopped) => {
    recorder.addEventListener('stop', stopped);
    recorder.addEventListener('dataavailable', ({ data }) => {
      if (chunks.push(data) > 2 && new Blob(chunks).size > 1000 && recorder.state === 'recording') recorder.stop();
    });
    recorder.start(200);
  });
  clearInterval(painting);
  return [...new Uint8Array(await new Blob(chunks).arrayBuffer())];
}

test('files open from the device while it is offline, and by signed links on a colleague’s', async ({
  demo,
  devices,
}) => {
  const page = await atPhotos(devices);
  const colleague = await devices.signedIn('nurse2');
  const allowParts = demo.intercept(({ url }, reply) => url === PARTS && reply.code(503).send());
  async function expectShown(tab: Page) {
    await expect.poll(() => widthOf(tiles(tab, 'Fridge').locator('img'))).toBeGreaterThan(0);
    await tiles(tab, 'Fridge').click();
    await expect.poll(() => widthOf(dialog(tab, 'Fridge, photo 1').getByAltText('Fridge, photo 1'))).toBe(900);
    await button(dialog(tab), 'Close').click();
    await tiles(tab, VIDEO_ITEM).click();
    await expect(dialog(tab).locator('video')).toHaveJSProperty('videoWidth', 160);
  }

  await goOffline(page);
  await pick(page, 'Fridge', [['image.jpg', await photo(1, { width: 900, height: 600 })]]);
  await pick(page, VIDEO_ITEM, [['room.webm', Buffer.from(await page.evaluate(film))]]);
  await page.reload();
  await expect(page.getByText('On this device')).toHaveCount(2);
  await expectShown(page);
  await expectAccessible(page, 'a video');
  await button(dialog(page), 'Close').click();

  await goOnline(page);
  await colleague.goto(PHOTOS_PATH);
  await expect(colleague.getByText('Not arrived yet')).toHaveCount(2);
  allowParts();
  await upToDate(page);
  await expect(colleague.getByText('Not arrived yet')).toHaveCount(0);
  await expectShown(colleague);
  await expectShown(page);
});
