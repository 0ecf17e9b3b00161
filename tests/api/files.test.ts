import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { storedFileId } from '#domain/files/public';
import { DAY, MINUTE } from '#domain/kernel/dates';
import { CLINICS } from '#server/demo/network';
import { storedFiles } from '#server/features/files/public';
import { asForm, cameraPhoto, hashOf, heic, LOCATION, looksOf, photo, video } from '../support/media';
import { serverForFile } from '../support/server';
import { ok } from './support/drugbook';
import { postForm, UPLOAD_FILES, uploadFiles, uploadOf } from './support/files';

const server = serverForFile();
const clinicId = CLINICS.surryHills.id;
let nurse, device;

const onDevice = async (login: string) =>
  server.withBearer((await server.as(login, { device: { key: randomUUID(), name: 'Tablet' } })).session.grant);

beforeAll(async () => {
  [nurse, device] = [await server.as('nurse'), await onDevice('nurse')];
});

const linksTo = (id: string) => ok(nurse.get(`/api/v2/files/${id}/links`));
const follow = async (url: string, headers?) => (await server.anonymous.get(url, undefined, headers)).response;
const contentOf = async (id: string) => (await follow((await linksTo(id)).url)).rawPayload;
const countStored = () => server.db.$count(storedFiles);

test('a form’s files are typed by their bytes, stored once, and come back by signed links', async () => {
  const [picture, clip] = [await photo(1, { width: 1200, height: 900 }), video()];
  const { files } = await ok(uploadFiles(nurse, { 'fridge.mp4': picture, 'room.jpg': clip }));
  expect(files).toMatchObject([
    { name: 'fridge.mp4', kind: 'photo', sha256: hashOf(picture), bytes: picture.length },
    { name: 'room.jpg', kind: 'video', bytes: clip.length },
  ]);
  const links = await linksTo(files[0].id);
  const whole = await follow(links.url);
  expect(whole.headers).toMatchObject({ 'content-type': 'image/jpeg', 'cache-control': 'no-store' });
  expect(hashOf(whole.rawPayload)).toBe(hashOf(picture));
  expect(await looksOf((await follow(links.thumbnailUrl)).rawPayload)).toMatchObject({ width: 480, height: 360 });
  expect(await linksTo(files[1].id)).toMatchObject({ thumbnailUrl: null, mediaType: 'video/mp4' });

  const before = await countStored();
  expect((await ok(uploadFiles(nurse, { 'again.jpg': picture }))).files[0].id).toBe(files[0].id);
  expect(await countStored()).toBe(before);
});

test('a camera’s photo is stored upright, and neither it nor a video keeps its location', async () => {
  const [picture, clip] = [await cameraPhoto(400, 300), video(500)];
  expect([(await looksOf(picture)).hasExif, clip.includes(LOCATION)]).toEqual([true, true]);
  const { files } = await ok(uploadFiles(nurse, { 'a.jpg': picture, 'b.mp4': clip }));
  const [keptPicture, keptClip] = [await contentOf(files[0].id), await contentOf(files[1].id)];
  expect(await looksOf(keptPicture)).toEqual({ width: 300, height: 400, hasExif: false, top: 'red', bottom: 'blue' });
  expect([keptClip.includes(LOCATION), keptClip.length]).toEqual([false, clip.length]);
  expect(keptClip.subarray(0, 532)).toEqual(clip.subarray(0, 532));
  expect(files.map(({ sha256 }) => sha256)).toEqual([hashOf(keptPicture), hashOf(keptClip)]);
});

const blank = (width: number, height: number) => sharp({ create: { width, height, channels: 3, background: 'grey' } });

/** A JPEG whose header claims a size. */
async function claiming(side: number) {
  const bytes = await photo(2);
  const frame = bytes.indexOf(Buffer.from([0xff, 0xc0]));
  for (const at of [5, 7]) bytes.writeUInt16BE(side, frame + at);
  return bytes;
}

test.each([
  ['text', async () => Buffer.from('Fridge: all fine'), 422, /not a photo .* or a video/],
  ['an SVG', async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 422, /not a photo/],
  ['nothing', async () => Buffer.alloc(0), 422, /empty/],
  ['half a JPEG', async () => (await photo(3)).subarray(0, 2000), 422, /cut short/],
  ['half a PNG', async () => (await blank(90, 90).png().toBuffer()).subarray(0, -20), 422, /cut short/],
  ['half a video', async () => video(9000).subarray(0, 5000), 422, /cut short/],
  ['a JPEG with no picture', async () => Buffer.from([0xff, 0xd8, 0xff, 0xda, 0, 2, 0xff, 0xd9]), 422, /damaged/],
  ['a HEIC', async () => heic(), 422, /export it as a JPEG/],
  ['101 megapixels', () => claiming(10_050), 413, /100 megapixels/],
  ['a photo of 26 MB', async () => Buffer.concat([await photo(), Buffer.alloc(26 * 2 ** 20)]), 413, /25\sMB/],
])('a form with %s is refused by name, and stores none of its files', async (_, make, status, reason) => {
  const before = await countStored();
  const answer = await uploadFiles(nurse, { 'good.jpg': await photo(4), 'bad.jpg': await make() });
  expect([answer.status, answer.body.fields]).toEqual([status, { 'files.1': expect.stringMatching(reason) }]);
  expect(answer.body.msg).toMatch(/^bad\.jpg: /);
  expect(await countStored()).toBe(before);
});

