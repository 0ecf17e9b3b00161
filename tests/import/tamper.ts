import { sql } from 'drizzle-orm';

/** Changes the database as only its owner could, with the append-only trigger out of the way. */
export const tamper = (server, ...statements: string[]) =>
  server.db.transaction(async (tx) => {
    const trigger = (state: string) => `alter table register_lines ${state} trigger append_only`;
    for (const statement of [trigger('disable'), ...statements, trigger('enable')])
      await tx.execute(sql.raw(statement));
  });
