import * as z from 'zod';
import { countOf } from '#domain/kernel/text';

export const [MANIFEST, DUMP] = ['manifest.json', 'database'];

/** It is written last, so a backup that was cut short has none. */
export const manifest = z.object({
  format: z.literal(1),
  takenAt: z.string(),
  engine: z.enum(['PostgreSQL', 'PGlite']),
  /** The PostgreSQL user, whom the dump's default privileges name. */
  owner: z.string().nullable(),
  /** Something sealed under the secret key, to tell whether a restoring server has that key. Null if none was given. */
  keyCheck: z.string().nullable(),
  /** The key itself, if it was one that the server had made for itself. */
  ownKey: z.string().nullable(),
  database: z.string(),
  /** SHA-256 by key. */
  files: z.record(z.string().regex(/^[\w-]+(\/\w[\w.-]*)*$/), z.string()),
  /** Files that the database names and the store did not have. */
  lacking: z.array(z.string()).default([]),
});
export type Manifest = z.infer<typeof manifest>;

export const gapsIn = ({ lacking }: Manifest) =>
  lacking.length > 0
    ? `The store lacked ${countOf(lacking.length, 'file')} that the database names. ${MANIFEST} lists them under "lacking".`
    : undefined;
