import { partsIn } from '#domain/files/limits';
import { checkUpload, sendUploadPart, type UploadProgress } from '#domain/files/upload-contracts';
import { MINUTE } from '#domain/kernel/dates';
import { ApiError, call, hasStatus, NetworkError } from './api-client';
import { type Device, transact } from './device';
import type { StoredGrant, Tables } from './device-database';
import { drain } from './drain';
import { deleteParts, type Upload } from './upload-tables';

/** Enough for a part on a very slow link, and for the server to join a whole video after the last. */
const PART_TIMEOUT = 3 * MINUTE;

const LOST = { code: 'file_lost', message: 'The server no longer has this file, and neither does this device.' };

/** Photos go before videos, and each after the operation that attached it. */
async function nextFile(tables: Tables, passedOver: Set<string>) {
  const grants = await tables.grants.filter(({ token }) => !passedOver.has(token)).toArray();
  const grantOf = (userId: string | undefined) => grants.find((grant) => grant.userId === userId && !grant.unknown);
  const carrier = grantOf((await tables.get('session'))?.user.id);
  const queued = tables.uploads.where('[state+kind+savedAt]').between(['queued'], ['queued', []]);
  for (const id of await queued.primaryKeys()) {
    const upload = passedOver.has(id) ? undefined : await tables.uploads.get(id);
    const entry = upload && (await tables.outbox.where('operation.id').equals(upload.operationId).first());
    // With no grant of its author's, an operation has a receipt only if a colleague handed it in. Its file follows it.
    const grant = grantOf(upload?.authorId) ?? carrier;
    if (!upload || !grant || entry?.state === 'unsent') continue;
    const part = await tables.uploadParts.get([id, upload.nextPart]);
    return { upload, grant, data: part?.data };
  }
  return undefined;
}

async function exchange(device: Device, upload: Upload, grant: StoredGrant, data: ArrayBuffer | undefined) {
  const { clinicId, purpose, sha256, kind, bytes, operationId, nextPart: part } = upload;
  const about = { clinicId, purpose, sha256, kind, bytes, operationId };
  const options = { bearer: grant.token, timeout: PART_TIMEOUT };
  const reply = await (data
    ? call(device.transport, sendUploadPart, { ...about, part }, { ...options, files: [new Blob([data])] })
    : call(device.transport, checkUpload, about, options));
  const wanted = reply.nextPart;
  const sensible =
    wanted === null ? reply.storedSha256 === sha256 : wanted < partsIn(bytes) && (!data || wanted !== part);
  if (!sensible) throw new NetworkError();
  return reply;
}

/** Another tab or the service worker may have finished the file meanwhile, and then there is nothing to change. */
const settle = (device: Device, id: string, change: (tables: Tables) => Promise<Partial<Upload>>) =>
  transact(device, 'rw', async (tables) => {
    if ((await tables.uploads.get(id))?.state === 'queued') await tables.uploads.update(id, await change(tables));
  });

const noteProgress = (device: Device, id: string, { nextPart, serverTime }: UploadProgress) =>
  settle(device, id, async (tables) => {
    if (nextPart === null) {
      await deleteParts(tables, id);
      return { state: 'stored', storedAt: serverTime };
    }
    const held = (await tables.uploadParts.where('[uploadId+part]').equals([id, nextPart]).count()) > 0;
    return held ? { nextPart } : { state: 'refused', refusal: LOST };
  });

/** Whether sending the same bytes again would get the same answer. A proxy's 413 has no code, and still would. */
const isFinal = (error: ApiError) =>
  error.status === 413 || (hasStatus(error, 403, 404, 422) && ![undefined, 'part_cut_short'].includes(error.code));

interface Manners {
  /** Runs before every part, and resolves once records have had their chance. */
  letRecordsGo?: () => Promise<void>;
  /** Runs the sending of one part, so that two senders can avoid both sending it. */
  inTurn?: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

/**
 * Uploads queued files a part at a time, and lets records go ahead of every part. The page and the service worker both
 * call it, and two at once are harmless. It throws if a file is left that a later try might send.
 */
export async function sendFiles(device: Device, manners: Manners = {}): Promise<void> {
  const { letRecordsGo = () => drain(device), inTurn = (work) => work() } = manners;
  const passedOver = new Set<string>();
  let setback: ApiError | undefined;

  /** False once nothing is left to try. */
  async function sendPart(): Promise<boolean> {
    const next = await transact(device, 'r', (tables) => nextFile(tables, passedOver));
    if (!next) return false;
    const { upload, grant, data } = next;
    try {
      await noteProgress(device, upload.id, await exchange(device, upload, grant, data));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === 'grant_unknown') passedOver.add(grant.token);
      else if (isFinal(error)) {
        const message = error.code ? error.message : 'The server, or a proxy in front of it, said it is too large.';
        const refusal = { code: error.code ?? 'too_large', message };
        await settle(device, upload.id, async () => ({ state: 'refused', refusal, nextPart: 0 }));
      } else if (error.status === 503 || error.code === undefined) throw error;
      else {
        passedOver.add(upload.id);
        setback = error;
      }
    }
    return true;
  }

  do await letRecordsGo();
  while (await inTurn(sendPart));
  if (setback) throw setback;
}
