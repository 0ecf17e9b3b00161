import type { Feature } from '#server/platform/feature';
import { namedFiles, uploadHandler } from './media';

export { findMedia, makeInline, mediaLinks, recordMedium, requireMedia, storeFile, storePicture } from './media';
export * from './rules';
export { asMarkup, wordsOf } from './sanitise';
export { mediumColumn, publishedColumns } from './tables';

export const publishingFeature: Feature = { handlers: [uploadHandler], syncedTables: [], namedFiles };
