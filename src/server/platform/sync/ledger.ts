import { randomUUID } from 'node:crypto';
import { and, eq, isNotNull, or, sql } from 'drizzle-orm';
import type { Collection, Row } from '#domain/sync/collection';
import type { Circumstances } from '#domain/sync/command';
import type { Mark } from '#domain/sync/protocol';
import { RecordCache, type Write } from '#domain/sync/record-cache';
import { type AuditEntry, recordAudit } from '../audit/record';
import { writeRows } from '../database/bulk-write';
import { among, type Db } from '../database/database';
import { type Head, markOf, withChanges } from './marks';
import { isStoredRow, type SyncRegistry, type Written } from './registry';
import { type ReceiptRow, receipts, syncCounters } from './tables';

export const NUDGE_CHANNEL = 'ampoule_sync';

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
        .where(among(column(field), values));
      return rows.filter(isStoredRow);
    });
  }

  /** A transaction that opens several ledgers opens them in the order of their organisations' ids. */
  static async open(tx: Db, registry: SyncRegistry, organisationId: string): Promise<Ledger> {
    const [head] = await tx
      .insert(syncCounters)
      .values({ organisationId, version: 0 })
      .onConflictDoUpdate({ target: syncCounters.organisationId, set: { version: sql`${syncCounters.version}` } })
      .returning();
    if (!head) throw new Error('The counter could not be locked');
    return new Ledger(tx, registry, head);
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
    await writeRows(tx, receipts, this.newReceipts);
    await recordAudit(tx, this.audit);
    await this.registry.afterWrites?.(tx, this.written);

    // Marked here and retried after the commit, so that a crash between the two leaves the retry to the next write.
    const due = await tx
      .update(receipts)
      .set({ retryDue: true })
      .where(
        and(
          eq(receipts.organisationId, organisationId),
          isNotNull(receipts.waitingFor),
          or(receipts.retryDue.getSQL(), among(receipts.waitingFor, this.arrived)),
        ),
      )
      .returning({ id: receipts.id });

    const tag = randomUUID();
    const touched = changed ? 'any' : [...this.staged.keys()].map(({ name }) => name);
    const changedAt = JSON.stringify(withChanges(head, version, touched));
    await tx.execute(sql`
      with advanced as (
          update sync_counters set version = ${version}, tag = ${tag}, changed_at = ${changedAt}::text::jsonb
          where organisation_id = ${organisationId}),
        noted as (insert into sync_history (organisation_id, version, tag) values (${organisationId}, ${version}, ${tag}))
      select pg_notify(${NUDGE_CHANNEL}, ${organisationId})`);
    return { mark: { organisationId, version, tag }, retriesDue: due.length > 0 };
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
