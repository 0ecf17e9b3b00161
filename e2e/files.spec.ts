import { truncate, writeFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { cameraPhoto, heic, looksOf, photo, video } from '../tests/support/media';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import { button, dialog, goOffline, goOnline, goTo, section, syncStatus, upToDate } from './support/app';
import { discard, serverHolds } from './support/drugbook';
import {
  atPhotos,
  namesOnServer,
  PARTS,
  PHOTOS_PATH,
  pick,
  picker,
  serverFiles,
  startPhotos,
  tiles,
  VIDEO_ITEM,
} from './support/files';
import { expect, test } from './support/test';

const refusals = (page: Page, item = 'Fridge') => section(page, item).getByRole('alert').getByRole('listitem');
const widthOf = (picture: Locator) => picture.evaluate((image: HTMLImageElement) => image.naturalWidth);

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
