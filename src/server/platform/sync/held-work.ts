import { and, eq } from 'drizzle-orm';
import { type Actor, capabilitiesAt } from '#domain/access/actor';
import { Refusal } from '#domain/kernel/refusal';
import { operation } from '#domain/sync/protocol';
import { provenWitness } from '../tablets/keys';
import type { Services } from '../services';
import { findClinics } from '../tenancy/clinic-access';
import { loadActor } from '../tenancy/load-actor';
import { HANDED_IN, NOTES } from './intake';
import type { Ledger } from './ledger';
import { type ReceiptRow, receipts } from './tables';
import { readCommand, type Work } from './work';

/** Reads a held operation back from its stored bytes. It runs under the receipt's id, author and corrected time. */
export async function reviveWork(
  services: Services,
  held: ReceiptRow,
  reviewed: boolean,
): Promise<Work & { author: Actor }> {
  const { system } = services.database;
  const sent = operation.safeParse(JSON.parse(held.raw ?? 'null')).data;
  const [clinic] = await findClinics(system, held.clinicId ? [held.clinicId] : []);
  const author = await loadActor(system, held.authorId);
  if (!sent || !clinic || !author) {
    throw new Refusal(
      'conflict',
      'This cannot be applied, because it is unreadable or names no clinic of yours. Dismiss it.',
    );
  }
  if (sent.authorId !== author.id && held.notes.some(({ code }) => code === HANDED_IN)) {
    throw new Refusal('conflict', 'This cannot be applied, because its author is not known at the clinic. Dismiss it.');
  }
  const command = readCommand(services.sync, sent);
  if (command instanceof Refusal) throw new Refusal('conflict', `This cannot be applied. ${command.message}`);
  const { id, savedAt } = held;
  return {
    ...command,
    author,
    circumstances: {
      id,
      clinic,
      author,
      capabilities: capabilitiesAt(author, clinic),
      savedAt,
      now: services.now(),
      seenVersion: sent.seenVersion,
      confirmedWitnessId: await provenWitness(system, held.deviceId, sent, savedAt),
      reviewed,
    },
  };
}

export async function changeReceipt(
  ledger: Ledger,
  receipt: ReceiptRow,
  changes: Partial<ReceiptRow>,
): Promise<ReceiptRow> {
  const set = { waitingFor: null, retryDue: false, ...changes };
  await ledger.tx
    .update(receipts)
    .set(set)
    .where(and(eq(receipts.id, receipt.id), eq(receipts.organisationId, receipt.organisationId)));
  return { ...receipt, ...set };
}

/** Why it was held no longer matters once it applies, but a wrong clock or an unproven witness still does. */
export const lastingNotes = (held: ReceiptRow) =>
  held.notes.filter(({ code }) => [NOTES.clock.code, NOTES.witness.code].includes(code));
