import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { inChunks } from '#domain/kernel/grouping';
import { Refusal } from '#domain/kernel/refusal';
import { keyIn, unseal } from '../auth/sealing';
import { hashOf } from '../files/hash';
import { openFileStore } from '../files/open-file-store';
import type { Settings } from '../settings';
import { engineOf } from './engines';
import { DUMP, MANIFEST, type Manifest, manifest } from './manifest';

const refuse = (message: string) => new Refusal('invalid', `${message} Nothing was restored.`);

export async function checkBackup(folder: string): Promise<Manifest> {
  const found = await readFile(join(folder, MANIFEST), 'utf8')
    .then((text) => manifest.parse(JSON.parse(text)))
    .catch(() => undefined);
  if (!found) throw refuse(`${folder} holds no finished backup that this version can read.`);
  const parts = Object.entries(found.files).map(([key, hash]) => [`files/${key}`, hash] as const);
  for (const [name, hash] of [[DUMP, found.database] as const, ...parts])
    if ((await hashOf(join(folder, name)).catch(() => undefined)) !== hash)
      throw refuse(`${name} is missing or damaged.`);
  return found;
}

/** Only into an empty database, so a slip cannot overwrite a live one. The store keeps whatever it has. */
export async function restore(settings: Settings, folder: string, { newKey = false } = {}) {
  const backup = await checkBackup(folder);
  const engine = engineOf(settings);
  if (engine.name !== backup.engine)
    throw refuse(`This is a backup of ${backup.engine}, and the settings name ${engine.name}.`);
  const { empty, owner } = await engine.inspect();
  if (!empty) throw refuse('The database is not empty. Restore into a new one, and then point the servers at it.');
  if (owner !== backup.owner) throw refuse(`Connect as ${backup.owner}, the user who made this backup.`);
  if (backup.ownKey && !settings.secretKey) await keyIn(settings.dataDir, backup.ownKey);
  if (!newKey && backup.keyCheck && (await unseal(settings, 'backup', backup.keyCheck)) === undefined) {
    const remedy = backup.ownKey
      ? `Use ownKey from its ${MANIFEST}, or add --new-key if the servers had yours.`
      : 'If that is lost, add --new-key.';
    throw refuse(`SECRET_KEY is not the key that this backup was made with. ${remedy}`);
  }

  const store = await openFileStore(settings);
  const held = new Set((await store.list('')).map(({ key }) => key));
  const lacking = Object.keys(backup.files).filter((key) => !held.has(key));
  async function put(key: string): Promise<void> {
    const path = join(folder, 'files', key);
    await store.put(key, { path, size: (await stat(path)).size });
  }
  for (const some of inChunks(lacking, 8)) await Promise.all(some.map(put));
  await engine.load(join(folder, DUMP));
  return { takenAt: backup.takenAt, filesPut: lacking.length };
}
