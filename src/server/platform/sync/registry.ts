import { getTableColumns, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Actor } from '#domain/access/actor';
import type { Collection, Row } from '#domain/sync/collection';
import type { Catalogue, Circumstances, ClinicFacts } from '#domain/sync/command';
import type { Write } from '#domain/sync/record-cache';
import type { Db } from '../database/database';

/** Names whatever sets a reader of platform rows apart from most. Readers with the same traits get the same rows. */
export type TraitsOf = (system: Db, clinics: readonly ClinicFacts[], actor: Actor) => Promise<string[]>;

interface Options<T> {
  appendOnly?: true;
  /** Fields of the collection that are not columns of the table. */
  computed?: Partial<Record<keyof T, SQL>>;
  /** Columns that stay on the server. */
  withheld?: readonly string[];
  /** Devices keep a row while this holds, and get its tombstone once it does not. */
  kept?: SQL;
  /** For a `kept` that reads another collection. `moved` picks the rows to send again, with their parts, for its changes. */
  follows?: { collection: Collection; moved(this: void, organisationId: string, after: number, upTo: number): SQL };
  /** For rows that not every reader may see. A change of traits is a new feed, which starts with a snapshot. */
  edition?: {
    traitsOf: TraitsOf;
    shown(this: void, traits: readonly string[]): SQL | undefined;
    /** Fields that this edition gets in place of the stored ones. */
    reworded?(this: void, traits: readonly string[]): Record<string, SQL>;
  };
  /** Fills in withheld columns. It gets the new rows in the order they were decided. */
  complete?(tx: Db, rows: T[]): Promise<Row[]>;
}

export interface SyncedTable extends Options<Row> {
  collection: Collection;
  table: PgTable;
  /** What a device gets of each row. */
  fields: Record<string, PgColumn | SQL>;
  column(this: void, field: string): PgColumn;
}

/** Says which table stores a collection. */
export function syncedTable<T extends Row, Computed extends keyof T = never>(
  collection: Collection<T>,
  table: PgTable & { $inferSelect: NoInfer<Omit<T, Computed>> & { version: number } },
  options: Options<NoInfer<T>> & { computed?: Record<Computed, SQL> } = {},
): SyncedTable {
  const columns: Record<string, PgColumn> = getTableColumns(table);
  const sent = Object.entries(columns).filter(([name]) => !options.withheld?.includes(name));
  return {
    ...options,
    collection,
    table,
    fields: { ...Object.fromEntries(sent), ...options.computed },
    column(field) {
      const column = columns[field];
      if (!column) throw new Error(`${collection.name} has no column for ${field}`);
      return column;
    },
  };
}

export type Written = Write & { by: Circumstances };

export interface SyncRegistry extends Catalogue {
  /** Hears, in their transaction, of the rows that commands have written. */
  afterWrites?: (tx: Db, writes: readonly Written[]) => Promise<void>;
  tableOf(this: void, collection: Collection): SyncedTable;
}

export function createRegistry(catalogue: Catalogue, tables: readonly SyncedTable[]): SyncRegistry {
  function tableOf(collection: Collection): SyncedTable {
    const table = tables.find((candidate) => candidate.collection === collection);
    if (!table) throw new Error(`No feature declares a table for ${collection.name}`);
    return table;
  }
  catalogue.collections.forEach(tableOf);
  return { ...catalogue, tableOf };
}
