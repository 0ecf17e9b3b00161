import { readFile } from 'node:fs/promises';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { patchesHidingLocation } from '#domain/files/boxes';
import { checkFile } from '#domain/files/formats';
import { labelOf } from '#domain/files/records';
import { Refusal } from '#domain/kernel/refusal';
import { photo } from '../support/media';

const sourceOf = (bytes: Uint8Array) => ({
  size: bytes.length,
  read: async (start, end) => bytes.subarray(start, end),
});
const check = (bytes: Uint8Array, type: string) => checkFile(sourceOf(bytes), type, ['photo', 'video']);
const sample = (name: string) => readFile(new URL(`../support/samples/${name}`, import.meta.url));
const converted = (format, options?) => async () =>
  sharp(await photo(1, { width: 48, height: 32 }))
    .toFormat(format, options)
    .toBuffer();

/** A JPEG with a whole smaller one inside its header, where a camera puts its thumbnail. */
async function withThumbnail() {
  const [outer, inner] = [await converted('jpeg')(), await photo(2, { width: 8, height: 8 })];
  const segment = Buffer.from([0xff, 0xe1, (inner.length + 2) >> 8, (inner.length + 2) & 0xff]);
  return Buffer.concat([outer.subarray(0, 2), segment, inner, outer.subarray(2)]);
}

const FILES = [
  ['image/jpeg', withThumbnail],
  ['image/jpeg', converted('jpeg', { progressive: true })],
  ['image/png', converted('png')],
  ['image/webp', converted('webp')],
  ['image/avif', converted('avif')],
  ['video/mp4', () => sample('room.mp4')],
  ['video/quicktime', () => sample('room.mov')],
  ['video/webm', () => sample('room.webm')],
] as const;

test.each(FILES)('a whole %s passes, and is refused when cut at any byte', async (type, make) => {
  const bytes = await make();
  expect(await check(bytes, type)).toEqual({ kind: type.startsWith('image') ? 'photo' : 'video', mediaType: type });
  const outcomes = new Set();
  for (let length = 0; length < bytes.length; length += 1)
    outcomes.add(await check(bytes.subarray(0, length), type).catch((error) => error.code ?? error));
  expect([...outcomes]).toEqual(['file_cut_short']);
});

test('a photo may have something after its end, as a phone’s moving photo does', async () => {
  expect((await check(Buffer.concat([await photo(), await sample('room.mp4')]), 'image/jpeg')).kind).toBe('photo');
});

test('any bytes under any type are passed or refused, and nothing else is thrown', async () => {
  const property = fc.asyncProperty(
    fc.uint8Array({ maxLength: 64 }),
    fc.constantFrom(...FILES),
    async (bytes, [type]) => {
      await patchesHidingLocation(sourceOf(bytes));
      return check(bytes, type).then(Boolean, (error) => error instanceof Refusal);
    },
  );
  expect((await fc.check(property, { seed: 7, numRuns: 2000 })).counterexample).toBeNull();
});

test.each(['room.mp4', 'room.mov'])('%s loses its location and stays whole', async (name) => {
  const bytes = await sample(name);
  const states = () => /loci|-33\.8861/.test(bytes.toString('latin1'));
  expect(states()).toBe(true);
  for (const patch of await patchesHidingLocation(sourceOf(bytes))) bytes.set(patch.bytes, patch.at);
  expect([states(), (await check(bytes, 'video/mp4')).kind]).toEqual([false, 'video']);
});

test('a file’s name is trimmed to something that can be stored', () => {
  expect([labelOf(' a\0b.jpg '), labelOf('\n'), labelOf(`${'x'.repeat(199)}😀`)]).toEqual([
    'ab.jpg',
    'Unnamed file',
    'x'.repeat(199),
  ]);
});
