import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../settings';
import { newToken } from './secrets';

export const storedKeyIn = (folder: string) => readFile(join(folder, 'secret.key'), 'utf8').catch(() => undefined);

/** Written whole and then linked into place, so that two processes that start together agree on one key. */
export async function keyIn(folder: string, ifNone = newToken()): Promise<string> {
  const [path, draft] = [join(folder, 'secret.key'), join(folder, `${randomUUID()}.key`)];
  const stored = await storedKeyIn(folder);
  if (stored) return stored;
  await mkdir(folder, { recursive: true });
  await writeFile(draft, ifNone, { mode: 0o600, flush: true });
  await link(draft, path).catch(() => undefined);
  await rm(draft);
  return readFile(path, 'utf8');
}

/** 32 bytes that last as long as the server's secret does, and differ for each purpose. */
export const keyOf = async ({ secretKey, dataDir }: Settings, purpose = 'sealing') =>
  Buffer.from(hkdfSync('sha256', (secretKey ?? (await keyIn(dataDir))).trim(), '', `ampoule ${purpose}`, 32));

/** Encrypts a secret that must be read back, with AES-256-GCM. It opens only for the same `owner`. */
export async function seal(settings: Settings, owner: string, secret: string): Promise<string> {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', await keyOf(settings), nonce).setAAD(Buffer.from(owner));
  const body = Buffer.concat([cipher.update(secret), cipher.final()]);
  return ['v1', ...[nonce, body, cipher.getAuthTag()].map((part) => part.toString('base64url'))].join('.');
}

/** Undefined if it was sealed under another key. */
export async function unseal(settings: Settings, owner: string, sealed: string): Promise<string | undefined> {
  const [, nonce, body, tag] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
  if (!nonce || !body || !tag) return undefined;
  const decipher = createDecipheriv('aes-256-gcm', await keyOf(settings), nonce, { authTagLength: 16 });
  try {
    decipher.setAAD(Buffer.from(owner)).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
