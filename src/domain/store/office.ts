import * as z from 'zod';
import { defineContract, type Method, type Route } from '../api/contract';
import { editable } from '../api/editing';
import { id } from '../kernel/ids';
import { type FieldErrors, Refusal } from '../kernel/refusal';
import { text } from '../kernel/text';
import { syncedRow } from '../sync/collection';

// What the back office's contracts have in common.

export const manager = { anywhere: 'store.manage' } as const;

export const deskRow = syncedRow.extend({ ...editable, name: z.string(), active: z.boolean() });

export const named = z.object({ name: text(200, 'Enter a name.') });
export const byId = z.object({ id });

/** A back-office operation. Further paths are its aliases. */
export function officeCall<Input extends z.ZodObject, Output extends z.ZodType>(
  name: string,
  summary: string,
  [method, path, ...others]: [Method, string, ...string[]],
  input: Input,
  output: Output,
) {
  const aliases = others.map((other): Route => ({ method, path: other }));
  return defineContract({ name, summary, method, path, aliases, access: manager, input, output });
}

const degrees = (most: number) => {
  const message = `Enter degrees from -${most} to ${most}.`;
  return z.number({ error: message }).min(-most, message).max(most, message).nullish();
};

export const coordinateFields = { latitude: degrees(90), longitude: degrees(180) };
export const coordinates = z.object({ latitude: z.number().nullable(), longitude: z.number().nullable() });

/** Refuses with every rule that is broken, each beside its field. */
export function requireRules(faults: Record<string, string | false | null | undefined>): void {
  const fields: FieldErrors = {};
  for (const [field, fault] of Object.entries(faults)) if (fault) fields[field] = fault;
  const messages = Object.values(fields);
  if (messages.length > 0) throw new Refusal('invalid', messages.join(' '), { fields });
}

export const requireBothCoordinates = ({ latitude, longitude }: z.infer<typeof coordinates>) =>
  requireRules({
    latitude: latitude === null && longitude !== null && 'Enter the latitude too.',
    longitude: longitude === null && latitude !== null && 'Enter the longitude too.',
  });
