import { eq } from 'drizzle-orm';
import { capabilitiesAt } from '#domain/access/actor';
import { getFileLinks } from '#domain/files/contracts';
import { FILE_ACCESS } from '#domain/files/purposes';
import { shift } from '#domain/kernel/dates';
import { notFound, permissionDenied } from '#domain/kernel/refusal';
import { recordAudit } from '#server/platform/audit/record';
import { handle } from '#server/platform/http/handler';
import { keyOf, thumbnailKeyOf } from './keep';
import { storedFiles } from './tables';

/** Long enough to watch a video through, since a player fetches it range by range. */
export const LINK_SECONDS = 15 * 60;

export const linksHandler = handle(getFileLinks, async ({ fileId }, { tx, actor, services, reach }) => {
  const [file] = await tx.select().from(storedFiles).where(eq(storedFiles.id, fileId));
  if (!file) throw notFound('file');
  const { organisationId, clinicId, purpose } = file;
  const now = services.now();
  if (purpose === 'clinical') {
    // Like the patient it shows, it is shared by every clinic of the organisation, and looking at it is audited.
    await reach(file, 'file', FILE_ACCESS[purpose].see);
    await recordAudit(tx, [
      { at: now, organisationId, clinicId, actorId: actor.id, action: getFileLinks.name, recordId: fileId },
    ]);
  } else {
    const capabilities = capabilitiesAt(actor, { id: clinicId, organisationId });
    if (capabilities.length === 0) throw notFound('file');
    if (!capabilities.includes(FILE_ACCESS[purpose].see)) throw permissionDenied();
  }
  const link = (key: string, mediaType: string) => services.files.link(key, mediaType, now, LINK_SECONDS);
  return {
    url: await link(keyOf(file), file.mediaType),
    thumbnailUrl: file.kind === 'photo' ? await link(thumbnailKeyOf(file), 'image/jpeg') : null,
    mediaType: file.mediaType,
    expiresAt: shift(now, LINK_SECONDS * 1000),
  };
});
