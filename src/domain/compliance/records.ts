import * as z from 'zod';
import { attachment } from '../files/public';
import { deriveId } from '../kernel/ids';
import { defineCollection, maybeText, PER_CLINIC, syncedRow } from '../sync/collection';

const onPlatform = { scope: { per: 'platform' }, readWith: 'compliance.record' } as const;
const atClinic = { scope: PER_CLINIC, readWith: 'compliance.record', indexes: ['complianceId'] } as const;
const partRow = syncedRow.extend({ clinicId: z.string(), complianceId: z.string() });

export const cadence = z.object({
  /** How many months a period lasts. Periods are counted from January. */
  everyMonths: z.int(),
  /** The day of a period's last month by which it must be submitted. */
  dueDay: z.int(),
  remindDaysBefore: z.int(),
});
export type Cadence = z.infer<typeof cadence>;

export const CADENCE_ID = deriveId('compliance cadence');

/** One row at most. Until the platform sets it, `DEFAULT_CADENCE` applies. */
export const cadences = defineCollection({
  ...onPlatform,
  name: 'complianceCadences',
  noun: 'cadence',
  row: syncedRow.extend(cadence.shape),
});

export const EVIDENCE_KINDS = ['photo', 'video'] as const;
export type EvidenceKind = (typeof EVIDENCE_KINDS)[number];

const requirement = {
  name: z.string(),
  guidance: z.string(),
  kind: z.enum(EVIDENCE_KINDS),
  /** How many files are needed. With 0 the item is optional. */
  required: z.int(),
  position: z.int(),
};

export const checklistItemRow = syncedRow.extend({ ...requirement, active: z.boolean() });
export type ChecklistItem = z.infer<typeof checklistItemRow>;

export const checklistItems = defineCollection({
  ...onPlatform,
  name: 'checklistItems',
  noun: 'checklist item',
  row: checklistItemRow,
  indexes: ['organisationId'],
});

export const STATUSES = [
  'in-progress',
  'incomplete',
  'submitted',
  'changes-requested',
  'approved',
  'rejected',
] as const;
export type Status = (typeof STATUSES)[number];

export const complianceRow = syncedRow.extend({
  clinicId: z.string(),
  /** The first and last month covered, as `YYYY-MM`. */
  period: z.string(),
  lastMonth: z.string(),
  dueOn: z.string(),
  status: z.enum(STATUSES),
  startedAt: z.string(),
  startedByName: z.string(),
  stocktakeId: maybeText,
  /** How many times it has been submitted. The next two describe the latest. */
  submissions: z.int(),
  submittedAt: maybeText,
  submittedByName: maybeText,
  decidedAt: maybeText,
  reviewSlotId: maybeText,
  reviewAt: maybeText,
  reviewerName: maybeText,
});
export type Compliance = z.infer<typeof complianceRow>;

/** Whichever tablet starts a period gives it this id, so there is only ever one. */
export const complianceIdOf = (clinicId: string, period: string) => deriveId('compliance', clinicId, period);

export const compliances = defineCollection({
  ...atClinic,
  name: 'compliances',
  noun: 'compliance',
  row: complianceRow,
  indexes: ['clinicId'],
});

export const itemRow = partRow.extend({ ...requirement, checklistItemId: z.string() });
export type Item = z.infer<typeof itemRow>;

/** The checklist as it stood when a period was started, so that a later edit moves no goalposts. */
export const complianceItems = defineCollection({
  ...atClinic,
  name: 'complianceItems',
  noun: 'checklist item',
  row: itemRow,
});

export const evidenceRow = partRow.extend({
  ...attachment.shape,
  checklistItemId: z.string(),
  addedAt: z.string(),
  addedByName: z.string(),
  /** The server holds bytes with this hash. */
  confirmed: z.boolean(),
  removed: z.boolean(),
  /** It reached the server after the decision, so the reviewer did not see it. */
  late: z.boolean(),
});
export type Evidence = z.infer<typeof evidenceRow>;

export const evidence = defineCollection({
  ...atClinic,
  name: 'complianceEvidence',
  noun: 'photo or video',
  row: evidenceRow,
  indexes: ['complianceId', 'sha256'],
});

export const changeRequestRow = partRow.extend({
  /** Null for a request about the stocktake. */
  checklistItemId: maybeText,
  message: z.string(),
  requestedAt: z.string(),
  requestedByName: z.string(),
  reply: maybeText,
  repliedByName: maybeText,
  /** When the clinic submitted again. */
  closedAt: maybeText,
});
export type ChangeRequest = z.infer<typeof changeRequestRow>;

export const changeRequests = defineCollection({
  ...atClinic,
  name: 'complianceRequests',
  noun: 'change request',
  row: changeRequestRow,
});

export const EVENT_KINDS = ['submitted', 'changes-requested', 'approved', 'rejected', 'booked', 'note'] as const;

export const eventRow = partRow.extend({
  kind: z.enum(EVENT_KINDS),
  text: maybeText,
  at: z.string(),
  byName: z.string(),
});
export type ComplianceEvent = z.infer<typeof eventRow>;

/** A period's history, with the reviewers' notes. */
export const complianceEvents = defineCollection({
  ...atClinic,
  name: 'complianceEvents',
  noun: 'note',
  row: eventRow,
});

export const complianceCollections = [
  cadences,
  checklistItems,
  compliances,
  complianceItems,
  evidence,
  changeRequests,
  complianceEvents,
];
