import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment, oneOf } from '../database/columns';

// Tenant transactions have no rights on `emails`.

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
    /** The label and address of its one link. */
    action: text().notNull(),
    url: text().notNull(),
    status: text({ enum: EMAIL_STATUSES }).notNull(),
    createdAt: moment().notNull(),
    settledAt: moment(),
  },
  (t) => [oneOf('emails', 'status', EMAIL_STATUSES), index().on(t.createdAt)],
);
