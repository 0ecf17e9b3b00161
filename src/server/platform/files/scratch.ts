import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Lends `work` paths for temporary files, and deletes them afterwards. A video never has to fit in memory. */
export async function withScratch<Result>(work: (newPath: () => string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'ampoule-upload-'));
  try {
    return await work(() => join(folder, randomUUID()));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
