import { integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { FILE_PURPOSES } from '#domain/files/purposes';
import { FILE_KINDS } from '#domain/files/records';
import { moment, oneOf } from '#server/platform/database/columns';
import { clinicColumns, clinicFeed } from '#server/platform/tenancy/tables';

export const storedFiles = pgTable(
  'stored_files',
  {
    ...clinicColumns(),
    purpose: text({ enum: FILE_PURPOSES }).notNull(),
    sha256: text().notNull(),
    kind: text({ enum: FILE_KINDS }).notNull(),
    mediaType: text().notNull(),
    bytes: integer().notNull(),
    storedAt: moment().notNull(),
  },
  (t) => [
    ...clinicFeed(t),
    oneOf('stored_files', 'purpose', FILE_PURPOSES),
    oneOf('stored_files', 'kind', FILE_KINDS),
    unique().on(t.clinicId, t.purpose, t.sha256),
  ],
);

/** The columns in which a record names its file. */
export const attachmentColumns = () => ({
  sha256: text().notNull(),
  kind: text({ enum: FILE_KINDS }).notNull(),
  bytes: integer().notNull(),
  name: text().notNull(),
});
