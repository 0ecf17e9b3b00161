import * as z from 'zod';
import { defineCollection, maybeText, syncedRow } from '../sync/collection';
import { SITE_KEYS } from './sites';

const shared = {
  scope: { per: 'organisation', shared: true },
  readWith: 'clinic.enter',
  indexes: ['organisationId'],
} as const;

export const CATEGORIES = ['toxin', 'filler', 'other'] as const;

export const treatmentTypeRow = syncedRow.extend({
  name: z.string(),
  category: z.enum(CATEGORIES),
  /** How long its effect usually lasts, from which the next visit is suggested. */
  repeatWeeks: z.int().nullable(),
  active: z.boolean(),
});
export type TreatmentType = z.infer<typeof treatmentTypeRow>;

export const treatmentTypes = defineCollection({
  ...shared,
  name: 'treatmentTypes',
  noun: 'treatment type',
  row: treatmentTypeRow,
});

export const areaRow = syncedRow.extend({ name: z.string(), site: z.enum(SITE_KEYS).nullable(), active: z.boolean() });
export type TreatmentArea = z.infer<typeof areaRow>;

/** The platform's applicable areas, and each organisation's custom ones. */
export const treatmentAreas = defineCollection({ ...shared, name: 'treatmentAreas', noun: 'area', row: areaRow });

export const listingRow = syncedRow.extend({
  treatmentTypeId: maybeText,
  familyId: maybeText,
  methodId: maybeText,
  /** Clinics use it under their overseeing doctor. */
  oversight: z.boolean(),
  active: z.boolean(),
});
export type Listing = z.infer<typeof listingRow>;

/** A medicine's place in the catalogue, under the medicine's id. One that has no listing is offered for anything. */
export const medicineListings = defineCollection({
  ...shared,
  name: 'medicineListings',
  noun: 'product',
  row: listingRow,
});

export const medicineAreas = defineCollection({
  ...shared,
  name: 'medicineAreas',
  noun: 'product’s area',
  row: syncedRow.extend({ medicineId: z.string(), areaId: z.string(), active: z.boolean() }),
});
export type MedicineArea = z.infer<typeof medicineAreas.row>;

/** Highest first. */
export const LEVELS = ['franchise', 'organisation', 'clinic'] as const;
export type Level = (typeof LEVELS)[number];

/** A franchise's switch is copied to each clinic associated with it, because a device reads only its own organisation. */
export const formularySwitches = defineCollection({
  ...shared,
  scope: { per: 'organisation' },
  name: 'formularySwitches',
  noun: 'switch',
  row: syncedRow.extend({
    level: z.enum(LEVELS),
    franchiseId: maybeText,
    /** Null when it holds for every clinic of the organisation. */
    clinicId: maybeText,
    medicineId: maybeText,
    areaId: maybeText,
    on: z.boolean(),
  }),
});
export type Switch = z.infer<typeof formularySwitches.row>;

export const formularyCollections = [
  treatmentTypes,
  treatmentAreas,
  medicineListings,
  medicineAreas,
  formularySwitches,
];
