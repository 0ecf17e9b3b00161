import { sql } from 'drizzle-orm';
import { index, jsonb, pgPolicy, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { counter, moment, ownedByTenant } from '../database/columns';

/** Append-only. It holds ids and no names, and has no foreign keys, so that nothing can stop a row being written. */
export const auditLog = pgTable(
  'audit_log',
  {
    id: counter().primaryKey().generatedAlwaysAsIdentity(),
    at: moment().notNull(),
    organisationId: uuid().notNull(),
    clinicId: uuid(),
    actorId: uuid().notNull(),
    action: text().notNull(),
    recordId: uuid(),
    detail: jsonb().$type<Record<string, unknown>>(),
  },
  (t) => [
    pgPolicy('tenant', { for: 'select', using: ownedByTenant() }),
    pgPolicy('append', { for: 'insert', withCheck: sql`true` }),
    index().on(t.organisationId, t.at),
    index().on(t.clinicId, t.at),
    index().on(t.at),
    index().on(t.actorId, t.at),
    index().on(t.action, t.at),
  ],
);
