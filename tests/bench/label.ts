import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import sharp, { type Sharp } from 'sharp';
import { prepareZXingModule, readBarcodes, writeBarcode } from 'zxing-wasm/full';
import { noise } from '../support/media';

// A made-up photo of a shelf 30 cm across, with a label on it, and a reader for that label.

const [WIDTH, HEIGHT] = [4032, 3024];
const PIXELS_PER_MM = WIDTH / 300;
const LABEL = { left: 1711, top: 1293, width: 900, height: 220 };

/** Six-point print, whose capitals are 1.5 mm tall. */
const FONT_SIZE = Math.round(((6 * 25.4) / 72) * PIXELS_PER_MM);
const CELL = { width: 20, height: 32 };
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const CHARACTERS = 30;
const TEXT = { left: 40, top: 90 };

/** A DataMatrix with dots of 0.3 mm. */
const DOT = Math.round(0.3 * PIXELS_PER_MM);
const CODE = { left: 700, top: 50 };

const raw = (width: number, height: number, channels: 1 | 3) => ({ raw: { width, height, channels } });

function print(characters: string[]): Buffer {
  const glyphs = characters.map((one, at) => `<text x="${(at + 0.5) * CELL.width}" y="26">${one}</text>`).join('');
  const font = `font-family="monospace" font-size="${FONT_SIZE}" text-anchor="middle"`;
  return Buffer.from(`<svg width="${characters.length * CELL.width}" height="${CELL.height}" ${font}>${glyphs}</svg>`);
}

async function loadCodec() {
  const wasm = await readFile(fileURLToPath(import.meta.resolve('zxing-wasm/full/zxing_full.wasm')));
  await prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer }, fireImmediately: true });
}
let codec: Promise<void> | undefined;

async function labelOf(text: string): Promise<Buffer> {
  await (codec ??= loadCodec());
  const { symbol } = await writeBarcode(text, { format: 'DataMatrix', options: 'forceSquare' });
  const code = sharp(symbol.data, raw(symbol.width, symbol.height, 1)).resize(symbol.width * DOT, null, {
    kernel: 'nearest',
  });
  return sharp({ create: { ...LABEL, channels: 3, background: 'white' } })
    .composite([
      { input: print(text.split('')), ...TEXT },
      { input: await code.png().toBuffer(), ...CODE },
    ])
    .png()
    .toBuffer();
}

/** Detail at every scale and a sensor's grain, which are what make a real photo hard to compress. */
export async function shelfPhoto(seed: number): Promise<{ photo: Buffer; text: string }> {
  const text = [...noise(CHARACTERS, seed)].map((byte) => ALPHABET[byte % ALPHABET.length]).join('');
  const size = WIDTH * HEIGHT * 3;
  const shelf = new Uint8ClampedArray(size).fill(128);
  for (const [grain, strength] of [
    [504, 0.6],
    [84, 0.3],
    [21, 0.2],
    [6, 0.15],
  ]) {
    const [width, height, channels] = [WIDTH / grain, HEIGHT / grain, grain > 50 ? 3 : 1] as const;
    const layer = await sharp(noise(width * height * channels, seed + grain), raw(width, height, channels))
      .resize(WIDTH, HEIGHT)
      .raw()
      .toBuffer();
    for (let at = 0; at < size; at += 1) shelf[at] += (layer[at] - 128) * strength;
  }
  // Grey ink on off-white paper, through a lens that is not quite sharp.
  const label = await sharp(await labelOf(text))
    .removeAlpha()
    .blur(0.8)
    .linear(0.7, 45)
    .png()
    .toBuffer();
  const scene = await sharp(shelf, raw(WIDTH, HEIGHT, 3))
    .composite([{ input: label, left: LABEL.left, top: LABEL.top }])
    .removeAlpha()
    .raw()
    .toBuffer();
  const grain = noise(size, seed);
  const seen = new Uint8ClampedArray(size);
  for (let at = 0; at < size; at += 1) seen[at] = scene[at] + (grain[at] - 128) / 12;
  return {
    text,
    photo: await sharp(seen, raw(WIDTH, HEIGHT, 3))
      .jpeg({ quality: 92 })
      .toBuffer(),
  };
}

/** Each character's pixels, scaled so that the product of two is their correlation. */
async function cellsOf(line: Sharp, count: number): Promise<number[][]> {
  const pixels = await line.flatten({ background: 'white' }).greyscale().raw().toBuffer();
  return Array.from({ length: count }, (_, column) => {
    const cell = Array.from({ length: CELL.width * CELL.height }, (__, at) => {
      return pixels[(Math.floor(at / CELL.width) * count + column) * CELL.width + (at % CELL.width)];
    });
    const mean = cell.reduce((sum, value) => sum + value) / cell.length;
    const spread = Math.hypot(...cell.map((value) => value - mean));
    return cell.map((value) => (value - mean) / spread);
  });
}

/** Reads the label twice: its print, by the likeliest letter or digit in each place, and its DataMatrix. */
export async function readLabel(picture: Buffer): Promise<{ printed: string; coded: string | undefined }> {
  const label = await sharp(picture).resize(WIDTH, HEIGHT).extract(LABEL).png().toBuffer();
  const line = sharp(label).extract({ ...TEXT, width: CHARACTERS * CELL.width, height: CELL.height });
  const shapes = await cellsOf(sharp(print(ALPHABET)), ALPHABET.length);
  const printed = (await cellsOf(line, CHARACTERS)).map((cell) => {
    const likeness = shapes.map((shape) => shape.reduce((sum, value, at) => sum + value * cell[at], 0));
    return ALPHABET[likeness.indexOf(Math.max(...likeness))];
  });
  const [code] = await readBarcodes(label, { formats: ['DataMatrix'] });
  return { printed: printed.join(''), coded: code?.text };
}
