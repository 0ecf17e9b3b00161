import { type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import { type AnyPgColumn, boolean, check, date, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import {
  DISCREPANCY_KINDS,
  DISCREPANCY_STATUSES,
  LINE_TYPES,
  SCHEDULES,
  TRANSFER_STATUSES,
  UNITS,
  VIAL_STATUSES,
} from '#domain/drugbook/records';
import { patients } from '#server/features/patients/public';
import { hundredths, moment, oneOf, reference, sharedPolicy, tenantPolicy } from '#server/platform/database/columns';
import { clinicColumn, clinicColumns, clinicFeed, syncedColumns, userColumn } from '#server/platform/tenancy/tables';

export const medicines = pgTable(
  'medicines',
  {
    ...syncedColumns(),
    name: text().notNull(),
    ingredient: text().notNull(),
    brand: text().notNull(),
    form: text().notNull(),
    strength: text().notNull(),
    schedule: text({ enum: SCHEDULES }).notNull(),
    unit: text({ enum: UNITS }).notNull(),
    usualMaxDose: hundredths(),
  },
  (t) => [
    tenantPolicy(),
    sharedPolicy(),
    oneOf('medicines', 'schedule', SCHEDULES),
    oneOf('medicines', 'unit', UNITS),
    index().on(t.organisationId, t.version),
  ],
);

export const medicineColumn = () => reference(() => medicines.id).notNull();

export const prescribers = pgTable(
  'prescribers',
  { ...clinicColumns(), name: text().notNull(), ahpraNumber: text(), phone: text(), active: boolean().notNull() },
  clinicFeed,
);

export const drugbookSettings = pgTable(
  'drugbook_settings',
  { ...clinicColumns(), witnessForS4: boolean().notNull(), completedAt: moment(), completedByName: text() },
  (t) => [...clinicFeed(t), check('drugbook_settings_one_per_clinic', sql`id = clinic_id`)],
);

export const registers = pgTable(
  'registers',
  {
    ...clinicColumns(),
    medicineId: medicineColumn(),
    balance: hundredths().notNull(),
    lineCount: integer().notNull(),
    active: boolean().notNull(),
  },
  (t) => [tenantPolicy(), unique().on(t.clinicId, t.medicineId)],
);

/** A batch without its case or spaces. */
export const batchKeyIn = (batch: SQLWrapper | string): SQL => sql`upper(regexp_replace(${batch}, '\\s', '', 'g'))`;

export const stockBatches = pgTable(
  'stock_batches',
  {
    ...clinicColumns(),
    medicineId: medicineColumn(),
    batch: text(),
    expiry: date(),
    balance: hundredths().notNull(),
    unitCostCents: integer(),
    hasOpening: boolean().notNull(),
    openings: integer().notNull(),
    arrivals: integer().notNull(),
    countedAt: moment(),
    quarantined: boolean().notNull(),
    /** Stored, because under row-level security PostgreSQL will not search an index on this expression. */
    batchKey: text().generatedAlwaysAs(batchKeyIn(sql`batch`)),
  },
  (t) => [tenantPolicy(), index().on(t.clinicId, t.medicineId), index().on(t.batchKey)],
);

export const vials = pgTable(
  'vials',
  {
    ...clinicColumns(),
    medicineId: medicineColumn(),
    stockBatchId: reference(() => stockBatches.id).notNull(),
    batch: text(),
    content: hundredths().notNull(),
    diluent: text().notNull(),
    millilitres: hundredths().notNull(),
    mixedAt: moment().notNull(),
    mixedByName: text().notNull(),
    discardBy: moment().notNull(),
    drawn: hundredths().notNull(),
    settled: hundredths().notNull(),
    variance: hundredths().notNull(),
    status: text({ enum: VIAL_STATUSES }).notNull(),
    closedAt: moment(),
  },
  (t) => [
    ...clinicFeed(t),
    oneOf('vials', 'status', VIAL_STATUSES),
    check('vials_closed_is_empty', sql`status <> 'closed' or content - drawn + settled + variance <= 0`),
    index().on(t.stockBatchId),
  ],
);

export const transfers = pgTable(
  'transfers',
  {
    ...syncedColumns(),
    fromClinicId: clinicColumn(),
    toClinicId: clinicColumn(),
    medicineId: medicineColumn(),
    batch: text(),
    expiry: date(),
    quantity: hundredths().notNull(),
    unitCostCents: integer(),
    status: text({ enum: TRANSFER_STATUSES }).notNull(),
    sentAt: moment().notNull(),
    sentByName: text().notNull(),
    receivedQuantity: hundredths(),
    closedAt: moment(),
  },
  (t) => [
    tenantPolicy(),
    oneOf('transfers', 'status', TRANSFER_STATUSES),
    check('transfers_quantities', sql`quantity > 0 and received_quantity between 0 and quantity`),
    check('transfers_between_two_clinics', sql`from_clinic_id <> to_clinic_id`),
    index().on(t.fromClinicId, t.version),
    index().on(t.toClinicId, t.version),
  ],
);

/** Append-only, by trigger. Names are copied onto a line because it must read as it did on the day. */
export const registerLines = pgTable(
  'register_lines',
  {
    ...clinicColumns(),
    registerId: reference(() => registers.id).notNull(),
    number: integer().notNull(),
    type: text({ enum: LINE_TYPES }).notNull(),
    medicineId: medicineColumn(),
    medicineName: text().notNull(),
    unit: text({ enum: UNITS }).notNull(),
    stockBatchId: reference(() => stockBatches.id).notNull(),
    batch: text(),
    expiry: date(),
    quantity: hundredths().notNull(),
    balance: hundredths().notNull(),
    batchBalance: hundredths().notNull(),
    occurredAt: moment().notNull(),
    recordedAt: moment().notNull(),
    late: boolean().notNull(),
    operatorId: userColumn().notNull(),
    operatorName: text().notNull(),
    performedById: userColumn(),
    performedByName: text(),
    witnessId: userColumn(),
    witnessName: text(),
    witnessConfirmed: boolean().notNull(),
    patientId: reference(() => patients.id),
    patientName: text(),
    prescriberId: reference(() => prescribers.id),
    prescriberUserId: userColumn(),
    prescriberName: text(),
    script: text(),
    reason: text(),
    counterparty: text(),
    invoice: text(),
    unitCostCents: integer(),
    transferId: reference(() => transfers.id),
    vialId: reference(() => vials.id),
    reversesId: reference((): AnyPgColumn => registerLines.id).unique(),
    replacesId: reference((): AnyPgColumn => registerLines.id),
    flags: text().array().notNull(),
    hash: text().notNull(),
  },
  (t) => [
    ...clinicFeed(t),
    oneOf('register_lines', 'type', LINE_TYPES),
    check('register_lines_move_stock', sql`quantity <> 0`),
    check('register_lines_reversal_names_its_line', sql`(type = 'reversal') = (reverses_id is not null)`),
    check(
      'register_lines_dose_names_its_patient',
      sql`type <> 'administered' or patient_id is not null or 'emergency' = any (flags)`,
    ),
    unique().on(t.registerId, t.number),
    index().on(t.registerId, t.occurredAt),
    index().on(t.clinicId, t.occurredAt),
    index().on(t.patientId),
    index().on(t.stockBatchId),
  ],
);

export const discrepancies = pgTable(
  'discrepancies',
  {
    ...clinicColumns(),
    kind: text({ enum: DISCREPANCY_KINDS }).notNull(),
    status: text({ enum: DISCREPANCY_STATUSES }).notNull(),
    medicineId: medicineColumn(),
    batch: text(),
    stockBatchId: reference(() => stockBatches.id).notNull(),
    lineId: reference(() => registerLines.id).notNull(),
    quantity: hundredths().notNull(),
    openedAt: moment().notNull(),
  },
  (t) => [
    ...clinicFeed(t),
    oneOf('discrepancies', 'kind', DISCREPANCY_KINDS),
    oneOf('discrepancies', 'status', DISCREPANCY_STATUSES),
    index().on(t.stockBatchId),
  ],
);

export const discrepancySteps = pgTable(
  'discrepancy_steps',
  {
    ...clinicColumns(),
    discrepancyId: reference(() => discrepancies.id).notNull(),
    status: text({ enum: DISCREPANCY_STATUSES }).notNull(),
    note: text().notNull(),
    authorId: userColumn().notNull(),
    authorName: text().notNull(),
    at: moment().notNull(),
    adjustment: hundredths(),
  },
  (t) => [...clinicFeed(t), oneOf('discrepancy_steps', 'status', DISCREPANCY_STATUSES), index().on(t.discrepancyId)],
);
