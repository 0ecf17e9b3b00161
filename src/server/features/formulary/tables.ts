import { sql } from 'drizzle-orm';
import { boolean, check, foreignKey, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { CATEGORIES, LEVELS } from '#domain/formulary/records';
import { SITE_KEYS } from '#domain/formulary/sites';
import { medicineColumn, medicines } from '#server/features/drugbook/public';
import { oneOf, reference, sharedPolicy } from '#server/platform/database/columns';
import { clinics, organisationFeed, organisations, syncedColumns } from '#server/platform/tenancy/tables';

const namedColumns = () => ({ ...syncedColumns(), name: text().notNull(), active: boolean().notNull() });
const sharedFeed = (t: Parameters<typeof organisationFeed>[0]) => [...organisationFeed(t), sharedPolicy()];

export const treatmentTypes = pgTable(
  'treatment_types',
  { ...namedColumns(), category: text({ enum: CATEGORIES }).notNull(), repeatWeeks: integer() },
  (t) => [...sharedFeed(t), oneOf('treatment_types', 'category', CATEGORIES)],
);

export const treatmentAreas = pgTable(
  'treatment_areas',
  { ...namedColumns(), site: text({ enum: SITE_KEYS }) },
  (t) => [...sharedFeed(t), oneOf('treatment_areas', 'site', SITE_KEYS)],
);

// Devices keep no copy of families and methods. Their versions only tell one edit from the next.
export const productFamilies = pgTable('product_families', namedColumns(), sharedFeed);
export const productMethods = pgTable('product_methods', namedColumns(), sharedFeed);

export const medicineListings = pgTable(
  'medicine_listings',
  {
    ...syncedColumns(),
    treatmentTypeId: reference(() => treatmentTypes.id),
    familyId: reference(() => productFamilies.id),
    methodId: reference(() => productMethods.id),
    oversight: boolean().notNull(),
    active: boolean().notNull(),
  },
  (t) => [...sharedFeed(t), foreignKey({ columns: [t.id], foreignColumns: [medicines.id] })],
);

export const medicineAreas = pgTable(
  'medicine_areas',
  {
    ...syncedColumns(),
    medicineId: medicineColumn(),
    areaId: reference(() => treatmentAreas.id).notNull(),
    active: boolean().notNull(),
  },
  (t) => [...sharedFeed(t), unique().on(t.medicineId, t.areaId, t.organisationId)],
);

export const formularySwitches = pgTable(
  'formulary_switches',
  {
    ...syncedColumns(),
    level: text({ enum: LEVELS }).notNull(),
    franchiseId: reference(() => organisations.id),
    clinicId: reference(() => clinics.id),
    medicineId: reference(() => medicines.id),
    areaId: reference(() => treatmentAreas.id),
    on: boolean().notNull(),
  },
  (t) => [
    ...organisationFeed(t),
    oneOf('formulary_switches', 'level', LEVELS),
    check('formulary_switches_one_item', sql`(medicine_id is null) <> (area_id is null)`),
    check('formulary_switches_franchise_named', sql`(level = 'franchise') = (franchise_id is not null)`),
  ],
);
