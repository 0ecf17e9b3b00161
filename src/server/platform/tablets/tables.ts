import { sql } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { moment, tenantPolicy } from '../database/columns';
import { clinicColumn, organisationColumn, userColumn } from '../tenancy/tables';
import { deviceColumn } from '../auth/tables';

// Tenant transactions can read `pairings`, and have no other rights on these tables.

export const pairings = pgTable(
  'pairings',
  {
    id: uuid().primaryKey(),
    organisationId: organisationColumn(),
    clinicId: clinicColumn(),
    deviceId: deviceColumn().notNull(),
    idleMinutes: integer().notNull(),
    pairedAt: moment().notNull(),
    unpairedAt: moment(),
    /** When the tablet said that it had removed the clinic's records. */
    wipedAt: moment(),
  },
  (t) => [
    tenantPolicy(),
    index().on(t.deviceId, t.pairedAt),
    uniqueIndex('pairings_one_current')
      .on(t.deviceId)
      .where(sql`unpaired_at is null`),
  ],
);

const pairingColumn = () =>
  uuid()
    .notNull()
    .references(() => pairings.id);

export const pins = pgTable('pins', { userId: userColumn().primaryKey(), hash: text().notNull() });

/** Wrong PINs in a row. They count tablet by tablet, so that mischief at one locks nobody out of the rest. */
export const pinFailures = pgTable(
  'pin_failures',
  { pairingId: pairingColumn(), userId: userColumn().notNull(), count: integer().notNull() },
  (t) => [primaryKey({ columns: [t.pairingId, t.userId] })],
);

/** What a tablet keeps sealed under a person's PIN. An ended one stays, to check what its holder witnessed before. */
export const tabletKeys = pgTable(
  'tablet_keys',
  {
    id: uuid().primaryKey(),
    pairingId: pairingColumn(),
    userId: userColumn().notNull(),
    hash: text().notNull().unique(),
    createdAt: moment().notNull(),
    endedAt: moment(),
  },
  (t) => [index().on(t.pairingId, t.userId), index().on(t.userId)],
);
