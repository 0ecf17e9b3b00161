import type { FilePurpose } from '#domain/files/purposes';
import { type Attachment, storedFileId, storedFiles } from '#domain/files/records';
import { DAY, MINUTE } from '#domain/kernel/dates';
import { type Device, transact } from './device';
import type { Tables } from './device-database';
import { deleteParts, type Upload } from './upload-tables';

/** A file that is ready to be saved: checked, hashed and cut into parts. */
export interface PreparedFile {
  attachment: Attachment;
  mediaType: string;
  parts: ArrayBuffer[];
  preview?: ArrayBuffer;
}

type Context = Pick<Upload, 'clinicId' | 'operationId' | 'authorId' | 'authorName' | 'subject' | 'savedAt'> & {
  purpose: FilePurpose;
};

/** Give this to `saveOperation` as `alongside`, so that a record and its file are saved together or not at all. */
export async function queueFile(tables: Tables, file: PreparedFile, context: Context): Promise<void> {
  const { attachment, mediaType, parts, preview } = file;
  const id = storedFileId({ ...context, ...attachment });
  await tables.uploads.put({ ...attachment, ...context, id, mediaType, state: 'queued', nextPart: 0 });
  await tables.uploadParts.bulkPut(parts.map((data, part) => ({ uploadId: id, part, data })));
  if (preview) await tables.uploadPreviews.put({ id, data: preview });
}

export const retryFile = (device: Device, id: string) =>
  transact(device, 'rw', async ({ uploads }) => {
    if ((await uploads.get(id))?.state === 'refused') await uploads.update(id, { state: 'queued', refusal: undefined });
  });

/** Only a person deletes bytes that the server has not confirmed, and only those it has refused. */
export const discardFile = (device: Device, id: string) =>
  transact(device, 'rw', async (tables) => {
    if ((await tables.uploads.get(id))?.state !== 'refused') return;
    await tables.uploads.delete(id);
    await tables.uploadPreviews.delete(id);
    await deleteParts(tables, id);
  });

const STORED_KEPT = 30 * DAY;

/**
 * Runs after a whole pull. A file that was confirmed well before it and is not in the replica has lost its record in a
 * restore. Its bytes are still in the store, so asking after it again brings the record back.
 */
export async function tidyUploads(tables: Tables, serverTime: number): Promise<void> {
  const storedBefore = (age: number) =>
    tables.uploads.where('[state+storedAt]').between(['stored', 0], ['stored', serverTime - age]);
  const old = await storedBefore(STORED_KEPT).primaryKeys();
  await tables.uploads.bulkDelete(old);
  await tables.uploadPreviews.bulkDelete(old);

  const settled = await storedBefore(MINUTE).toArray();
  if (settled.length === 0) return;
  const feeds = (await tables.feeds.toArray()).filter((feed) => feed.collection === storedFiles.name && feed.complete);
  const known = new Set(await tables.replica(storedFiles).toCollection().primaryKeys());
  const lost = settled.filter(({ id, clinicId }) => !known.has(id) && feeds.some((feed) => feed.scopeId === clinicId));
  await tables.uploads.bulkPut(lost.map((upload) => ({ ...upload, state: 'queued' })));
}
