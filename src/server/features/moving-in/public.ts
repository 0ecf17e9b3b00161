import { readFile } from 'node:fs/promises';
import { summarise } from '#domain/kernel/csv-report';
import { invalidField } from '#domain/kernel/refusal';
import * as contracts from '#domain/moving-in/contracts';
import { recordAudit } from '#server/platform/audit/record';
import type { Feature } from '#server/platform/feature';
import { handleUnscoped } from '#server/platform/http/handler';
import { handleCommand } from '#server/platform/sync/direct';
import { runImport } from './run-import';

export { runImport };

// Unscoped, because an import commits in chunks and so cannot run inside one transaction.
const importer = handleUnscoped(contracts.importList, async (input, { services, actor, files: [file] }) => {
  if (!file) throw invalidField('file', 'Attach a file.');
  const { clinic, rows, ...result } = await runImport(services, await readFile(file.path), { ...input, actor });
  // Even a dry run tells its caller who is a patient.
  const where = { organisationId: clinic.organisationId, clinicId: clinic.id };
  const detail = { kind: input.kind, rows: rows.length, imported: result.imported };
  await recordAudit(services.database.system, [
    { ...where, at: services.now(), actorId: actor.id, action: contracts.importList.name, detail },
  ]);
  return summarise({ ...result, rows });
});

export const movingInFeature: Feature = {
  handlers: [importer, handleCommand(contracts.createPastTreatment), handleCommand(contracts.createImportedScript)],
  syncedTables: [],
};
