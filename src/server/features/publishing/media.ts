import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { and, eq, getTableColumns, isNull } from 'drizzle-orm';
import { labelOf } from '#domain/files/public';
import { distinct } from '#domain/kernel/grouping';
import { invalidField } from '#domain/kernel/refusal';
import { MEDIA_KINDS, type Medium, uploadContentMedia } from '#domain/publishing/public';
import { inspect, LINK_SECONDS, withoutLocation } from '#server/features/files/public';
import { type ImageSource, renderPicture } from '#server/features/pictures/public';
import { among, type Db } from '#server/platform/database/database';
import { audited, handleInSteps } from '#server/platform/http/handler';
import type { JobCall } from '#server/platform/jobs/job';
import type { Services } from '#server/platform/services';
import { contentMedia } from './tables';

/** A player goes back to the link for each part of a video. */
const VIDEO_SECONDS = 2 * 3600;

const keyOf = (id: string) => `content/${id}`;
const thumbnailKeyOf = (id: string) => `content/${id}-thumbnail`;

export const namedFiles = async (db: Db) =>
  (await db.select({ id: contentMedia.id }).from(contentMedia)).map(({ id }) => keyOf(id));

type Stored = Pick<typeof contentMedia.$inferSelect, 'id' | 'kind' | 'mediaType' | 'bytes' | 'name'>;
type Ids = readonly (string | null)[];

async function linked({ files, now }: Services, stored: Stored): Promise<Medium> {
  const { id, kind, mediaType } = stored;
  const link = (key: string) => files.link(key, mediaType, now(), kind === 'video' ? VIDEO_SECONDS : LINK_SECONDS);
  return {
    ...stored,
    url: await link(keyOf(id)),
    thumbnailUrl: kind === 'photo' ? await link(thumbnailKeyOf(id)) : null,
  };
}

const named = (ids: Ids) => distinct(ids.filter((id) => id !== null));

export async function findMedia(tx: Db, ids: Ids) {
  const { inline: _, ...columns } = getTableColumns(contentMedia);
  return named(ids).length > 0
    ? tx
        .select(columns)
        .from(contentMedia)
        .where(among(contentMedia.id, named(ids)))
    : [];
}

/** It checks nobody's access. */
export const mediaLinks = async ({ tx, services }: JobCall, ids: Ids) =>
  Promise.all((await findMedia(tx, ids)).map((stored) => linked(services, stored)));

export async function requireMedia(tx: Db, field: string, ids: Ids, ...kinds: Medium['kind'][]): Promise<void> {
  const found = (await findMedia(tx, ids)).filter(({ kind }) => kinds.includes(kind));
  if (found.length < named(ids).length)
    throw invalidField(
      field,
      `That ${kinds.includes('photo') ? 'picture' : 'video or PDF'} was not found. Upload it again.`,
    );
}

/** Copies pictures into the database, from where a pull can send them. */
export async function makeInline({ tx, services }: JobCall, ids: string[]): Promise<void> {
  const lacking = and(among(contentMedia.id, ids), isNull(contentMedia.inline));
  for (const { id } of await tx.select({ id: contentMedia.id }).from(contentMedia).where(lacking)) {
    const stream = await services.files.get(keyOf(id));
    if (!stream) throw invalidField('body', 'A picture is missing from the file store. Upload it again.');
    const inline = `data:image/webp;base64,${(await buffer(stream)).toString('base64')}`;
    await tx.update(contentMedia).set({ inline }).where(eq(contentMedia.id, id));
  }
}

export async function storePicture({ files }: Services, source: ImageSource, name: string): Promise<Stored> {
  const [id, { large, thumbnail }] = [randomUUID(), await renderPicture(source)];
  await Promise.all([files.put(keyOf(id), large), files.put(thumbnailKeyOf(id), thumbnail)]);
  return { id, name, kind: 'photo', mediaType: 'image/webp', bytes: large.length };
}

export async function storeFile(services: Services, path: string, name: string): Promise<Stored> {
  const file = await inspect(path, MEDIA_KINDS);
  if (file.kind === 'photo') return storePicture(services, file, name);
  const [id, { kind, mediaType, size }] = [randomUUID(), await withoutLocation(file)];
  await services.files.put(keyOf(id), { path, size });
  return { id, name, kind, mediaType, bytes: size };
}

export async function recordMedium({ tx, services }: JobCall, stored: Stored, uploadedById: string): Promise<Medium> {
  await tx.insert(contentMedia).values({ ...stored, uploadedById, storedAt: services.now() });
  return linked(services, stored);
}

export const uploadHandler = handleInSteps(uploadContentMedia, async (input, exchange) => {
  const [file] = exchange.files;
  if (!file) throw invalidField('file', 'Choose a file.');
  const stored = await storeFile(exchange.services, file.path, labelOf(file.name));
  return audited(exchange, uploadContentMedia.name, input, (call) => recordMedium(call, stored, call.actor.id));
});
