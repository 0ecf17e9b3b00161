import { and, eq, isNotNull } from 'drizzle-orm';
import { capabilitiesAt } from '#domain/access/actor';
import { MissingRecord } from '#domain/sync/decision';
import { inTenants } from '../database/database';
import { isTransient } from '../database/errors';
import type { Services } from '../services';
import { changeReceipt, lastingNotes, reviveWork } from './held-work';
import { NOTES } from './intake';
import { Ledger } from './ledger';
import { type ReceiptRow, receipts } from './tables';
import { consider, noteOf, receiptsById, takeEffect } from './work';

async function retry(services: Services, due: ReceiptRow): Promise<void> {
  const work = await reviveWork(services, due, false);
  await inTenants(services.database, [due.organisationId], async (tx) => {
    const ledger = await Ledger.open(tx, services.sync, due.organisationId);
    const held = (await receiptsById(ledger, [due.id])).get(due.id);
    if (held?.status !== 'held' || !held.retryDue) return;
    const decision = await consider(ledger, work);
    if (decision.outcome === 'fail') throw decision.error;

    if (!capabilitiesAt(work.author, work.circumstances.clinic).includes(work.command.capability)) {
      await changeReceipt(ledger, held, { notes: [NOTES.noAccess, ...lastingNotes(held)] });
    } else if (decision.outcome === 'refuse') {
      const { refusal } = decision;
      const waitingFor = refusal instanceof MissingRecord ? refusal.recordId : null;
      await changeReceipt(ledger, held, { notes: [noteOf(refusal), ...lastingNotes(held)], waitingFor });
    } else {
      takeEffect(ledger, work, decision);
      const notes = work.command.quiet ? [] : [...decision.flags, ...lastingNotes(held)];
      const outcome =
        notes.length > 0
          ? ({ status: 'flagged', summary: decision.summary } as const)
          : ({ status: 'applied', summary: null } as const);
      await changeReceipt(ledger, held, { ...outcome, notes, raw: null, version: ledger.version });
    }
    await ledger.close({ changed: true });
  });
}

/** Tries again, oldest first, the held work whose missing record has arrived. What it applies may release more. */
export async function retryWaitingWork(services: Services, organisationId: string): Promise<void> {
  const { system } = services.database;
  const isDue = and(
    eq(receipts.organisationId, organisationId),
    isNotNull(receipts.waitingFor),
    eq(receipts.retryDue, true),
  );
  try {
    for (;;) {
      const [due] = await system
        .select()
        .from(receipts)
        .where(isDue)
        .orderBy(receipts.version, receipts.sequence)
        .limit(1);
      if (!due) return;
      await retry(services, due).catch(async (error: unknown) => {
        if (isTransient(error)) throw error;
        services.log.error({ err: error }, 'held work failed again and is left for a manager');
        await system
          .update(receipts)
          .set({ waitingFor: null, retryDue: false })
          .where(and(isDue, eq(receipts.id, due.id)));
      });
    }
  } catch (error) {
    // The caller's own work has committed. What is still due is picked up after the organisation's next write.
    services.log.warn({ err: error }, 'held work could not be retried');
  }
}
