import { PART_BYTES } from '#domain/files/limits';
import type { FilePurpose } from '#domain/files/purposes';
import { storedFileId, storedFiles } from '#domain/files/records';
import type { Tables } from '../../data/device-database';
import type { Upload } from '../../data/upload-tables';

/** `missing` is neither confirmed by the server nor in this device's queue: it is on another device, or nowhere. */
export type FileState = Upload['state'] | 'missing';

export async function readFileState(tables: Tables, id: string): Promise<FileState> {
  if (await tables.replica(storedFiles).get(id)) return 'stored';
  return (await tables.uploads.get(id))?.state ?? 'missing';
}

export async function readFileStates(
  tables: Tables,
  clinicId: string,
  purpose: FilePurpose,
  hashes: readonly string[],
): Promise<Map<string, FileState>> {
  const states = new Map<string, FileState>();
  for (const sha256 of hashes)
    states.set(sha256, await readFileState(tables, storedFileId({ clinicId, purpose, sha256 })));
  return states;
}

export const percentageSent = ({ nextPart, bytes }: Upload) => Math.floor((100 * nextPart * PART_BYTES) / bytes);
