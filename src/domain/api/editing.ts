import * as z from 'zod';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';
import { type AccessRule, defineContract, type Method } from './contract';
import { paging, switchValue, wholeNumber } from './lists';

/** For reference records that people edit at a desk, and that are archived instead of deleted. */
export const editable = { _id: z.string(), version: z.int() };

export const withLegacyId = <T extends { id: string }>(record: T) => ({ ...record, _id: record.id });

export const creating = { id: id.optional().meta({ description: 'Send one to make a repeat harmless.' }) };

export const changing = {
  id,
  version: wholeNumber(0, Number.MAX_SAFE_INTEGER)
    .optional()
    .meta({ description: 'The version that was read. If the record has changed since, the answer is 409 `stale`.' }),
};

export const restoring = { active: z.boolean().optional() };

export const browsing = { search: optionalText(100).optional(), archived: switchValue.optional(), ...paging };

/** Left out, it is the caller's own, which for an admin is the platform. */
export const owner = { organizationId: id.optional() };

type At = [method: Method, path: string];

/** The operations that add to a list of reference records, change one and archive one. */
export function editing<Shape extends z.ZodRawShape, Item extends z.ZodObject, const Access extends AccessRule>(
  { name, noun, access }: { name: string; noun: string; access: Access },
  fields: z.ZodObject<Shape>,
  output: Item,
  routes: { create: At; update: At; archive: At },
) {
  const at = (verb: keyof typeof routes) => ({
    name: verb + name,
    method: routes[verb][0],
    path: routes[verb][1],
    access,
    output,
  });
  return {
    noun,
    create: defineContract({
      ...at('create'),
      summary: `Add a new ${noun}`,
      input: z.object({ ...fields.shape, ...creating }),
    }),
    update: defineContract({
      ...at('update'),
      summary: `Change or restore one ${noun}. A field that is left out keeps its value`,
      input: z.object({ ...fields.partial().shape, ...changing, ...restoring }),
    }),
    archive: defineContract({
      ...at('archive'),
      summary: `Archive one ${noun}. Records that name it keep it`,
      input: z.object({ id }),
    }),
  };
}
