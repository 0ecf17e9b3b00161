import { type SQL, sql } from 'drizzle-orm';
import { type AnyPgColumn, bigint, check, customType, pgPolicy, uuid } from 'drizzle-orm/pg-core';
import type { Instant } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { fromHundredths, type Quantity, toHundredths } from '#domain/kernel/quantity';

/** Whole hundredths in the database, and a decimal string everywhere else. */
export const hundredths = customType<{ data: Quantity; driverData: string | number | bigint }>({
  dataType: () => 'bigint',
  toDriver: (quantity) => String(toHundredths(quantity)),
  fromDriver: (stored) => fromHundredths(BigInt(stored)),
});

export const moment = customType<{ data: Instant; driverData: string }>({
  dataType: () => 'timestamp (3) with time zone',
  fromDriver: (stored) => new Date(stored).toISOString(),
});

export const counter = () => bigint({ mode: 'number' });

export const reference = (target: () => AnyPgColumn) => uuid().references(target);

export const oneOf = (table: string, column: string, values: readonly string[]) =>
  check(`${table}_${column}_known`, sql.raw(`${column} in (${values.map((value) => `'${value}'`).join(', ')})`));

// The subselects make PostgreSQL read the settings once per query rather than once per row.
export const ownedByTenant = (column = 'organisation_id'): SQL =>
  sql.raw(`(select sees_all_tenants()) or ${column} = any ((select current_tenants())::uuid[])`);

/** Row-level security for a table of an organisation's records. */
export const tenantPolicy = (column?: string) =>
  pgPolicy('tenant', { using: ownedByTenant(column), withCheck: ownedByTenant(column) });

/** Lets every tenant read the platform's rows of a table. */
export const sharedPolicy = () =>
  pgPolicy('shared', { for: 'select', using: sql.raw(`organisation_id = '${PLATFORM_ID}'`) });
