import * as z from 'zod';
import { defineCollection, syncedRow } from '../sync/collection';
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
