function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const code: unknown = Reflect.get(error, 'code');
  return typeof code === 'string' ? code : codeOf(error.cause);
}

const rootCause = (error: unknown): unknown => (error instanceof Error && error.cause ? rootCause(error.cause) : error);

/** The database is unreachable, restarting, full or contended. The same work may well succeed later. */
export function isTransient(error: unknown): boolean {
  const code = codeOf(error);
  if (code) return /^(08|25006|40|53|55P03|57|58|E[A-Z_]+$)/.test(code) && !code.startsWith('ERR_');
  const root = rootCause(error);
  return root instanceof Error && /connection|not queryable|pool|PGlite is clos/i.test(root.message);
}

/**
 * A new row's id belongs to a row that the caller cannot see. An insert reports that as a unique violation, and an
 * upsert as a breach of row-level security.
 */
export function isIdTaken(error: unknown): boolean {
  const root = rootCause(error);
  const message = root instanceof Error ? root.message : '';
  const code = codeOf(error);
  return (code === '23505' && message.includes('_pkey')) || (code === '42501' && message.includes('USING expression'));
}

/** The write was refused by the named constraint. */
export function breaks(error: unknown, constraint: string): boolean {
  const root = rootCause(error);
  return root instanceof Error && Reflect.get(root, 'constraint') === constraint;
}
