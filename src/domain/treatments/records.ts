import * as z from 'zod';
import { UNITS } from '../drugbook/public';
import { FILE_KINDS } from '../files/public';
import { quantity } from '../kernel/quantity';
import { PATIENT_RECORDS } from '../patients/public';
import { clinicRow, defineCollection, maybeText } from '../sync/collection';

/** A historical treatment came from another system. It is closed, and moved no stock. */
export const TREATMENT_STATUSES = ['open', 'signed', 'cancelled', 'historical'] as const;
export type TreatmentStatus = (typeof TREATMENT_STATUSES)[number];

export const OUTCOMES = ['as-planned', 'partly-done', 'not-treated', 'complication'] as const;

export const treatmentRow = clinicRow.extend({
  patientId: z.string(),
  treatmentTypeId: z.string(),
  treatmentTypeName: z.string(),
  status: z.enum(TREATMENT_STATUSES),
  occurredAt: z.string(),
  recordedAt: z.string(),
  /** It was charted on paper, and entered afterwards. */
  late: z.boolean(),
  /** Null when a historical treatment's injector has no account. */
  injectorId: maybeText,
  injectorName: z.string(),
  bookingId: maybeText,
  consentId: maybeText,
  questionnaireId: maybeText,
  outcome: z.enum(OUTCOMES).nullable(),
  outcomeNote: maybeText,
  nextDueOn: maybeText,
  closedAt: maybeText,
  closedById: maybeText,
  closedByName: maybeText,
  /** The note revisions that the signer had before her. */
  signedNoteIds: z.array(z.string()),
  /** Null while it is open, or the patient's last of its kind. Otherwise the time from which devices count 90 days. */
  pastSince: maybeText,
});
export type Treatment = z.infer<typeof treatmentRow>;

export const treatments = defineCollection({
  ...PATIENT_RECORDS,
  name: 'treatments',
  noun: 'treatment',
  row: treatmentRow,
  indexes: ['patientId', 'status', 'bookingId', 'pastSince'],
  window: { field: 'pastSince', days: 90 },
});

const partRow = clinicRow.extend({ treatmentId: z.string() });
const part = {
  ...PATIENT_RECORDS,
  indexes: ['treatmentId'],
  partOf: { collection: treatments, field: 'treatmentId' },
} as const;

export const SIDES = ['left', 'right', 'both'] as const;
export type Side = (typeof SIDES)[number];

const siteFields = {
  /** Null when a historical record named an area that the catalogue lacks. */
  areaId: maybeText,
  areaName: z.string(),
  /** The patient's own left and right. */
  side: z.enum(SIDES).nullable(),
  medicineId: z.string(),
  medicineName: z.string(),
  unit: z.enum(UNITS),
};

export const planItemRow = partRow.extend({
  ...siteFields,
  quantity: quantity.nullable(),
  at: z.string(),
  active: z.boolean(),
});
export type PlanItem = z.infer<typeof planItemRow>;

export const planItems = defineCollection({ ...part, name: 'planItems', noun: 'planned site', row: planItemRow });

export const doseRow = partRow.extend({
  ...siteFields,
  patientId: z.string(),
  batch: maybeText,
  quantity,
  givenAt: z.string(),
  /** The register line that stands for it now. Several doses may share one that was entered in the drugbook. */
  lineId: maybeText,
  /** Its line was entered in the drugbook, not by the chart. */
  linked: z.boolean(),
  /** How many times it has been changed. */
  revision: z.int(),
  scriptId: maybeText,
  prescriberName: maybeText,
  /** False once it has been withdrawn as entered in error. */
  active: z.boolean(),
  /** The codes of the warnings that it was saved with. */
  flags: z.array(z.string()),
});
export type Dose = z.infer<typeof doseRow>;

export const doses = defineCollection({
  ...part,
  name: 'doses',
  noun: 'dose',
  row: doseRow,
  indexes: ['treatmentId', 'patientId', 'lineId'],
});

export const NOTE_KINDS = ['procedural', 'additional', 'addendum'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

export const noteRow = partRow.extend({
  kind: z.enum(NOTE_KINDS),
  text: z.string(),
  /** The revisions that this one replaces. One that nothing replaces is current, and two of a kind are a conflict. */
  baseIds: z.array(z.string()),
  authorId: maybeText,
  authorName: z.string(),
  at: z.string(),
});
export type NoteRevision = z.infer<typeof noteRow>;

export const noteRevisions = defineCollection({ ...part, name: 'noteRevisions', noun: 'note', row: noteRow });

/** A file for the notes is neither before nor after. */
export const STAGES = ['before', 'after', 'note'] as const;

export const photoRow = partRow.extend({
  stage: z.enum(STAGES),
  sha256: z.string(),
  kind: z.enum(FILE_KINDS),
  bytes: z.int(),
  name: z.string(),
  addedAt: z.string(),
  addedByName: z.string(),
  active: z.boolean(),
});
export type TreatmentPhoto = z.infer<typeof photoRow>;

export const treatmentPhotos = defineCollection({ ...part, name: 'treatmentPhotos', noun: 'photo', row: photoRow });

export const EVENT_KINDS = [
  'started',
  'dose',
  'amended',
  'withdrawn',
  'outcome',
  'photo-removed',
  'signed',
  'cancelled',
] as const;

export const eventRow = partRow.extend({
  kind: z.enum(EVENT_KINDS),
  text: z.string(),
  authorId: z.string(),
  authorName: z.string(),
  at: z.string(),
});
export type TreatmentEvent = z.infer<typeof eventRow>;

/** The chart's log. */
export const treatmentEvents = defineCollection({ ...part, name: 'treatmentEvents', noun: 'log entry', row: eventRow });

export const treatmentsCollections = [treatments, planItems, doses, noteRevisions, treatmentPhotos, treatmentEvents];
