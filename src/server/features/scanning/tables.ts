import { index, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { medicines } from '#server/features/drugbook/public';
import { reference, sharedPolicy, tenantPolicy } from '#server/platform/database/columns';
import { syncedColumns } from '#server/platform/tenancy/tables';

export const barcodes = pgTable(
  'barcodes',
  { ...syncedColumns(), gtin: text().notNull(), medicineId: reference(() => medicines.id).notNull() },
  (t) => [
    tenantPolicy(),
    sharedPolicy(),
    unique().on(t.organisationId, t.gtin),
    index().on(t.organisationId, t.version),
  ],
);
