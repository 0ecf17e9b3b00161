import * as z from 'zod';
import { UNITS } from '../drugbook/public';
import { quantity } from '../kernel/quantity';
import { PATIENT_RECORDS } from '../patients/public';
import { clinicRow, defineCollection, maybeText } from '../sync/collection';

/** An unconfirmed script was given outside the app. It covers doses while it waits for its prescriber. */
export const SCRIPT_STATUSES = ['requested', 'unconfirmed', 'issued', 'declined', 'cancelled'] as const;
export type ScriptStatus = (typeof SCRIPT_STATUSES)[number];

export const SCRIPT_ORIGINS = ['app', 'outside', 'imported'] as const;
export const CONSULTATION_MODES = ['video', 'in-person'] as const;
export const ROUTES = ['intramuscular', 'intradermal', 'subcutaneous', 'supraperiosteal', 'topical'] as const;

/** Names and addresses are copied onto a script, because it must read as it did when it was signed. */
export const scriptRow = clinicRow.extend({
  reference: z.string(),
  status: z.enum(SCRIPT_STATUSES),
  origin: z.enum(SCRIPT_ORIGINS),
  patientId: z.string(),
  patientName: z.string(),
  dateOfBirth: z.string(),
  patientAddress: maybeText,
  premises: z.string(),
  /** On a request, the prescriber who was asked. Null for one who has no account. */
  prescriberUserId: maybeText,
  /** One of the clinic's custom prescribers. */
  customPrescriberId: maybeText,
  prescriberName: maybeText,
  prescriberAhpraNumber: maybeText,
  prescriberPhone: maybeText,
  treatments: z.int(),
  treatmentsUsed: z.int(),
  /** The least time between two treatments. */
  intervalDays: z.int(),
  note: maybeText,
  recordedAt: z.string(),
  recordedById: z.string(),
  recordedByName: z.string(),
  consultedAt: maybeText,
  mode: z.enum(CONSULTATION_MODES).nullable(),
  consultationNote: maybeText,
  /** Why the prescriber went ahead for a patient under 18. */
  minorReason: maybeText,
  /** The last day on which it may be used. */
  expiresOn: maybeText,
  /** Set only when a prescriber signed or confirmed it in the app. */
  signedAt: maybeText,
  closedAt: maybeText,
  closedByName: maybeText,
  closedReason: maybeText,
  /** Null while it waits for a prescriber. Otherwise when it ends, from which devices count 90 days. */
  pastSince: maybeText,
});
export type Script = z.infer<typeof scriptRow>;

export const scripts = defineCollection({
  ...PATIENT_RECORDS,
  name: 'scripts',
  noun: 'script',
  row: scriptRow,
  indexes: ['patientId', 'status', 'pastSince'],
  window: { field: 'pastSince', days: 90 },
});

const partRow = clinicRow.extend({ scriptId: z.string(), active: z.boolean() });
const part = { ...PATIENT_RECORDS, partOf: { collection: scripts, field: 'scriptId' } } as const;

export const scriptItemRow = partRow.extend({
  position: z.int(),
  medicineId: z.string(),
  medicineName: z.string(),
  unit: z.enum(UNITS),
  /** Null on an imported script that named no site, which then covers any. */
  areaId: maybeText,
  areaName: z.string(),
  route: z.enum(ROUTES).nullable(),
  /** The most for one treatment, left and right together. */
  quantity,
});
export type ScriptItem = z.infer<typeof scriptItemRow>;

export const scriptItems = defineCollection({
  ...part,
  name: 'scriptItems',
  noun: 'script item',
  row: scriptItemRow,
  indexes: ['scriptId'],
});

/** One treatment counted against one script. */
export const scriptUses = defineCollection({
  ...part,
  name: 'scriptUses',
  noun: 'use of a script',
  row: partRow.extend({ treatmentId: z.string(), at: z.string() }),
  indexes: ['scriptId', 'treatmentId'],
});

export const scriptPhotoRow = clinicRow.extend({
  scriptId: z.string(),
  sha256: z.string(),
  bytes: z.int(),
  name: z.string(),
});
export type ScriptPhoto = z.infer<typeof scriptPhotoRow>;

/** Pictures of a script that was written outside the app. */
export const scriptPhotos = defineCollection({
  ...part,
  name: 'scriptPhotos',
  noun: 'photo',
  row: scriptPhotoRow,
  indexes: ['scriptId'],
});

export const scriptsCollections = [scripts, scriptItems, scriptUses, scriptPhotos];
