import { sql } from 'drizzle-orm';

/**
 * Copies every table's rows, and gives a function that puts the database back to them, as restoring a dump would. The
 * server keeps nothing in memory, so it need not stop, and this is far quicker than copying a whole database.
 */
export async function backUp(db): Promise<() => Promise<void>> {
  const { rows: tables } = await db.execute(sql`
    select tablename, string_agg(quote_ident(column_name), ', ') as columns
    from pg_tables join information_schema.columns on table_schema = schemaname and table_name = tablename
    where schemaname = 'public' and is_generated = 'NEVER' group by tablename`);
  const names: string[] = tables.map(({ tablename }) => tablename);
  const dumps = names.map((name) => `select '${name}' as name, json_agg(t)::text as content from "${name}" t`);
  const { rows } = await db.execute(sql.raw(dumps.join(' union all ')));

  return () =>
    db.transaction(async (tx) => {
      // Turns off foreign keys and the append-only triggers.
      await tx.execute(sql`set local session_replication_role = replica`);
      await tx.execute(sql.raw(`do $$ begin ${names.map((name) => `delete from "${name}";`).join(' ')} end $$`));
      for (const { name, content } of rows.filter((table) => table.content)) {
        const table = sql.identifier(name);
        const columns = sql.raw(tables.find(({ tablename }) => tablename === name).columns);
        await tx.execute(sql`
          insert into ${table} (${columns}) overriding system value
          select ${columns} from json_populate_recordset(null::${table}, ${content}::text::json)`);
      }
    });
}
