import { customType, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment, oneOf, tenantPolicy } from '../database/columns';
import { organisationColumn } from '../tenancy/tables';

// Tenant transactions may read only the id and status of `emails`.

export const messageTemplates = pgTable('message_templates', {
  event: text().primaryKey(),
  title: text().notNull(),
  body: text().notNull(),
  action: text().notNull(),
  /** Until this is set, the row follows the default that the feature declares. */
  editedAt: moment(),
});

const EMAIL_STATUSES = ['waiting', 'sent', 'refused', 'in-mailbox'] as const;

export const emails = pgTable(
  'emails',
  {
    id: uuid().primaryKey(),
    recipient: text().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
    /** The label and address of its one link. A patient has no account, so hers has none. */
    action: text(),
    url: text(),
    status: text({ enum: EMAIL_STATUSES }).notNull(),
    createdAt: moment().notNull(),
    settledAt: moment(),
  },
  (t) => [oneOf('emails', 'status', EMAIL_STATUSES), index().on(t.createdAt)],
);

const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => 'bytea',
  fromDriver: (stored) => Buffer.from(stored),
});

/** A patient's PDF as it was emailed. It is part of her record, so it belongs to her organisation. */
export const emailAttachments = pgTable(
  'email_attachments',
  {
    emailId: uuid()
      .primaryKey()
      .references(() => emails.id),
    organisationId: organisationColumn(),
    fileName: text().notNull(),
    content: bytes().notNull(),
  },
  () => [tenantPolicy()],
);
