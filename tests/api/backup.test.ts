import { randomUUID } from 'node:crypto';
import { appendFile, cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { assembleApp, features, openServices } from '#server/assemble';
import { CLINICS, DEMO_PASSWORD } from '#server/demo/network';
import { storedKeyIn } from '#server/platform/auth/sealing';
import { backUp } from '#server/platform/backup/back-up';
import { checkBackup, restore } from '#server/platform/backup/restore';
import { inTenants } from '#server/platform/database/database';
import { openFileStore } from '#server/platform/files/open-file-store';
import { readSettings } from '#server/platform/settings';
import {
  administer,
  dropImage,
  newDatabaseName,
  postgresUrl,
  SECRET_KEY,
  settingsFor,
  urlOfDatabase,
} from '../support/databases';
import { photo } from '../support/media';
import { runCommand } from '../support/run-command';
import { startS3 } from '../support/s3-stand-in';
import { startServer } from '../support/start-server';
import { dumpTables } from '../sync/backups';
import { ok, shelf } from './support/drugbook';
import { postForm, uploadFiles } from './support/files';

const made = [];
let folder, source, tables, s3, uploaded;
const FILES = { 'clinics/a/clinical/b': 'A photo', 'content/c': 'A video' };
const quiet = { LOG_LEVEL: 'silent', SECRET_KEY };

async function emptyPlace(more = {}) {
  const name = newDatabaseName();
  if (postgresUrl) await administer(`create database ${name}`);
  made.push(name);
  return readSettings({
    ...quiet,
    DATA_DIR: join(folder, name),
    DATABASE_URL: postgresUrl && urlOfDatabase(name),
    ...more,
  });
}

const contentOf = async (db) =>
  Object.fromEntries(
    (await dumpTables(db)).map(({ name, content }) => [
      name,
      JSON.parse(content ?? '[]')
        .map(JSON.stringify)
        .toSorted(),
    ]),
  );

beforeAll(async () => {
  [folder, s3] = [await mkdtemp(join(tmpdir(), 'ampoule-backup-')), await startS3()];
  const server = await startServer();
  await ok(shelf(await server.as('nurse')).receive('5'));
  await ok(uploadFiles(await server.as('nurse'), { 'a.jpg': await photo() }));
  const [admin, file] = [await server.as('admin'), new File([await photo()], 'picture.jpg')];
  await ok(postForm(admin, '/api/v1/admins/uploadImage', { image: file }));
  await ok(postForm(admin, '/api/v2/content/media', { file }));
  await ok(postForm(admin, '/api/v1/store/products/uploadImages', { files: [file] }));
  uploaded = (await server.services.files.list('')).map(({ key }) => key);
  const image = await server.backUp();
  made.push(image);
  source = readSettings({ ...quiet, ...(await settingsFor(image, join(folder, 'source'))) });
  const services = await openServices(source, { version: 'test' });
  for (const [key, text] of Object.entries({ ...FILES, 'parts/a/0': 'Unfinished' }))
    await services.files.put(key, Buffer.from(text));
  tables = await contentOf(services.database.system);
  await services.database.close();
  await backUp(source, join(folder, 'backup'), features);
});

afterAll(async () => {
  for (const image of made) await dropImage(image);
  await Promise.all([rm(folder, { recursive: true }), s3.stop()]);
});

test('a restored server has every row and file, its guards, and works, even on another kind of store', async () => {
  const settings = await emptyPlace(s3.settings);
  expect(await restore(settings, join(folder, 'backup'))).toMatchObject({ filesPut: 2 });
  const services = await openServices(settings, { version: 'test' });
  const app = await assembleApp(services);
  try {
    expect(await contentOf(services.database.system)).toEqual(tables);
    const files = {};
    for (const { key } of await services.files.list(''))
      files[key] = (await (await services.files.get(key)).toArray()).join('');
    expect(files).toEqual(FILES);
    const asStranger = (statement: string) =>
      inTenants(services.database, [CLINICS.fremantle.organisationId], (tx) => tx.execute(statement));
    expect((await asStranger('select id from register_lines')).rows).toEqual([]);
    await expect(asStranger('select * from credentials')).rejects.toMatchObject({ cause: { code: '42501' } });

    const post = async (url: string, payload: object, headers = {}) =>
      (await app.inject({ method: 'POST', url, payload, headers })).json();
    const { data } = await post('/api/v1/admins/auth/login', { email: 'nurse@demo.example', password: DEMO_PASSWORD });
    const message = { id: randomUUID(), subject: 'Hello', message: 'It queues a job.' };
    const headers = { authorization: `Bearer ${data.token.accessToken}` };
    expect(await post('/api/v1/admins/saveContactLogs', message, headers)).toMatchObject({ data: { id: message.id } });
    expect(await services.jobs.runQueued(services)).toEqual({ failures: [] });
  } finally {
    await app.close().then(() => services.database.close());
  }
});

test('a restore is refused over a live database, under another key, or from a damaged or unfinished backup', async () => {
  const [backup, damaged] = [join(folder, 'backup'), join(folder, 'damaged')];
  await expect(restore(source, backup)).rejects.toThrow('The database is not empty.');
  const target = await emptyPlace();
  await expect(restore({ ...target, secretKey: 'another key, of at least 32 characters' }, backup)).rejects.toThrow(
    'SECRET_KEY is not',
  );
  await cp(backup, damaged, { recursive: true });
  await appendFile(join(damaged, 'files/content/c'), '!');
  await expect(restore(target, damaged)).rejects.toThrow('files/content/c is missing or damaged.');
  await rm(join(damaged, 'manifest.json'));
  await expect(restore(target, damaged)).rejects.toThrow('holds no finished backup');
  await expect(backUp(target, join(folder, 'other'), features)).rejects.toThrow('There is no database to back up.');
  await expect(backUp(source, backup, features)).rejects.toThrow('is not empty');
});

test.runIf(postgresUrl)('a backup that would hold none of the database’s files is refused', async () => {
  const elsewhere = { ...source, dataDir: join(folder, 'elsewhere') };
  await expect(backUp(elsewhere, join(folder, 'fileless'), features)).rejects.toThrow('the store has none');
});

test.runIf(postgresUrl)(
  'a backup names each kind of file that the store lacked and exits 1, until it has them',
  async () => {
    const [partial, mended] = [join(folder, 'partial'), { ...source, dataDir: join(folder, 'mended') }];
    const ampoule = (args: string[], { databaseUrl, dataDir } = source) =>
      runCommand(args, { ...quiet, DATABASE_URL: databaseUrl, DATA_DIR: dataDir });
    const lacked = expect.stringContaining('lacked 5 files');
    expect(await ampoule(['backup', partial])).toMatchObject({ code: 1, err: lacked });
    expect(await ampoule(['restore', '--check', partial])).toMatchObject({ code: 1, out: lacked });
    const { lacking } = await checkBackup(partial);
    expect(new Set(lacking.map((key) => key.split('/')[0]))).toEqual(
      new Set(['clinics', 'content', 'pictures', 'store']),
    );
    const store = await openFileStore(mended);
    for (const key of uploaded) await store.put(key, Buffer.from('The photo'));
    expect(await ampoule(['backup', join(folder, 'whole')], mended)).toMatchObject({ code: 0, err: '' });
  },
);

test('a backup taken without the key makes none up, and restores under the real one', async () => {
  const backup = await backUp({ ...source, secretKey: undefined }, join(folder, 'keyless'), features);
  expect([backup.ownKey, await storedKeyIn(source.dataDir)]).toEqual([null, undefined]);
  expect(await restore(await emptyPlace(), join(folder, 'keyless'))).toMatchObject({ filesPut: 2 });
});
