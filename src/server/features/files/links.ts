import { eq } from 'drizzle-orm';
import { capabilitiesAt } from '#domain/access/actor';
import { getFileLinks } from '#domain/files/contracts';
import { FILE_ACCESS } from '#domain/files/purposes';
import { shift } from '#domain/kernel/dates';
import { notFound, permissionDenied } from '#domain/kernel/refusal';
import { handle } from '#server/platform/http/handler';
import { keyOf, thumbnailKeyOf } from './keep';
import { storedFiles } from './tables';

/** Long enough to watch a video through, since a player fetches it range by range. */
const LINK_SECONDS = 15 * 60;

export const linksHandler = handle(getFileLinks, async ({ fileId }, { tx, actor, services }) => {
  const [file] = await tx.select().from(storedFiles).where(eq(storedFiles.id, fileId));
  const capabilities = file ? capabilitiesAt(actor, { id: file.clinicId, organisationId: file.organisationId }) : [];
  if (!file || capabilities.length === 0) throw notFound('file');
  if (!capabilities.includes(FILE_ACCESS[file.purpose].see)) throw permissionDenied();
  const now = services.now();
  const link = (key: string, mediaType: string) => services.files.link(key, mediaType, now, LINK_SECONDS);
  return {
    url: await link(keyOf(file), file.mediaType),
    thumbnailUrl: file.kind === 'photo' ? await link(thumbnailKeyOf(file), 'image/jpeg') : null,
    mediaType: file.mediaType,
    expiresAt: shift(now, LINK_SECONDS * 1000),
  };
});
