import { clinicsWith } from '#domain/access/actor';
import { asList } from '#domain/api/lists';
import { correctEntry, replacementId } from '#domain/drugbook/corrections';
import {
  type CREATED_TYPES,
  createEntry,
  discardEntry,
  recordDose,
  setOpeningBalances,
  updateEntry,
} from '#domain/drugbook/entry-contracts';
import {
  administerDose,
  discardStock,
  receiveStock,
  recordOpening,
  reportLoss,
  returnStock,
} from '#domain/drugbook/movements';
import { sendTransfer } from '#domain/drugbook/transfers';
import { invalidField, notFound, Refusal } from '#domain/kernel/refusal';
import type { ClinicFacts, Command } from '#domain/sync/command';
import { among } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { type Order, runCommands } from '#server/platform/sync/direct';
import { findClinics } from '#server/platform/tenancy/clinic-access';
import { asEntry } from './lines';
import { registerLines } from './tables';

const COMMAND_OF: Record<(typeof CREATED_TYPES)[number], Command> = {
  received: receiveStock,
  opening: recordOpening,
  administered: administerDose,
  discarded: discardStock,
  transfer: sendTransfer,
  returned: returnStock,
  lost: reportLoss,
};

const REST_NAMES: Record<string, string> = { medicineId: 'productId', lineId: 'entryId' };

function inRestWords(error: unknown, prefix = ''): never {
  if (!(error instanceof Refusal) || !error.fields) throw error;
  const fields = Object.fromEntries(
    Object.entries(error.fields).map(([name, cause]) => [prefix + (REST_NAMES[name] ?? name), cause]),
  );
  throw new Refusal(error.kind, error.message, { code: error.code, fields });
}

/** The same command, with refusals that say which row of a list they are about. */
const forRow = (command: Command, row: string): Command => ({
  ...command,
  decide(payload, decider) {
    try {
      command.decide(payload, decider);
    } catch (error) {
      inRestWords(error, `${row}.`);
    }
  },
});

async function storedEntries({ tx }: Call, ids: string[]) {
  const lines = await tx.select().from(registerLines).where(among(registerLines.id, ids));
  return new Map(lines.map((line) => [line.id, asEntry(line)]));
}

/** Runs commands that each post a line under the operation's id, and gives those lines. */
async function post(call: Call, clinic: ClinicFacts, orders: Order[]) {
  const receipts = await runCommands(call, clinic, orders).catch(inRestWords);
  const entries = await storedEntries(
    call,
    receipts.map(({ id }) => id),
  );
  return receipts.flatMap(({ id, notes }) => {
    const entry = entries.get(id);
    return entry ? { ...entry, notes } : [];
  });
}

async function postOne(call: Call, clinic: ClinicFacts, order: Order) {
  const [entry] = await post(call, clinic, [order]);
  if (!entry) throw new Error('A drugbook command posted no line');
  return entry;
}

const orderOf = (command: Command, input: { id: string; productId: string }): Order => ({
  id: input.id,
  command,
  payload: { ...input, medicineId: input.productId },
});

async function onlyClinicIn({ tx, actor }: Call, organisationId: string | undefined): Promise<string> {
  if (!organisationId) throw invalidField('clinicId', 'Give clinicId or organizationId.');
  const reached = await findClinics(tx, clinicsWith(actor, 'drugbook.record'));
  const [only, another] = reached.filter((clinic) => clinic.organisationId === organisationId);
  if (!only) throw notFound('organisation');
  if (another) throw invalidField('clinicId', 'This organisation has several clinics, so give clinicId.');
  return only.id;
}

export const entryWriters = [
  handle(createEntry, async (input, call) => {
    const command = COMMAND_OF[input.type];
    const clinic = await call.clinicFor(
      input.clinicId ?? (await onlyClinicIn(call, input.organizationId)),
      command.capability,
    );
    if (input.organizationId && input.organizationId !== clinic.organisationId) throw notFound('clinic');
    return postOne(call, clinic, orderOf(command, input));
  }),

  handle(discardEntry, (input, call) => postOne(call, call.clinic, orderOf(discardStock, input))),

  handle(recordDose, (input, call) => postOne(call, call.clinic, orderOf(administerDose, input))),

  handle(updateEntry, async ({ id, entryId, replacement, ...rest }, call) => {
    const payload = {
      ...rest,
      lineId: entryId,
      replacement: replacement && { ...replacement, medicineId: replacement.productId },
    };
    const { notes, ...reversal } = await postOne(call, call.clinic, { id, command: correctEntry, payload });
    const replaced = await storedEntries(call, [replacementId(id)]);
    return { reversal, replacement: replaced.get(replacementId(id)) ?? null, notes };
  }),

  handle(setOpeningBalances, async ({ entries }, call) => {
    const items = await post(
      call,
      call.clinic,
      entries.map((entry, at) => orderOf(forRow(recordOpening, `entries.${at}`), entry)),
    );
    return asList(items, items.length, { page: 1, limit: items.length });
  }),
];
