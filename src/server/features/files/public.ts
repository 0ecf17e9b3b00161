import * as records from '#domain/files/records';
import type { Feature } from '#server/platform/feature';
import { followLinkHandler } from '#server/platform/files/follow-link';
import { syncedTable } from '#server/platform/sync/registry';
import { formUploadHandler } from './form-upload';
import { keyOf } from './keep';
import { linksHandler } from './links';
import { storedFiles } from './tables';
import { sweepAbandonedParts, uploadHandlers } from './uploads';

export { keepFormFiles } from './form-upload';
export { inspect, withoutLocation } from './inspect';
export { keepReceived, keyOf, storeBytes, thumbnailKeyOf } from './keep';
export { LINK_SECONDS } from './links';
export { attachmentColumns } from './tables';
export { storedFiles };

export const files: Feature = {
  handlers: [...uploadHandlers, formUploadHandler, linksHandler, followLinkHandler],
  syncedTables: [syncedTable(records.storedFiles, storedFiles)],
  jobs: [sweepAbandonedParts],
  async namedFiles(db) {
    const { clinicId, purpose, sha256 } = storedFiles;
    return (await db.select({ clinicId, purpose, sha256 }).from(storedFiles)).map(keyOf);
  },
};
