import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, PAGE_LIMIT, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';

export const CHOICE_KINDS = [
  'product',
  'variant',
  'brand',
  'category',
  'supplier',
  'clinic',
  'organisation',
  'medicine',
  'level',
  'group',
  'reporting-category',
] as const;
export type ChoiceKind = (typeof CHOICE_KINDS)[number];

export const choice = z.object({ id: z.string(), name: z.string(), detail: z.string(), active: z.boolean() });
export type Choice = z.infer<typeof choice>;

export const listChoices = defineContract({
  name: 'listStoreChoices',
  summary: 'Find records in use by name, for a picker. With `ids`, name those records, archived or not',
  method: 'GET',
  path: '/api/v2/store/choices/{kind}',
  access: { anywhere: 'store.manage' },
  input: z.object({
    kind: z.enum(CHOICE_KINDS),
    search: optionalText(100).optional(),
    ids: z
      .string()
      .transform((joined) => joined.split(','))
      .pipe(z.array(id).max(PAGE_LIMIT))
      .optional()
      .meta({ description: 'Joined by commas.' }),
    ...paging,
  }),
  output: listOf(choice),
});
