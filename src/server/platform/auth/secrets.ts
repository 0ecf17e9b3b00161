import { createHash, randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

export const newToken = () => randomBytes(32).toString('base64url');

export const digest = (value: string) => createHash('sha256').update(value).digest('hex');

/** Argon2id, with 19 MiB and two passes. */
export const hashPassword = (password: string) => hash(password, { memoryCost: 19_456, timeCost: 2, parallelism: 1 });

let decoy: Promise<string> | undefined;

/** Takes as long for an unknown account as for a known one, so that timing does not tell them apart. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  decoy ??= hashPassword(newToken());
  return (await verify(stored ?? (await decoy), password)) && stored !== undefined;
}
