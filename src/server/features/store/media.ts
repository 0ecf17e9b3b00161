import { createHash } from 'node:crypto';
import { deriveId, PLATFORM_ID } from '#domain/kernel/ids';
import type { Db } from '#server/platform/database/database';
import { hashOf } from '#server/platform/files/hash';
import { type ImageSource, renderPicture } from '#server/features/pictures/public';
import type { JobCall } from '#server/platform/jobs/job';
import type { Services } from '#server/platform/services';
import { storeMedia } from './tables';

export const imageKeyOf = (id: string, size: 'large' | 'thumbnail') => `store/${id}-${size}`;

export const namedFiles = async (db: Db) =>
  (await db.select({ id: storeMedia.id }).from(storeMedia)).map(({ id }) => imageKeyOf(id, 'large'));

export async function renderImage(source: ImageSource) {
  const sizes = await renderPicture(source);
  const sha256 =
    'path' in source ? await hashOf(source.path) : createHash('sha256').update(source.drawing).digest('hex');
  return { id: deriveId('store image', sha256), sha256, ...sizes };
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
