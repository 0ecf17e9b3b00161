import { sql } from 'drizzle-orm';
import { bigint, check, index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { DISPENSE_STATUSES } from '#domain/dispense/records';
import { UNITS } from '#domain/drugbook/public';
import { medicineColumn, registerLines, stockBatches } from '#server/features/drugbook/public';
import { patientColumn } from '#server/features/patients/public';
import { scriptColumn } from '#server/features/scripts/public';
import { hundredths, moment, oneOf, reference, sharedPolicy, tenantPolicy } from '#server/platform/database/columns';
import { clinicColumn, clinicColumns, clinicFeed, organisationColumn } from '#server/platform/tenancy/tables';

const owned = () => ({ id: uuid().primaryKey(), organisationId: organisationColumn() });

export const dispenseRequests = pgTable(
  'dispense_requests',
  {
    ...owned(),
    clinicId: clinicColumn(),
    patientId: patientColumn(),
    patientName: text().notNull(),
    status: text({ enum: DISPENSE_STATUSES }).notNull(),
    note: text(),
    dispensingCents: integer().notNull(),
    deliveryCents: integer().notNull(),
    gstCents: integer().notNull(),
    requestedAt: moment().notNull(),
    requestedByName: text().notNull(),
    closedAt: moment(),
    closedByName: text(),
    closedNote: text(),
    /** Digests of the calls that made and fulfilled it, by which a repeat is known. */
    madeWith: text().notNull(),
    fulfilledWith: text(),
  },
  (t) => [
    tenantPolicy(),
    oneOf('dispense_requests', 'status', DISPENSE_STATUSES),
    check('dispense_requests_closed_says_when', sql`(status = 'requested') = (closed_at is null)`),
    index().on(t.clinicId, t.requestedAt),
    index().on(t.patientId),
  ],
);

export const dispenseItems = pgTable(
  'dispense_items',
  {
    ...owned(),
    requestId: reference(() => dispenseRequests.id).notNull(),
    scriptId: scriptColumn().notNull(),
    scriptReference: text().notNull(),
    medicineId: medicineColumn(),
    medicineName: text().notNull(),
    unit: text({ enum: UNITS }).notNull(),
    quantity: hundredths().notNull(),
    receivedQuantity: hundredths(),
    batch: text(),
    lineId: reference(() => registerLines.id).unique(),
  },
  (t) => [
    tenantPolicy(),
    check('dispense_items_quantities', sql`quantity > 0 and received_quantity between 0 and quantity`),
    unique().on(t.requestId, t.scriptId, t.medicineId),
    index().on(t.scriptId),
  ],
);

/** The platform's. The last row is in force. */
export const dispenseFees = pgTable(
  'dispense_fees',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    organisationId: organisationColumn(),
    perItemCents: integer().notNull(),
    deliveryCents: integer().notNull(),
    setAt: moment().notNull(),
  },
  () => [tenantPolicy(), sharedPolicy()],
);

export const stockLabels = pgTable(
  'stock_labels',
  {
    ...clinicColumns(),
    stockBatchId: reference(() => stockBatches.id).notNull(),
    patientId: patientColumn(),
    patientName: text().notNull(),
    remaining: hundredths().notNull(),
    since: moment().notNull(),
  },
  (t) => [...clinicFeed(t), index().on(t.stockBatchId)],
);
