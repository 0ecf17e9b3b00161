import { randomUUID } from 'node:crypto';
import { type Collection, isStoredRow, type Row } from '#domain/sync/collection';
import type { Circumstances } from '#domain/sync/command';
import type { Mark } from '#domain/sync/protocol';
import { RecordCache, type Write } from '#domain/sync/record-cache';
import type { AuditEntry } from '../audit/record';
import { auditLog } from '../audit/tables';
import { insertion, writeRows } from '../database/bulk-write';
import { among, type Db } from '../database/database';
import { fromJson, runPrepared, statementName } from '../database/prepared';
import { type Head, markOf, withChanges } from './marks';
import type { SyncRegistry, Written } from './registry';
import { type ReceiptRow, receipts, syncCounters } from './tables';

export const NUDGE_CHANNEL = 'ampoule_sync';

const LOCK = `insert into sync_counters as counter (organisation_id, version) values ($1, 0)
  on conflict (organisation_id) do update set version = counter.version returning to_json(counter) as row`;

// Held work is marked here and retried after the commit, so that a crash between the two leaves the retry to the next write.
const ADVANCE = `
  due as (
    update receipts set retry_due = true
    where organisation_id = $1 and waiting_for is not null and (retry_due or waiting_for = any($2)) returning id),
  advanced as (update sync_counters set version = $3, tag = $4, changed_at = $5::text::jsonb where organisation_id = $1),
  noted as (insert into sync_history (organisation_id, version, tag) values ($1, $3, $4))
  select exists (select from due) as due, pg_notify('${NUDGE_CHANNEL}', $1::uuid::text)`;

/** One transaction's changes to one organisation's synced rows. It holds that organisation's counter until the commit. */
export class Ledger {
  readonly cache: RecordCache;
  /** The version that everything in this ledger will carry. */
  readonly version: number;
  private readonly staged = new Map<Collection, Map<string, Row>>();
  private readonly written: Written[] = [];
  private readonly newReceipts: ReceiptRow[] = [];
  private readonly audit: AuditEntry[] = [];
  private readonly arrived: string[] = [];

  private constructor(
    readonly tx: Db,
    readonly registry: SyncRegistry,
    private readonly head: Head,
  ) {
    this.version = head.version + 1;
    this.cache = new RecordCache(async (collection, field, values) => {
      const { table, fields, column } = registry.tableOf(collection);
      const rows = await tx
        .select(fields)
        .from(table)
        .where(among(column(field), values))
        .prepare(statementName(`${collection.name} by ${field}`))
        .execute();
      return rows.filter(isStoredRow);
    });
  }

  /** A transaction that opens several ledgers opens them in the order of their organisations' ids. */
  static async open(tx: Db, registry: SyncRegistry, organisationId: string): Promise<Ledger> {
    const [head] = await runPrepared<{ row: Record<string, unknown> }>(tx, LOCK, [organisationId]);
    if (!head) throw new Error('The counter could not be locked');
    return new Ledger(tx, registry, fromJson(syncCounters, head.row));
  }

  get organisationId(): string {
    return this.head.organisationId;
  }

  stage(writes: readonly Write[], by: Circumstances): void {
    this.cache.accept(writes);
    for (const { collection, row } of writes) {
      this.staged.set(collection, (this.staged.get(collection) ?? new Map<string, Row>()).set(row.id, row));
      this.arrived.push(row.id);
      this.written.push({ collection, row, by });
    }
  }

  addReceipt(receipt: ReceiptRow): void {
    this.newReceipts.push(receipt);
  }

  /** Notes that an operation took effect, for the audit log and for any held work that waits on it. */
  addEffect(entry: Omit<AuditEntry, 'organisationId'> & { recordId: string }): void {
    this.audit.push({ ...entry, organisationId: this.organisationId });
    this.arrived.push(entry.recordId);
  }

  /** Writes what was staged. `changed` says that the caller wrote rows of this version itself. */
  async close({ changed = false } = {}): Promise<{ mark: Mark | undefined; retriesDue: boolean }> {
    const { tx, organisationId, version, head } = this;
    if (!changed && this.arrived.length + this.newReceipts.length === 0) {
      return { mark: markOf(head), retriesDue: false };
    }
    for (const collection of this.registry.collections) {
      const rows = [...(this.staged.get(collection)?.values() ?? [])];
      if (rows.length === 0) continue;
      const synced = this.registry.tableOf(collection);
      const stamped = ((await synced.complete?.(tx, rows)) ?? rows).map((row) => ({ ...row, version }));
      await writeRows(tx, synced.table, stamped, synced.appendOnly ? 'fail' : 'replace');
    }
    await this.registry.afterWrites?.(tx, this.written);

    // What is left goes in one statement, which cannot update the receipts that it inserts.
    const waiting = this.newReceipts.map(({ waitingFor, retryDue, ...receipt }) => ({
      ...receipt,
      waitingFor,
      retryDue: retryDue || (waitingFor !== null && this.arrived.includes(waitingFor)),
    }));
    const [receipted, audited] = [insertion(receipts, waiting, 6), insertion(auditLog, this.audit, 7)];
    const tag = randomUUID();
    const touched = changed ? 'any' : [...this.staged.keys()].map(({ name }) => name);
    const changedAt = JSON.stringify(withChanges(head, version, touched));
    const [closed] = await runPrepared<{ due: boolean }>(
      tx,
      `with receipted as (${receipted.text}), audited as (${audited.text}), ${ADVANCE}`,
      [organisationId, this.arrived, version, tag, changedAt, receipted.json, audited.json],
    );
    return {
      mark: { organisationId, version, tag },
      retriesDue: closed?.due === true || waiting.some(({ retryDue }) => retryDue),
    };
  }
}

/** For a writer of synced rows that is not a command. Give every row it writes the version passed to it. */
export async function writeSynced(
  tx: Db,
  registry: SyncRegistry,
  organisationId: string,
  write: (version: number) => Promise<unknown>,
): Promise<void> {
  const ledger = await Ledger.open(tx, registry, organisationId);
  await write(ledger.version);
  await ledger.close({ changed: true });
}
