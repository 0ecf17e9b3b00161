import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { attachEvidence, removeEvidence, startCompliance } from '#domain/compliance/commands';
import * as contracts from '#domain/compliance/contracts';
import { complianceIdOf, type EvidenceKind } from '#domain/compliance/records';
import { addNote, decideCompliance, requestChanges } from '#domain/compliance/review';
import { deriveId } from '#domain/kernel/ids';
import { invalidField } from '#domain/kernel/refusal';
import type { Command } from '#domain/sync/command';
import { type Call, handle } from '#server/platform/http/handler';
import { handleCommand, runCommand, runCommands } from '#server/platform/sync/direct';
import { loadDetails } from './details';
import { clinicOf, loadRecord } from './find-record';
import { loadClinic } from './standings';
import { evidence } from './tables';

const review = (command: Command) => async (input: { id?: string; complianceId: string }, call: Call) => {
  const clinic = await clinicOf(call, input.complianceId, command.capability);
  await runCommand(call, clinic, { id: input.id ?? randomUUID(), command, payload: input });
  return loadRecord(call.tx, input.complianceId);
};

const changeFiles = (contract: typeof contracts.updatePhotos, kind: EvidenceKind) =>
  handle(contract, async ({ id = randomUUID(), files, remove, ...item }, call) => {
    const { tx, services } = call;
    const clinic = await clinicOf(call, item.complianceId, 'compliance.record');
    if (files.length + remove.length === 0) throw invalidField('files', `Give a ${kind} to add or to remove.`);
    if (files.some((file) => file.kind !== kind)) throw invalidField('files', `This call takes only ${kind}s.`);
    const own = await tx
      .select()
      .from(evidence)
      .where(and(eq(evidence.complianceId, item.complianceId), eq(evidence.checklistItemId, item.checklistItemId)));
    if (!remove.every((evidenceId) => own.some((file) => file.id === evidenceId && file.kind === kind)))
      throw invalidField('remove', `That is not one of this item’s ${kind}s.`);

    const changes = [
      ...files.map((file) => ({ command: attachEvidence, payload: { ...item, file } })),
      ...remove.map((evidenceId) => ({ command: removeEvidence, payload: { evidenceId } })),
    ];
    await runCommands(
      call,
      clinic,
      changes.map((change, at) => ({ ...change, id: deriveId(id, String(at)) })),
    );
    const loaded = await loadClinic(tx, services.now(), clinic.id);
    return loadDetails(call, loaded, loaded.standingFor((await loadRecord(tx, item.complianceId)).period));
  });

export const complianceWriters = [
  handle(contracts.beginCompliance, async (_, call) => {
    const { tx, clinic, services } = call;
    const { period, record } = (await loadClinic(tx, services.now(), clinic.id)).standings.current;
    if (!record) await runCommand(call, clinic, { id: randomUUID(), command: startCompliance, payload: { period } });
    return loadRecord(tx, complianceIdOf(clinic.id, period));
  }),
  changeFiles(contracts.updatePhotos, 'photo'),
  changeFiles(contracts.updateVideos, 'video'),
  handle(contracts.addReviewNote, review(addNote)),
  handle(contracts.askForChanges, review(requestChanges)),
  handle(contracts.approveOrReject, review(decideCompliance)),
  ...[
    contracts.startComplianceStocktake,
    contracts.setComplianceStocktake,
    contracts.submitForReview,
    contracts.replyToChangeRequest,
  ].map(handleCommand),
];
