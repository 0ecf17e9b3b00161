import * as z from 'zod';
import type { Capability } from '../access/capabilities';

/** The columns of every synced row. The owning organisation's counter gives the row its version. */
export const syncedRow = z.object({ id: z.string(), organisationId: z.string() });
export type Row = z.infer<typeof syncedRow>;
export type StoredRow = Row & { version: number };

export function isStoredRow<T>(row: T): row is T & StoredRow {
  const { id, organisationId, version }: Record<string, unknown> = Object(row);
  return typeof id === 'string' && typeof organisationId === 'string' && Number.isSafeInteger(version);
}

export const clinicRow = syncedRow.extend({ clinicId: z.string() });
export const maybeText = z.string().nullable();

export type Scope =
  /** One feed per clinic. A row is in the feed of each clinic that one of these fields names. */
  | { per: 'clinic'; fields: readonly string[]; privateTo?: string }
  /** One feed per organisation, and with `shared` one more for the platform's rows. */
  | { per: 'organisation'; shared?: true }
  | { per: 'platform' };

export const PER_CLINIC: Scope = { per: 'clinic', fields: ['clinicId'] };

/** A kind of record that devices keep a copy of. */
export interface Collection<T extends Row = Row> {
  name: string;
  /** What one record is called in a message. */
  noun: string;
  row: z.ZodType<T>;
  scope: Scope;
  readWith: Capability;
  /** IndexedDB indexes, in Dexie's notation. A field that a command finds rows by needs one. */
  indexes?: readonly string[];
  /**
   * A device keeps a row until this many days after an instant in it, and for good while that is null. The field needs
   * an index: `[clinicId+field]` in a clinic's feed, and its own in an organisation's.
   */
  window?: { field: string; days: number };
  /** A device keeps a row only while it keeps the one that this indexed field names. */
  partOf?: { collection: Collection; field: string };
  /** Screens do not wait for a whole copy of it, which may be large and is no use to a nurse with a patient. */
  usableInPart?: true;
  /** A shared tablet's PIN screen shows it, so it stays there whoever signs in. */
  keptWhenLocked?: true;
  /** Rows name patients, so a pull that carries any is written to the audit log. */
  namesPatients?: true;
}

export const defineCollection = <T extends Row>(collection: Collection<T>) => collection;

export const fieldOf = (row: Row, field: string): unknown => Reflect.get(row, field);

/** One cursor's worth of a collection. */
export interface Feed {
  key: string;
  collection: string;
  /** The organisation whose counter numbers the feed. */
  organisationId: string;
  /** The clinic, or else the organisation. */
  scopeId: string;
}

export function feedCarries(collection: Collection, scopeId: string, row: Row): boolean {
  const fields = collection.scope.per === 'clinic' ? collection.scope.fields : ['organisationId'];
  return fields.some((field) => fieldOf(row, field) === scopeId);
}
