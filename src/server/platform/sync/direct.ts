import type * as z from 'zod';
import { type Actor, capabilitiesAt } from '#domain/access/actor';
import type { Contract } from '#domain/api/contract';
import type { Instant } from '#domain/kernel/dates';
import { id as anId } from '#domain/kernel/ids';
import { idInUse, parseOrRefuse, permissionDenied, Refusal } from '#domain/kernel/refusal';
import type { ClinicFacts, Command } from '#domain/sync/command';
import { type receipt, tookEffect } from '#domain/sync/protocol';
import type { Capability } from '#domain/access/capabilities';
import type { Db } from '../database/database';
import { type Call, handle, type Handler } from '../http/handler';
import type { Services } from '../services';
import { Ledger } from './ledger';
import { retryWaitingWork } from './retry-waiting';
import type { ReceiptRow } from './tables';
import { applyOrThrow, fingerprintOf, prefetch, receiptsById, UNREVIEWED, type Work } from './work';

export interface Order {
  id: string;
  command: Command;
  /** Unparsed. Fields that the command does not name are dropped. */
  payload: unknown;
}

interface Sender {
  tx: Db;
  services: Services;
  actor: Actor;
  afterCommit?: Call['afterCommit'];
}

function repeated(earlier: ReceiptRow, fingerprint: string): ReceiptRow {
  if (earlier.fingerprint !== fingerprint) throw idInUse();
  if (!tookEffect(earlier.status))
    throw new Refusal('conflict', `This operation is ${earlier.status}.`, { code: earlier.status });
  return earlier;
}

export function workOf(author: Actor, clinic: ClinicFacts, { id, command, payload }: Order, now: Instant): Work {
  const capabilities = capabilitiesAt(author, clinic);
  if (!capabilities.includes(command.capability)) throw permissionDenied();
  const circumstances = { id, clinic, author, capabilities, savedAt: now, now, seenVersion: null, reviewed: false };
  return { command, payload: parseOrRefuse(command.payload, payload), circumstances };
}

export async function applyDirect(tx: Db, services: Services, organisationId: string, works: readonly Work[]) {
  const ledger = await Ledger.open(tx, services.sync, organisationId);
  const known = await receiptsById(
    ledger,
    works.map(({ circumstances }) => circumstances.id),
  );
  await prefetch(ledger, works);

  const results: ReceiptRow[] = [];
  for (const work of works) {
    const { id, clinic, author, now } = work.circumstances;
    const { name: command, version } = work.command;
    const fingerprint = fingerprintOf({ clinicId: clinic.id, command, version, payload: work.payload });
    const earlier = known.get(id);
    if (earlier) {
      results.push(repeated(earlier, fingerprint));
      continue;
    }
    const { flags, summary } = await applyOrThrow(ledger, work);
    const row: ReceiptRow = {
      ...UNREVIEWED,
      id,
      organisationId,
      operationId: id,
      fingerprint,
      clinicId: clinic.id,
      deviceId: null,
      sequence: null,
      authorId: author.id,
      command,
      status: flags.length > 0 ? 'flagged' : 'applied',
      notes: flags,
      version: ledger.version,
      savedAt: now,
      receivedAt: now,
      summary: flags.length > 0 ? summary : null,
      raw: null,
    };
    ledger.addReceipt(row);
    known.set(id, row);
    results.push(row);
  }
  const { retriesDue } = await ledger.close();
  return { results, retriesDue };
}

/**
 * Runs commands for a caller who is waiting, all or none. They share receipts with synced work, so a repeat changes
 * nothing, but a refusal goes back to the caller instead of being held.
 */
export async function runCommands(
  sender: Sender,
  clinic: ClinicFacts,
  orders: readonly Order[],
): Promise<ReceiptRow[]> {
  const { tx, services, actor } = sender;
  const now = services.now();
  const works = orders.map((order) => workOf(actor, clinic, order, now));
  const { results, retriesDue } = await applyDirect(tx, services, clinic.organisationId, works);
  if (retriesDue) sender.afterCommit?.(() => retryWaitingWork(services, clinic.organisationId));
  return results;
}

export async function runCommand(sender: Sender, clinic: ClinicFacts, order: Order): Promise<ReceiptRow> {
  const [result] = await runCommands(sender, clinic, [order]);
  if (!result) throw new Error('A command left no receipt');
  return result;
}

/** Serves a contract made by `commandContract`. */
export const handleCommand = (
  contract: Contract<z.ZodObject, typeof receipt, { atClinic: Capability }> & { command: Command },
): Handler =>
  handle(contract, (input, call) =>
    runCommand(call, call.clinic, { id: anId.parse(input.id), command: contract.command, payload: input }),
  );
