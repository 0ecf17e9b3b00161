import { execFile } from 'node:child_process';
import { existsSync, openAsBlob } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { drizzle } from 'drizzle-orm/node-postgres';
import { Client } from 'pg';
import { Refusal } from '#domain/kernel/refusal';
import { lockFolder } from '../database/folder-lock';
import type { Feature } from '../feature';
import { inPackage } from '../package-root';
import type { Settings } from '../settings';
import type { Manifest } from './manifest';

/** Copies a database as it is. Neither way does it migrate anything. */
interface Engine {
  name: Manifest['engine'];
  inspect(): Promise<{ empty: boolean; owner: string | null }>;
  /** The keys of the files that rows name, where a slip in the settings could mean another store. */
  namedFiles(features: readonly Feature[]): Promise<string[]>;
  dump(path: string): Promise<void>;
  /** All or nothing. */
  load(path: string): Promise<void>;
}

function postgres(databaseUrl: string): Engine {
  async function connected<Result>(work: (client: Client) => Promise<Result>) {
    const client = new Client({ connectionString: databaseUrl, connectionTimeoutMillis: 10_000 });
    await client.connect();
    return work(client).finally(() => client.end());
  }
  const query = <Row extends object>(text: string) => connected(async (client) => (await client.query<Row>(text)).rows);

  async function call(program: string, ...args: string[]): Promise<void> {
    // Other users of a machine can read a program's arguments.
    const url = new URL(databaseUrl);
    const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
    url.password = '';
    await promisify(execFile)(program, ['--no-password', `--dbname=${url.href}`, ...args], { env }).catch(
      (error: unknown) => {
        const missing = Reflect.get(Object(error), 'code') === 'ENOENT';
        const cause = missing
          ? 'Install PostgreSQL’s client programs, of the server’s version.'
          : String(Reflect.get(Object(error), 'stderr'));
        throw new Refusal('unavailable', `${program} failed. ${cause}`);
      },
    );
  }

  return {
    name: 'PostgreSQL',
    async inspect() {
      const [found] = await query<{ empty: boolean; owner: string }>(
        `select current_user as owner, not exists (select from pg_tables where schemaname in ('public', 'drizzle', 'pgboss')) as empty`,
      );
      return { empty: found?.empty ?? false, owner: found?.owner ?? null };
    },
    namedFiles: (features) =>
      connected(async (client) => {
        const db = drizzle({ client, casing: 'snake_case' });
        const keys = [];
        for (const { namedFiles } of features) keys.push((await namedFiles?.(db)) ?? []);
        return keys.flat();
      }),
    dump: (path) => call('pg_dump', '--format=custom', `--file=${path}`),
    async load(path) {
      // A dump holds no roles, and the first migration's first two statements make the app's.
      const first = await readFile(inPackage('migrations', '0000_roles.sql'), 'utf8');
      for (const statement of first.split('--> statement-breakpoint').slice(0, 2)) await query(statement);
      await call('pg_restore', '--no-owner', '--single-transaction', path);
      await query('analyze');
    },
  };
}

function pglite(dataDir: string): Engine {
  const folder = join(dataDir, 'database');
  async function locked(work: (engine: typeof import('@electric-sql/pglite')) => Promise<void>): Promise<void> {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const unlock = await lockFolder(dataDir);
    await work(await import('@electric-sql/pglite')).finally(unlock);
  }
  return {
    name: 'PGlite',
    inspect: async () => ({ empty: !existsSync(folder), owner: null }),
    // Its files are in its own folder.
    namedFiles: async () => [],
    dump: (path) =>
      locked(async ({ PGlite }) => {
        const client = await PGlite.create(folder);
        await writeFile(path, (await client.dumpDataDir('gzip').finally(() => client.close())).stream());
      }),
    load: (path) =>
      locked(async ({ PGlite }) => {
        const unfinished = `${folder}.new`;
        await rm(unfinished, { recursive: true, force: true });
        const loadDataDir = await openAsBlob(path, { type: 'application/x-gzip' });
        await (await PGlite.create(unfinished, { loadDataDir })).close();
        await rename(unfinished, folder);
      }),
  };
}

export const engineOf = ({ databaseUrl, dataDir }: Settings) => (databaseUrl ? postgres(databaseUrl) : pglite(dataDir));
