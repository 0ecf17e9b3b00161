import { uploadComplianceFiles } from '#domain/files/contracts';
import { FILE_ACCESS } from '#domain/files/purposes';
import { labelOf, storedFileId } from '#domain/files/records';
import { Refusal } from '#domain/kernel/refusal';
import { handleUnscoped } from '#server/platform/http/handler';
import { clinicFor } from '#server/platform/tenancy/clinic-access';
import { hashOf, inspect, withoutLocation } from './inspect';
import { keepFiles } from './keep';

export const formUploadHandler = handleUnscoped(uploadComplianceFiles, async ({ clinicId }, call) => {
  const purpose = 'compliance' as const;
  const clinic = await clinicFor(call.services.database.system, call.actor, clinicId, FILE_ACCESS[purpose].add);
  const files = [];
  const refused = new Map<string, Refusal>();
  for (const [at, received] of call.files.entries()) {
    const name = labelOf(received.name);
    try {
      const file = await withoutLocation(await inspect(received.path, ['photo', 'video']));
      files.push({ ...file, name, clinicId, purpose, sha256: await hashOf(file.path) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.set(`files.${at}`, new Refusal(error.kind, `${name}: ${error.message}`, { code: error.code }));
    }
  }
  const [first] = refused.values();
  if (first) {
    const fields = Object.fromEntries([...refused].map(([field, { message }]) => [field, message]));
    throw new Refusal(first.kind, Object.values(fields).join(' '), { code: first.code, fields });
  }
  await keepFiles(call, clinic, files);
  return { files: files.map((file) => ({ ...file, id: storedFileId(file), bytes: file.size })) };
});
