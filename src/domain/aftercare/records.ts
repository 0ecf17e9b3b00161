import * as z from 'zod';
import { deriveId } from '../kernel/ids';
import { PATIENT_RECORDS } from '../patients/public';
import { clinicRow, defineCollection, syncedRow } from '../sync/collection';
import { treatments } from '../treatments/public';

const shared = {
  scope: { per: 'organisation', shared: true },
  readWith: 'patients.read',
  indexes: ['organisationId'],
} as const;

/** One point to a line. */
const advice = { care: z.string(), warningSigns: z.string() };

export const templateRow = syncedRow.extend({
  name: z.string(),
  productIds: z.array(z.string()),
  ...advice,
  active: z.boolean(),
});
export type Template = z.infer<typeof templateRow>;

export const aftercareTemplates = defineCollection({
  ...shared,
  name: 'aftercareTemplates',
  noun: 'aftercare template',
  row: templateRow,
});

export const settingsRow = syncedRow.extend({ ...advice, afterHours: z.string(), closing: z.string() });
export type Settings = z.infer<typeof settingsRow>;

export const settingsId = (organisationId: string) => deriveId('aftercare settings', organisationId);

/** What every sheet says. A field that an organisation leaves empty follows the platform's. */
export const aftercareSettings = defineCollection({
  ...shared,
  name: 'aftercareSettings',
  noun: 'aftercare settings',
  row: settingsRow,
});

export const requestRow = clinicRow.extend({
  treatmentId: z.string(),
  email: z.string(),
  requestedAt: z.string(),
  requestedByName: z.string(),
});

/** Each is one email, which has the request's id. */
export const aftercareRequests = defineCollection({
  ...PATIENT_RECORDS,
  name: 'aftercareRequests',
  noun: 'aftercare email',
  row: requestRow,
  indexes: ['treatmentId'],
  partOf: { collection: treatments, field: 'treatmentId' },
});

export const aftercareCollections = [aftercareTemplates, aftercareSettings, aftercareRequests];
