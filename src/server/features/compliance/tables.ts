import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, pgTable, text, unique, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { EVENT_KINDS, EVIDENCE_KINDS, STATUSES } from '#domain/compliance/records';
import { attachmentColumns } from '#server/features/files/public';
import { stocktakes } from '#server/features/stocktake/public';
import { moment, oneOf, reference, sharedPolicy, tenantPolicy } from '#server/platform/database/columns';
import { clinicColumns, clinicFeed, syncedColumns, userColumn } from '#server/platform/tenancy/tables';

export const cadences = pgTable(
  'compliance_cadences',
  {
    ...syncedColumns(),
    everyMonths: integer().notNull(),
    dueDay: integer().notNull(),
    remindDaysBefore: integer().notNull(),
  },
  () => [
    tenantPolicy(),
    sharedPolicy(),
    check('compliance_cadences_possible', sql`every_months in (1, 2, 3, 4, 6, 12) and due_day between 1 and 28`),
  ],
);

const requirement = () => ({
  name: text().notNull(),
  guidance: text().notNull(),
  kind: text({ enum: EVIDENCE_KINDS }).notNull(),
  required: integer().notNull(),
  position: integer().notNull(),
});

export const checklistItems = pgTable(
  'checklist_items',
  { ...syncedColumns(), ...requirement(), active: boolean().notNull() },
  () => [tenantPolicy(), sharedPolicy(), oneOf('checklist_items', 'kind', EVIDENCE_KINDS)],
);

/** A slot says nothing of who has booked it, so every tenant may read it. Its time never changes. */
export const reviewSlots = pgTable(
  'review_slots',
  {
    id: uuid().primaryKey(),
    reviewerId: userColumn().notNull(),
    startsAt: moment().notNull(),
    minutes: integer().notNull(),
    withdrawnAt: moment(),
  },
  (t) => [
    index().on(t.startsAt),
    uniqueIndex('review_slots_one_at_a_time')
      .on(t.reviewerId, t.startsAt)
      .where(sql`withdrawn_at is null`),
  ],
);

export const ONE_BOOKING_A_SLOT = 'compliances_one_booking_a_slot';

export const compliances = pgTable(
  'compliances',
  {
    ...clinicColumns(),
    period: text().notNull(),
    lastMonth: text().notNull(),
    dueOn: date().notNull(),
    status: text({ enum: STATUSES }).notNull(),
    startedAt: moment().notNull(),
    startedByName: text().notNull(),
    stocktakeId: reference(() => stocktakes.id),
    submissions: integer().notNull(),
    submittedAt: moment(),
    submittedByName: text(),
    decidedAt: moment(),
    reviewSlotId: reference(() => reviewSlots.id).unique(ONE_BOOKING_A_SLOT),
    reviewAt: moment(),
    reviewerName: text(),
  },
  (t) => [...clinicFeed(t), oneOf('compliances', 'status', STATUSES), unique().on(t.clinicId, t.period)],
);

const partColumns = () => ({ ...clinicColumns(), complianceId: reference(() => compliances.id).notNull() });
const checklistItem = () => reference(() => checklistItems.id);

export const complianceItems = pgTable(
  'compliance_items',
  { ...partColumns(), ...requirement(), checklistItemId: checklistItem().notNull() },
  (t) => [...clinicFeed(t), unique().on(t.complianceId, t.checklistItemId)],
);

export const evidence = pgTable(
  'compliance_evidence',
  {
    ...partColumns(),
    checklistItemId: checklistItem().notNull(),
    ...attachmentColumns(),
    addedAt: moment().notNull(),
    addedByName: text().notNull(),
    confirmed: boolean().notNull(),
    removed: boolean().notNull(),
    late: boolean().notNull(),
  },
  (t) => [...clinicFeed(t), index().on(t.complianceId), index().on(t.sha256)],
);

export const changeRequests = pgTable(
  'compliance_requests',
  {
    ...partColumns(),
    checklistItemId: checklistItem(),
    message: text().notNull(),
    requestedAt: moment().notNull(),
    requestedByName: text().notNull(),
    reply: text(),
    repliedByName: text(),
    closedAt: moment(),
  },
  (t) => [...clinicFeed(t), index().on(t.complianceId)],
);

export const complianceEvents = pgTable(
  'compliance_events',
  {
    ...partColumns(),
    kind: text({ enum: EVENT_KINDS }).notNull(),
    text: text(),
    at: moment().notNull(),
    byName: text().notNull(),
  },
  (t) => [...clinicFeed(t), oneOf('compliance_events', 'kind', EVENT_KINDS), index().on(t.complianceId)],
);
