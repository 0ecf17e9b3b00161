import { randomUUID } from 'node:crypto';
import * as contracts from '#domain/scripts/contracts';
import { amendRequest, declineScript, signScript } from '#domain/scripts/decisions';
import type { Command } from '#domain/sync/command';
import { type Call, handle } from '#server/platform/http/handler';
import { handleCommand, runCommand } from '#server/platform/sync/direct';
import { permissionDenied, Refusal } from '#domain/kernel/refusal';
import { scriptFor } from './read-scripts';

/** A script is decided at its own clinic, whose state limits it. */
async function decideOn(call: Call, command: Command, input: { scriptId: string; operationId?: string }) {
  const { clinicId } = await scriptFor(call, input.scriptId, command.capability);
  const clinic = await call.clinicFor(clinicId, command.capability).catch((error: unknown) => {
    throw error instanceof Refusal ? permissionDenied() : error;
  });
  await runCommand(call, clinic, { id: input.operationId ?? randomUUID(), command, payload: input });
  return scriptFor(call, input.scriptId);
}

export const scriptWriters = [
  ...[
    contracts.createScriptRequest,
    contracts.createOutsideScript,
    contracts.attachScriptPhoto,
    contracts.withdrawScript,
  ].map(handleCommand),
  handle(contracts.signAndSend, (input, call) => decideOn(call, signScript, input)),
  handle(contracts.declineScriptRequest, (input, call) => decideOn(call, declineScript, input)),
  handle(contracts.amendScriptRequest, ({ id, ...rest }, call) =>
    decideOn(call, amendRequest, { ...rest, scriptId: id }),
  ),
];
