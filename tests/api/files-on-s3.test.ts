import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { storedFileId } from '#domain/files/public';
import { MINUTE } from '#domain/kernel/dates';
import { readSettings } from '#server/platform/settings';
import { hashOf, looksOf, photo, video } from '../support/media';
import { startS3 } from '../support/s3-stand-in';
import { startServer } from '../support/start-server';
import { ok } from './support/drugbook';
import { uploadFiles, uploadOf } from './support/files';

let s3, server, nurse, device;

beforeAll(async () => {
  s3 = await startS3();
  server = await startServer({ settings: readSettings({ LOG_LEVEL: 'silent', ...s3.settings }) });
  nurse = await server.as('nurse', { device: { key: randomUUID(), name: 'Tablet' } });
  device = server.withBearer(nurse.session.grant);
});

afterAll(async () => {
  await server.stop();
  s3.stop();
});

const bytesAt = async (url: string) => Buffer.from(await (await fetch(url)).arrayBuffer());

test('a photo goes to the bucket, and only a fresh signed link fetches it', async () => {
  const picture = await photo(1, { width: 960, height: 480 });
  const { files } = await ok(uploadFiles(nurse, { 'fridge.jpg': picture }));
  const { response, data: links } = await nurse.get(`/api/v2/files/${files[0].id}/links`);
  expect(new URL(links.url).origin).toBe(s3.origin);
  expect(response.headers['content-security-policy']).toContain(`img-src 'self' data: blob: ${s3.origin};`);
  expect(hashOf(await bytesAt(links.url))).toBe(hashOf(picture));
  expect((await fetch(links.url)).headers.get('content-type')).toBe('image/jpeg');
  expect(await looksOf(await bytesAt(links.thumbnailUrl))).toMatchObject({ width: 480, height: 240 });

  expect((await fetch(links.url.split('?')[0])).status).toBe(403);
  s3.skew = 16 * MINUTE;
  expect((await fetch(links.url)).status).toBe(403);
  s3.skew = 0;
});

test('a video’s parts wait in the bucket through an outage, and are gone once it is whole', async () => {
  const clip = video(3_200_000);
  const upload = uploadOf(device, clip, 'video');
  for (const part of [0, 1, 2]) await ok(upload.send(part));
  s3.refusing = true;
  expect(await upload.send(3)).toMatchObject({ status: 503, body: { msg: expect.stringContaining('file store') } });
  s3.refusing = false;
  expect(await ok(upload.check())).toMatchObject({ nextPart: 3 });
  expect(await ok(upload.send(3))).toMatchObject({ storedSha256: hashOf(clip) });

  const { url } = await ok(nurse.get(`/api/v2/files/${storedFileId(upload.about)}/links`));
  expect(hashOf(await bytesAt(url))).toBe(hashOf(clip));
  expect([...s3.objects.keys()].filter((key) => key.startsWith('parts/'))).toEqual([]);
});
