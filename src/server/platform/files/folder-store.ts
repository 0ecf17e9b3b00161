import { createHmac, randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { link, mkdir, open, readdir, readFile, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { followFileLink } from '#domain/files/contracts';
import type { FileStore } from './file-store';

const whenCode =
  (code: string) =>
  (error: unknown): undefined => {
    if (Reflect.get(Object(error), 'code') !== code) throw error;
  };

export const ifMissing = whenCode('ENOENT');

async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

/** A private folder. Several servers may share it. */
export function openFolderStore(root: string): FileStore {
  /** A file gets its name only when all of it is on disk. */
  async function write(key: string, content: Parameters<FileStore['put']>[1], name = rename): Promise<void> {
    const [draft, path] = [join(root, 'parts', randomUUID()), join(root, key)];
    try {
      await mkdir(dirname(draft), { recursive: true, mode: 0o700 });
      await writeFile(draft, Buffer.isBuffer(content) ? content : createReadStream(content.path), { mode: 0o600 });
      await flush(draft);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await name(draft, path);
      // Windows cannot open a folder to flush it.
      if (process.platform !== 'win32') await flush(dirname(path));
    } finally {
      await rm(draft, { force: true });
    }
  }

  let secret: Buffer | undefined;

  async function sign(key: string, type: string, expires: number): Promise<string> {
    if (!secret) {
      // Unlike a rename, a link fails if another server has made the secret first.
      await write('link-secret', randomBytes(32), link).catch(whenCode('EEXIST'));
      secret = await readFile(join(root, 'link-secret'));
    }
    return createHmac('sha256', secret)
      .update(JSON.stringify([key, type, expires]))
      .digest('base64url');
  }

  return {
    origin: undefined,
    put: (key, content) => write(key, content),
    get: async (key) => (await open(join(root, key)).catch(ifMissing))?.createReadStream(),

    async list(folder) {
      const names = (await readdir(join(root, folder), { recursive: true }).catch(ifMissing)) ?? [];
      const found = await Promise.all(
        names.map(async (name) => {
          const path = join(root, folder, name);
          const facts = await stat(path).catch(ifMissing);
          const key = relative(root, path).replaceAll(sep, '/');
          return facts?.isFile() ? [{ key, storedAt: facts.mtime.toISOString() }] : [];
        }),
      );
      return found.flat();
    },

    async remove(key) {
      await rm(join(root, key), { force: true });
      // This fails while the folder holds anything else.
      if (key.split('/').length > 2) await rmdir(dirname(join(root, key))).catch(() => undefined);
    },

    async link(key, type, now, seconds) {
      const expires = Math.floor(Date.parse(now) / 1000) + seconds;
      const signature = await sign(key, type, expires);
      return `${followFileLink.path}?${new URLSearchParams({ key, type, expires: String(expires), signature }).toString()}`;
    },

    async resolveLink({ key, type, expires, signature }) {
      const [right, given] = [Buffer.from(await sign(key, type, expires)), Buffer.from(signature)];
      return right.length === given.length && timingSafeEqual(right, given) ? join(root, key) : undefined;
    },
  };
}
