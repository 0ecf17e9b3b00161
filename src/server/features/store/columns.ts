import { sql } from 'drizzle-orm';
import { boolean, integer, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { sharedPolicy, tenantPolicy } from '#server/platform/database/columns';
import { organisationColumn, organisationFeed, syncedColumns } from '#server/platform/tenancy/tables';
import { PLATFORM_ID } from '#domain/kernel/ids';

// Nothing here is deleted. A link that is taken away is made inactive, and its product is given a new version.

export const flag = (usual: boolean) => boolean().notNull().default(usual);
export const count = (usual = 0) => integer().notNull().default(usual);
export const words = () => text().notNull().default('');
export const namedColumns = () => ({ ...syncedColumns(), name: text().notNull(), active: flag(true) });
export const linkColumns = () => ({
  organisationId: organisationColumn().default(PLATFORM_ID),
  active: flag(true),
  position: count(),
});
export const sharedFeed = (t: Parameters<typeof organisationFeed>[0]) => [...organisationFeed(t), sharedPolicy()];
export const shared = () => [tenantPolicy(), sharedPolicy()];
export const uniqueInUse = (name: string, column: string) =>
  uniqueIndex(name)
    .on(sql.raw(`lower(${column})`))
    .where(sql`active`);
