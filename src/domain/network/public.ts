import * as z from 'zod';
import { PROFESSIONS } from '../access/roles';
import { deriveId } from '../kernel/ids';
import { STATES } from '../kernel/state-rules';
import { defineCollection, PER_CLINIC, syncedRow } from '../sync/collection';

/** Every clinic of the organisation, so that stock can be sent to one that the user does not work at. */
export const clinics = defineCollection({
  name: 'clinics',
  noun: 'clinic',
  row: syncedRow.extend({ name: z.string(), state: z.enum(STATES), timeZone: z.string() }),
  scope: { per: 'organisation' },
  readWith: 'clinic.enter',
  indexes: ['organisationId'],
});
export type Clinic = z.infer<typeof clinics.row>;

/** The people who work at a clinic, and so can be named as its witnesses and prescribers. */
export const colleagues = defineCollection({
  name: 'colleagues',
  noun: 'colleague',
  row: syncedRow.extend({
    clinicId: z.string(),
    userId: z.string(),
    name: z.string(),
    profession: z.enum(PROFESSIONS).nullable(),
    active: z.boolean(),
  }),
  scope: PER_CLINIC,
  readWith: 'clinic.enter',
  indexes: ['clinicId'],
});

export const colleagueId = (clinicId: string, userId: string) => deriveId('colleague', clinicId, userId);
