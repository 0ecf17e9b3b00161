import { type ByteSource, boxesIn, viewOf } from './boxes';

// Browsers show as much of a cut file as there is and report nothing, so each format's own framing is checked.

const readAll = (source: ByteSource) => source.read(0, source.size);

export async function jpegIsWhole(source: ByteSource): Promise<boolean> {
  const bytes = await readAll(source);
  let at = 2;
  // The segments before the picture are stepped over, because one may hold a thumbnail with an end marker of its own.
  while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + viewOf(bytes).getUint16(at + 2);
  for (at = bytes.indexOf(0xff, at); at !== -1; at = bytes.indexOf(0xff, at + 1))
    if (bytes[at + 1] === 0xd9) return true;
  return false;
}

const PNG_END = 0x49_45_4e_44;

export async function pngIsWhole(source: ByteSource): Promise<boolean> {
  const view = viewOf(await readAll(source));
  for (let at = 8; at + 12 <= view.byteLength; at += 12 + view.getUint32(at))
    if (view.getUint32(at + 4) === PNG_END) return true;
  return false;
}

export const webpIsWhole = async (source: ByteSource) =>
  source.size >= 8 && viewOf(await source.read(0, 8)).getUint32(4, true) + 8 <= source.size;

/** `index` is the box that says what the file's data is. */
export const boxesAreWhole = (index: string) => async (source: ByteSource) => {
  const boxes = (await boxesIn(source)).filter(({ type }) => [index, 'moof', 'mdat'].includes(type));
  const has = (wanted: string) => boxes.some(({ type }) => type === wanted);
  return has(index) && has('mdat') && boxes.every(({ end }) => end <= source.size);
};

/** A WebM file is a header and one segment, each with a four-byte id and a length. A live recording states none. */
export async function webmIsWhole(source: ByteSource): Promise<boolean> {
  const head = await source.read(0, Math.min(256, source.size));
  let end = 0;
  for (let element = 0; element < 2; element += 1) {
    const width = Math.clz32(head[end + 4] ?? 0) - 23;
    const digits = [...head.subarray(end + 4, end + 4 + width)];
    if (width > 8 || digits.length < width) return false;
    if (digits.every((digit, at) => digit === (at === 0 ? 0xff >> (width - 1) : 0xff))) return true;
    end += 4 + width + digits.reduce((sum, digit, at) => sum * 256 + (at === 0 ? digit & (0xff >> width) : digit), 0);
  }
  return end <= source.size;
}

/** Readers look for a PDF's end marker near its end, since some writers pad the file after it. */
export const pdfIsWhole = async (source: ByteSource) =>
  String.fromCodePoint(...(await source.read(Math.max(0, source.size - 2048), source.size))).includes('%%EOF');
