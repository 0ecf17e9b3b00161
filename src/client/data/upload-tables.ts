import type { Table, Transaction } from 'dexie';
import type { Attachment, FileAddress } from '#domain/files/records';

/** A file's place in the queue. Its bytes are kept apart, so that listing the queue reads none of them. */
export interface Upload extends Attachment, FileAddress {
  /** The id that the server's record of the file will have. */
  id: string;
  mediaType: string;
  /** The operation that attached it, which goes first. */
  operationId: string;
  authorId: string;
  authorName: string;
  /** What it is a photo or video of. */
  subject: string;
  savedAt: number;
  /** Only a `stored` file has had its bytes deleted. */
  state: 'queued' | 'refused' | 'stored';
  /** The part that the server last asked for. */
  nextPart: number;
  refusal?: { code: string; message: string };
  /** In server time. */
  storedAt?: number;
}

export const UPLOAD_STORES = {
  uploads: 'id, state, authorId, [state+kind+savedAt], [state+storedAt]',
  uploadParts: '[uploadId+part]',
  uploadPreviews: 'id',
};

// WebKit can fail to store a Blob, so bytes are ArrayBuffers.
export function uploadTablesOf(source: Transaction) {
  const table = <T, Key>(name: string): Table<T, Key> => source.table<T, Key>(name);
  return {
    uploads: table<Upload, string>('uploads'),
    uploadParts: table<{ uploadId: string; part: number; data: ArrayBuffer }, [string, number]>('uploadParts'),
    uploadPreviews: table<{ id: string; data: ArrayBuffer }, string>('uploadPreviews'),
  };
}

type UploadTables = ReturnType<typeof uploadTablesOf>;

export const unsentFiles = async ({ uploads }: UploadTables) => [
  ...(await uploads.where({ state: 'refused' }).toArray()),
  ...(await uploads.where({ state: 'queued' }).toArray()),
];

export const countUnsentFiles = async ({ uploads }: UploadTables) =>
  (await uploads.where({ state: 'queued' }).count()) + (await uploads.where({ state: 'refused' }).count());

export async function deleteParts({ uploadParts }: UploadTables, uploadId: string): Promise<void> {
  await uploadParts.where('[uploadId+part]').between([uploadId, 0], [uploadId, Infinity]).delete();
}

/** The previews of sent files are copies of the server's data, and go when the replica does. */
export async function forgetSentPreviews({ uploads, uploadPreviews }: UploadTables): Promise<void> {
  await uploadPreviews.bulkDelete(await uploads.where({ state: 'stored' }).primaryKeys());
}
