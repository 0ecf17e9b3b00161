import type * as z from 'zod';

export type RefusalKind =
  | 'malformed'
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'too_large'
  | 'rate_limited'
  | 'unavailable';

export type FieldErrors = Record<string, string>;

/** A request that the rules turn down. Its message is written for the person who made it. */
export class Refusal extends Error {
  readonly code: string;
  readonly fields: FieldErrors | undefined;

  constructor(
    readonly kind: RefusalKind,
    message: string,
    detail: { code?: string; fields?: FieldErrors } = {},
  ) {
    super(message);
    this.code = detail.code ?? kind;
    this.fields = detail.fields;
  }
}

export const invalidField = (field: string, message: string, code?: string) =>
  new Refusal('invalid', message, { code, fields: { [field]: message } });

export const notFound = (what: string) => new Refusal('not_found', `That ${what} was not found.`);

export function idInUse(): Refusal {
  const message = 'This id has already been used for something else.';
  return new Refusal('conflict', message, { code: 'id_in_use', fields: { id: message } });
}

export const permissionDenied = () => new Refusal('forbidden', 'Permission Denied');

const MOST_FIELDS_NAMED = 20;

export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const fields = new Map<string, string>();
  for (const issue of result.error.issues.slice(0, MOST_FIELDS_NAMED)) {
    const field = issue.path.join('.') || 'input';
    if (!fields.has(field)) fields.set(field, issue.message);
  }
  const message = [...fields].map(([field, cause]) => `${field}: ${cause}`).join(' ');
  throw new Refusal('invalid', message, { fields: Object.fromEntries(fields) });
}
