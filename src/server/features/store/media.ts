import { createHash } from 'node:crypto';
import { deriveId, PLATFORM_ID } from '#domain/kernel/ids';
import { hashOf, inspect } from '#server/features/files/public';
import type { JobCall } from '#server/platform/jobs/job';
import type { Services } from '#server/platform/services';
import { storeMedia } from './tables';

const LARGE_SIDE = 1400;
const THUMBNAIL_SIDE = 400;

/** A file that somebody sent, or SVG that the server drew itself. */
export type ImageSource = { path: string } | { drawing: string };

export const imageKeyOf = (id: string, size: 'large' | 'thumbnail') => `store/${id}-${size}`;

/** Checks a picture and draws it afresh at both sizes, which leaves its metadata behind. */
export async function renderImage(source: ImageSource) {
  const sent = 'path' in source;
  if (sent) await inspect(source.path, ['photo']);
  const { default: sharp } = await import('sharp');
  const within = (side: number, quality: number) =>
    sharp(sent ? source.path : Buffer.from(source.drawing), { autoOrient: true, failOn: 'error' })
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .webp({ quality, effort: sent ? 4 : 0 })
      .toBuffer();
  const sha256 = sent ? await hashOf(source.path) : createHash('sha256').update(source.drawing).digest('hex');
  const [large, thumbnail] = await Promise.all([within(LARGE_SIDE, 82), within(THUMBNAIL_SIDE, 70)]);
  return { id: deriveId('store image', sha256), sha256, large, thumbnail };
}

type Rendered = Awaited<ReturnType<typeof renderImage>>;

export const putImage = ({ files }: Services, { id, large, thumbnail }: Rendered) =>
  Promise.all([files.put(imageKeyOf(id, 'large'), large), files.put(imageKeyOf(id, 'thumbnail'), thumbnail)]);

/** No device holds these rows, so they need no version of the platform's counter. */
export const recordImage = ({ tx, services }: JobCall, { id, sha256 }: Rendered, name: string) =>
  tx
    .insert(storeMedia)
    .values({ id, sha256, name, organisationId: PLATFORM_ID, version: 0, storedAt: services.now() })
    .onConflictDoNothing();

/** The same picture always gets the same id. Call it before opening a ledger, because it writes to the file store. */
export async function keepStoreImage(call: JobCall, source: ImageSource, name: string): Promise<string> {
  const image = await renderImage(source);
  await putImage(call.services, image);
  await recordImage(call, image, name);
  return image.id;
}
