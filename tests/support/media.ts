import { createHash } from 'node:crypto';
import sharp from 'sharp';

export const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** Bytes that look random and are the same for the same seed. */
export const noise = (length: number, seed = 0) =>
  createHash('shake256', { outputLength: length }).update(String(seed)).digest();

/** A small JPEG, different for each number. */
export const photo = (seed = 0, { width = 320, height = 240 } = {}) =>
  sharp(noise(8 * 6 * 3, seed), { raw: { width: 8, height: 6, channels: 3 } })
    .resize(width, height, { fit: 'fill' })
    .jpeg()
    .toBuffer();

/** A JPEG as a camera held upright stores it: on its side, with a location. Upright, it is red above and blue below. */
export function cameraPhoto(width = 400, height = 300) {
  const halves = Buffer.from([255, 0, 0, 0, 0, 255]);
  return sharp(halves, { raw: { width: 2, height: 1, channels: 3 } })
    .resize(width, height, { fit: 'fill', kernel: 'nearest' })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'S', GPSLatitude: '33/1 53/1 10/1' } })
    .jpeg({ optimiseCoding: false })
    .toBuffer();
}

/** The size of a picture as stored, whether it has metadata, and the main colour of its top and bottom. */
export async function looksOf(picture: Buffer) {
  const { width, height, exif } = await sharp(picture).metadata();
  const column = await sharp(picture).resize(1, 4, { fit: 'fill' }).raw().toBuffer();
  const colourAt = (at: number) =>
    ['red', 'green', 'blue'].filter((_, channel) => column[at * 3 + channel] > 128).join();
  return { width, height, hasExif: exif !== undefined, top: colourAt(0), bottom: colourAt(3) };
}

function box(type: string, ...content: (Buffer | string)[]) {
  const bytes = Buffer.concat([
    Buffer.alloc(4),
    ...[type, ...content].map((one) => Buffer.from(one as string, 'latin1')),
  ]);
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}

export const LOCATION = '-33.8861+151.2111/';

/** An MP4's framing around noise, which nothing can play. It states a location in both of the places that cameras do. */
export const video = (mediaBytes = 2000, seed = 0) =>
  Buffer.concat([
    box('ftyp', 'isom\0\0\0\0isommp42'),
    box('mdat', noise(mediaBytes, seed)),
    box('moov', box('mvhd', Buffer.alloc(100)), box('trak', box('meta', LOCATION)), box('udta', box('©xyz', LOCATION))),
  ]);

/** A HEIC's framing, which nothing can decode. */
export const heic = () =>
  Buffer.concat([box('ftyp', 'heic\0\0\0\0mif1heic'), box('meta', noise(64)), box('mdat', noise(999))]);

/** A multipart body, as `inject` takes it. A field that is a File, or a list of them, is sent as files. */
export async function asForm(fields: FormData | object) {
  const form = fields instanceof FormData ? fields : new FormData();
  if (form !== fields)
    for (const [name, value] of Object.entries(fields))
      for (const one of Array.isArray(value) && value[0] instanceof Blob ? value : [value])
        form.append(name, one instanceof Blob || typeof one === 'string' ? one : JSON.stringify(one));
  const encoded = new Response(form);
  const headers = { 'content-type': encoded.headers.get('content-type') };
  return { payload: Buffer.from(await encoded.arrayBuffer()), headers };
}
