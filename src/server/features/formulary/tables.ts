import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { CATEGORIES } from '#domain/formulary/records';
import { SITE_KEYS } from '#domain/formulary/sites';
import { oneOf, sharedPolicy } from '#server/platform/database/columns';
import { organisationFeed, syncedColumns } from '#server/platform/tenancy/tables';

export const treatmentTypes = pgTable(
  'treatment_types',
  {
    ...syncedColumns(),
    name: text().notNull(),
    category: text({ enum: CATEGORIES }).notNull(),
    repeatWeeks: integer(),
    active: boolean().notNull(),
  },
  (t) => [...organisationFeed(t), sharedPolicy(), oneOf('treatment_types', 'category', CATEGORIES)],
);

export const treatmentAreas = pgTable(
  'treatment_areas',
  { ...syncedColumns(), name: text().notNull(), site: text({ enum: SITE_KEYS }), active: boolean().notNull() },
  (t) => [...organisationFeed(t), sharedPolicy(), oneOf('treatment_areas', 'site', SITE_KEYS)],
);
