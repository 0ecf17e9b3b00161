import * as z from 'zod';
import { UNITS } from '../drugbook/public';
import { quantity } from '../kernel/quantity';
import { PATIENT_RECORDS } from '../patients/public';
import { clinicRow, defineCollection, maybeText } from '../sync/collection';

export const emergencyDoseRow = clinicRow.extend({
  /** Null until someone completes the entry. */
  patientId: maybeText,
  treatmentId: maybeText,
  /** The register line that stands for it now. Correcting that line changes this record too. */
  lineId: z.string(),
  medicineId: z.string(),
  medicineName: z.string(),
  unit: z.enum(UNITS),
  batch: maybeText,
  quantity,
  givenAt: z.string(),
  givenByName: z.string(),
  active: z.boolean(),
});
export type EmergencyDose = z.infer<typeof emergencyDoseRow>;

export const emergencyDoses = defineCollection({
  ...PATIENT_RECORDS,
  name: 'emergencyDoses',
  noun: 'emergency medicine',
  row: emergencyDoseRow,
  indexes: ['patientId', 'clinicId', 'lineId'],
});

export const isIncomplete = ({ active, patientId, batch }: EmergencyDose) => active && (!patientId || !batch);

export const ADVERSE_KINDS = [
  'vascular-occlusion',
  'anaphylaxis',
  'visual-change',
  'allergic-reaction',
  'faint',
  'infection',
  'nodule',
  'ptosis',
  'other',
] as const;
export const SEVERITIES = ['mild', 'moderate', 'severe'] as const;
export const ADVERSE_STATUSES = ['open', 'closed'] as const;

export const adverseEventRow = clinicRow.extend({
  patientId: z.string(),
  treatmentId: maybeText,
  /** The medicine and batch that are suspected. */
  medicineId: maybeText,
  medicineName: maybeText,
  batch: maybeText,
  kind: z.enum(ADVERSE_KINDS),
  severity: z.enum(SEVERITIES),
  description: z.string(),
  occurredAt: z.string(),
  reportedAt: z.string(),
  reportedByName: z.string(),
  status: z.enum(ADVERSE_STATUSES),
  followUpOn: maybeText,
  /** The time of the follow-up that set the two fields above, so that a late arrival does not undo a newer one. */
  followedUpAt: maybeText,
});
export type AdverseEvent = z.infer<typeof adverseEventRow>;

/** Devices keep these whatever their age. */
export const adverseEvents = defineCollection({
  ...PATIENT_RECORDS,
  name: 'adverseEvents',
  noun: 'adverse event',
  row: adverseEventRow,
  indexes: ['patientId', 'clinicId'],
});

export const ENTRY_KINDS = ['observation', 'photo', 'follow-up', 'closing'] as const;

const reading = z.int().nullable();

export const adverseEntryRow = clinicRow.extend({
  eventId: z.string(),
  kind: z.enum(ENTRY_KINDS),
  at: z.string(),
  recordedAt: z.string(),
  authorName: z.string(),
  /** A photo's file name, or else what was written. */
  text: z.string(),
  pulse: reading,
  systolic: reading,
  diastolic: reading,
  oxygen: reading,
  sha256: maybeText,
  bytes: reading,
});
export type AdverseEntry = z.infer<typeof adverseEntryRow>;

export const adverseEntries = defineCollection({
  ...PATIENT_RECORDS,
  name: 'adverseEntries',
  noun: 'observation',
  row: adverseEntryRow,
  indexes: ['eventId'],
  partOf: { collection: adverseEvents, field: 'eventId' },
});

export const emergenciesCollections = [emergencyDoses, adverseEvents, adverseEntries];
