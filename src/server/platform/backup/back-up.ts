import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { inChunks } from '#domain/kernel/grouping';
import { Refusal } from '#domain/kernel/refusal';
import { seal, storedKeyIn } from '../auth/sealing';
import type { Feature } from '../feature';
import { hashOf } from '../files/hash';
import { openFileStore } from '../files/open-file-store';
import type { Settings } from '../settings';
import { engineOf } from './engines';
import { DUMP, MANIFEST, type Manifest, manifest } from './manifest';

const AT_ONCE = 8;

async function settled(path: string): Promise<string> {
  const handle = await open(path, 'r+');
  await handle.sync().finally(() => handle.close());
  return hashOf(path);
}

/** Devices still hold what they have not finished sending. */
const isLasting = (key: string) =>
  key.includes('/') && !key.startsWith('parts/') && manifest.shape.files.keyType.safeParse(key).success;

/** A file is stored before any row names it, so copying the files second leaves no row without its file. */
export async function backUp(settings: Settings, folder: string, features: readonly Feature[]): Promise<Manifest> {
  const engine = engineOf(settings);
  const { empty, owner } = await engine.inspect();
  if (empty) throw new Refusal('not_found', 'There is no database to back up. Check DATABASE_URL or DATA_DIR.');
  const store = await openFileStore(settings);
  const lasting = async () => (await store.list('')).filter(({ key }) => isLasting(key));
  const named = await engine.namedFiles(features);
  if (named.length > 0 && (await lasting()).length === 0)
    throw new Refusal('not_found', 'The database names files, and the store has none. Check S3_BUCKET or DATA_DIR.');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0)
    throw new Refusal('conflict', `${folder} is not empty. Each backup needs a new folder.`);

  const takenAt = new Date().toISOString();
  await writeFile(join(folder, DUMP), '', { mode: 0o600 });
  await engine.dump(join(folder, DUMP));

  const files: Manifest['files'] = {};
  async function copy({ key }: { key: string }): Promise<void> {
    const [stream, path] = [await store.get(key), join(folder, 'files', key)];
    if (!stream) return;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await pipeline(stream, createWriteStream(path, { mode: 0o600 }));
    files[key] = await settled(path);
  }
  for (const some of inChunks(await lasting(), AT_ONCE)) await Promise.all(some.map(copy));

  const uncopied = named.filter((key) => !files[key]);
  // A picture that someone removed meanwhile is not missing.
  const stillNamed = new Set(uncopied.length > 0 ? await engine.namedFiles(features) : []);
  // A key that was made here would not be the servers'.
  const ownKey = settings.secretKey ? null : ((await storedKeyIn(settings.dataDir)) ?? null);
  const written: Manifest = {
    format: 1,
    takenAt,
    engine: engine.name,
    owner,
    keyCheck: (settings.secretKey ?? ownKey) ? await seal(settings, 'backup', takenAt) : null,
    ownKey,
    database: await settled(join(folder, DUMP)),
    files,
    lacking: uncopied.filter((key) => stillNamed.has(key)),
  };
  await writeFile(join(folder, MANIFEST), JSON.stringify(written, null, 1), { mode: 0o600, flush: true });
  return written;
}
