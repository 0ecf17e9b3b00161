import { randomUUID } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import { invalidField } from '#domain/kernel/refusal';
import type { Picture } from '#domain/pictures/public';
import { LINK_SECONDS } from '#server/features/files/public';
import { among, type Db } from '#server/platform/database/database';
import type { Call } from '#server/platform/http/handler';
import type { JobCall } from '#server/platform/jobs/job';
import type { Services } from '#server/platform/services';
import { type ImageSource, renderPicture } from './render';
import { pictures } from './tables';

const keysOf = (id: string) => [`pictures/${id}-large`, `pictures/${id}-thumbnail`] as const;

const isKept = isNull(pictures.removedAt);

export const namedFiles = async (db: Db) =>
  (await db.select({ id: pictures.id }).from(pictures).where(isKept)).flatMap(({ id }) => keysOf(id));

async function linked(services: Services, id: string): Promise<Picture> {
  const link = (key: string) => services.files.link(key, 'image/webp', services.now(), LINK_SECONDS);
  const [large, thumbnail] = keysOf(id);
  return { id, url: await link(large), thumbnailUrl: await link(thumbnail) };
}

/** Draws a picture before any transaction is open. What it gives back stores it. */
export async function preparePicture(source: ImageSource | undefined) {
  if (!source) throw invalidField('image', 'Choose a picture.');
  const { large, thumbnail } = await renderPicture(source);
  return async ({ tx, services }: JobCall, purpose: typeof pictures.$inferSelect.purpose, uploadedById: string) => {
    const id = randomUUID();
    const [largeKey, thumbnailKey] = keysOf(id);
    await Promise.all([services.files.put(largeKey, large), services.files.put(thumbnailKey, thumbnail)]);
    await tx.insert(pictures).values({ id, purpose, uploadedById, storedAt: services.now() });
    return linked(services, id);
  };
}

/** Signed links, by id. It checks nobody's access, and leaves out pictures that have been removed. */
export async function pictureLinks({ tx, services }: JobCall, ids: readonly (string | null | undefined)[]) {
  const wanted = ids.filter((id) => typeof id === 'string');
  const kept = and(among(pictures.id, wanted), isKept);
  const found = wanted.length > 0 ? await tx.select({ id: pictures.id }).from(pictures).where(kept) : [];
  const links = await Promise.all(found.map(({ id }) => linked(services, id)));
  return new Map<string | null | undefined, Picture>(links.map((one) => [one.id, one]));
}

export const uploadedBy = ({ actor }: Call, id: string) =>
  and(eq(pictures.id, id), eq(pictures.uploadedById, actor.id), eq(pictures.purpose, 'profile'));

/** Refuses, beside a field, a picture that the caller did not upload or has removed. */
export async function requireOwnPicture(call: Call, id: string, field: string): Promise<void> {
  if ((await call.tx.$count(pictures, and(uploadedBy(call, id), isKept))) === 0)
    throw invalidField(field, 'That picture was not found. Upload it again.');
}

export async function removePicture({ tx, services, afterCommit }: Call, id: string): Promise<void> {
  await tx
    .update(pictures)
    .set({ removedAt: services.now() })
    .where(and(eq(pictures.id, id), isKept));
  for (const key of keysOf(id)) afterCommit(() => services.files.remove(key));
}
