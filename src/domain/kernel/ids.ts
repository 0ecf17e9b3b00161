import { v5 } from 'uuid';
import * as z from 'zod';

/** Stored ids depend on this value, so it never changes. */
const NAMESPACE = '7d0c2f1e-5b3a-4c69-9e54-a1b8f6d2c403';

/** The organisation that stands for the platform itself. It owns shared reference data and the admins' memberships. */
export const PLATFORM_ID = '00000000-0000-4000-8000-000000000001';

export const idOf = (message: string) => z.guid({ error: message }).toLowerCase();

export const id = idOf('Must be a UUID.');

/** A batch of entries asks for the same few ids thousands of times. */
const derived = new Map<string, string>();
const MOST_REMEMBERED = 2000;

/** The same parts give the same id on every device and on the server. */
export function deriveId(...parts: string[]): string {
  const name = JSON.stringify(parts);
  const result = derived.get(name) ?? v5(name, NAMESPACE);
  if (derived.size >= MOST_REMEMBERED) derived.clear();
  derived.set(name, result);
  return result;
}
