import { boolean, date, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { type Answer, FORM_KINDS, type Question, type Signature, SIGNERS, type Wording } from '#domain/consent/wording';
import { treatmentTypes } from '#server/features/formulary/public';
import { patients } from '#server/features/patients/public';
import { moment, oneOf, reference, sharedPolicy, tenantPolicy } from '#server/platform/database/columns';
import * as tenancy from '#server/platform/tenancy/tables';

export const consentForms = pgTable(
  'consent_forms',
  {
    ...tenancy.syncedColumns(),
    kind: text({ enum: FORM_KINDS }).notNull(),
    treatmentTypeId: reference(() => treatmentTypes.id),
    edition: integer().notNull(),
    name: text().notNull(),
    info: text().notNull(),
    validDays: integer().notNull(),
    questions: jsonb().$type<Question[]>().notNull(),
    active: boolean().notNull(),
    createdAt: moment().notNull(),
  },
  (t) => [...tenancy.organisationFeed(t), sharedPolicy(), oneOf('consent_forms', 'kind', FORM_KINDS)],
);

const formColumn = () => reference(() => consentForms.id).notNull();

/** Every wording that a form has had. */
export const formEditions = pgTable(
  'form_editions',
  {
    organisationId: tenancy.organisationColumn(),
    formId: formColumn(),
    edition: integer().notNull(),
    wording: jsonb().$type<Wording>().notNull(),
    authorName: text().notNull(),
    createdAt: moment().notNull(),
  },
  (t) => [tenantPolicy(), sharedPolicy(), primaryKey({ columns: [t.formId, t.edition] })],
);

/** A trigger refuses every change but a withdrawal. */
export const signedForms = pgTable(
  'signed_forms',
  {
    ...tenancy.clinicColumns(),
    patientId: reference(() => patients.id).notNull(),
    patientName: text().notNull(),
    dateOfBirth: date().notNull(),
    formId: formColumn(),
    kind: text({ enum: FORM_KINDS }).notNull(),
    wording: jsonb().$type<Wording>().notNull(),
    treatmentTypeId: reference(() => treatmentTypes.id),
    treatmentTypeName: text(),
    practitionerName: text(),
    cost: text(),
    answers: jsonb().$type<Answer[]>().notNull(),
    signature: jsonb().$type<Signature>().notNull(),
    signer: text({ enum: SIGNERS }).notNull(),
    signerName: text().notNull(),
    signedOn: date().notNull(),
    validUntil: date().notNull(),
    lapsesAt: moment().notNull(),
    recordedAt: moment().notNull(),
    takenById: tenancy.userColumn().notNull(),
    takenByName: text().notNull(),
    copyTo: text(),
    withdrawnAt: moment(),
    withdrawnByName: text(),
    withdrawnReason: text(),
  },
  (t) => [
    ...tenancy.organisationFeed(t),
    index().on(t.patientId),
    oneOf('signed_forms', 'kind', FORM_KINDS),
    oneOf('signed_forms', 'signer', SIGNERS),
  ],
);