test('a body that is not the right form is refused with the cause', async () => {
  const file = new File([await photo()], 'a.jpg');
  const { payload, headers } = await asForm({ clinicId, files: file });
  const answers = [
    await nurse.post(UPLOAD_FILES, { clinicId }),
    await nurse.post(UPLOAD_FILES, payload.subarray(0, -300), headers),
    await nurse.post(UPLOAD_FILES, payload, { 'content-type': 'multipart/form-data' }),
    await postForm(nurse, UPLOAD_FILES, { clinicId }),
    await postForm(nurse, UPLOAD_FILES, { clinicId, photo: file }),
    await postForm(nurse, UPLOAD_FILES, { clinicId, files: Array.from({ length: 21 }, () => file) }),
    await postForm(nurse, UPLOAD_FILES, { files: file }),
    await nurse.post('/api/v2/auth/sign-out', payload, headers),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.msg}`)).toEqual([
    '400 Send the body as multipart/form-data.',
    '400 The form is cut short or could not be read. Send it again.',
    '400 The form is cut short or could not be read. Send it again.',
    '422 Attach a file.',
    '422 Send files in the field “files”.',
    '422 Send at most 20 at a time.',
    '422 clinicId: Must be a UUID.',
    '400 Send the body as application/json.',
  ]);
});

test('parts may arrive in any order and twice, and the file exists only once its hash is right', async () => {
  const clip = video(2_500_000, 1);
  const upload = uploadOf(device, clip, 'video');
  const id = storedFileId(upload.about);
  expect(await ok(upload.send(2))).toMatchObject({ nextPart: 0, storedSha256: null });
  expect(await ok(upload.send(0))).toMatchObject({ nextPart: 1 });
  expect(await ok(upload.send(0))).toMatchObject({ nextPart: 1 });
  expect((await upload.send(1, clip.subarray(0, 999))).body.code).toBe('part_cut_short');
  expect((await upload.send(1, Buffer.alloc(1_000_001))).status).toBe(413);
  expect((await upload.send(3, clip.subarray(0, 1))).body.fields).toEqual({
    part: 'This file’s last part is number 2.',
  });
  expect(await ok(upload.check())).toMatchObject({ nextPart: 1 });

  expect((await upload.send(1, Buffer.alloc(1e6))).body.code).toBe('hash_mismatch');
  expect((await nurse.get(`/api/v2/files/${id}/links`)).status).toBe(404);
  expect(await ok(upload.check())).toMatchObject({ nextPart: 0 });

  await Promise.all([0, 1, 2, 2].map((part) => ok(upload.send(part))));
  expect(await ok(upload.check())).toMatchObject({ nextPart: null, storedSha256: hashOf(clip) });
  expect(hashOf(await contentOf(id))).toBe(hashOf(clip));
});

test('an upload past the limit is refused before any of it is sent, and one of the wrong kind when it has been', async () => {
  const tooLong = await uploadOf(device, video(), 'video', { bytes: 251 * 2 ** 20 }).check();
  expect([tooLong.status, tooLong.body.msg]).toEqual([413, expect.stringMatching(/250\sMB/)]);
  expect((await uploadOf(device, video(77), 'photo').send(0)).body.code).toBe('file_type');
});

test('knowing a hash gives another organisation nothing', async () => {
  const picture = await photo(5);
  await ok(uploadOf(device, picture, 'photo').send(0));
  const theirs = uploadOf(await onDevice('clinic'), picture, 'photo', { clinicId: CLINICS.newFarm.id });
  expect(await ok(theirs.check())).toMatchObject({ storedSha256: null, nextPart: 0 });
});

test('a link serves ranges, and stops working when it is altered or a quarter of an hour old', async () => {
  const { files } = await ok(uploadFiles(nurse, { 'room.mp4': video(3000, 2) }));
  const { url } = await linksTo(files[0].id);
  const whole = (await follow(url)).rawPayload;
  const ranged = await follow(url, { range: 'bytes=10-19' });
  expect([ranged.statusCode, ranged.headers['content-range']]).toEqual([206, `bytes 10-19/${whole.length}`]);
  expect(ranged.rawPayload).toEqual(whole.subarray(10, 20));
  expect((await follow(url, { range: 'bytes=-5' })).rawPayload).toEqual(whole.subarray(-5));

  const altered = [url.replace('video%2Fmp4', 'text%2Fhtml'), url.replace('expires=1', 'expires=2'), url.slice(0, -1)];
  for (const address of altered) expect((await follow(address)).statusCode).toBe(404);
  server.advanceClock(14 * MINUTE);
  expect((await follow(url)).statusCode).toBe(200);
  server.advanceClock(2 * MINUTE);
  expect((await follow(url)).json().code).toBe('link_expired');
});

test('the parts of an abandoned upload are swept after two weeks, and stored files are not', async () => {
  const [abandoned, finished] = [uploadOf(device, video(1_500_000, 3), 'video'), uploadOf(device, video(9), 'video')];
  await ok(abandoned.send(0));
  await ok(finished.send(0));
  server.advanceClock(13 * DAY);
  await server.runSchedules();
  expect(await ok(abandoned.check())).toMatchObject({ nextPart: 1 });
  server.advanceClock(2 * DAY);
  await server.runSchedules();
  expect(await ok(abandoned.check())).toMatchObject({ nextPart: 0 });
  nurse = await server.as('nurse');
  expect(hashOf(await contentOf(storedFileId(finished.about)))).toBe(finished.about.sha256);
});
