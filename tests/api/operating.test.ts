import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { assembleApp, openServices } from '#server/assemble';
import { HOUR } from '#domain/kernel/dates';
import { drainable } from '#server/platform/http/draining';
import { scrape } from '#server/platform/metrics/endpoint';
import { readSettings } from '#server/platform/settings';
import { administer, dropImage, newDatabaseName, postgresUrl, SECRET_KEY, urlOfDatabase } from '../support/databases';
import { serverForFile } from '../support/server';
import { LOSES_REPLIES, GOOD_LINK, newTablet } from '../support/tablet';
import { gate, grantOf, receive, upload } from '../sync/clinic';

const server = serverForFile();
const DATABASE_URL = 'postgres://127.0.0.1/unused';

test.each([
  [{ NODE_ENV: 'production' }, 'In production, set SECRET_KEY and an https PUBLIC_URL.'],
  [{ PUBLIC_URL: 'https://clinic.example' }, 'In production, set SECRET_KEY.'],
  [{ PUBLIC_URL: 'http://clinic.example', SECRET_KEY }, 'In production, set an https PUBLIC_URL.'],
])('a server with %j refuses to start', (given, message) => {
  expect(() => readSettings({ DATABASE_URL, ...given })).toThrow(message);
  expect(readSettings({ DATABASE_URL, ...given, SECRET_KEY, PUBLIC_URL: 'https://clinic.example' }).demo).toBe(false);
});

test('a production server that has lost its DATABASE_URL does not become the demo', () => {
  const given = { NODE_ENV: 'production', PUBLIC_URL: 'https://clinic.example', SECRET_KEY };
  expect(() => readSettings(given)).toThrow('In production, set DATABASE_URL.');
  expect(readSettings({ ...given, DEMO: '1' }).demo).toBe(true);
});

test('the metrics give held work and its age, and the lag of each operation once', async () => {
  async function read(...names: string[]) {
    const lines = (await scrape(server.services)).split('\n');
    return names.map((name) => Number(lines.find((line) => line.startsWith(`ampoule_${name} `))?.split(' ')[1] ?? 0));
  }
  const lag = () => read('sync_lag_seconds_count{status="applied"}', 'sync_lag_seconds_sum{status="applied"}');
  const tablet = await newTablet(server).signIn('nurse');
  const before = await lag();
  await receive(tablet, '5');
  server.advanceClock(HOUR);
  tablet.link = LOSES_REPLIES;
  await expect(tablet.sync()).rejects.toThrow(Error);
  server.advanceClock(1000);
  tablet.link = GOOD_LINK;
  await tablet.sync();
  const [count, seconds] = (await lag()).map((value, at) => value - before[at]);
  expect([count, Math.floor(seconds / 600)]).toEqual([1, 6]);

  const operations = [upload({ sequence: 99, payload: {} })];
  await server.withBearer(await grantOf(tablet)).post('/api/v2/sync/push', { operations, unsent: 7 });
  await (
    await server.as('nurse')
  ).post('/api/v1/admins/saveContactLogs', { id: randomUUID(), subject: 'A', message: 'B' });
  server.advanceClock(2 * HOUR);
  const waiting = () => read('jobs_waiting{queue="notifications.deliver"}');
  const [held, age, unsent, up] = await read(
    'review_work{status="held"}',
    'review_work_oldest_seconds{status="held"}',
    'unsent_work',
    'database_up',
  );
  expect([held, Math.floor(age / 3600), unsent, up, (await waiting())[0] > 0]).toEqual([1, 2, 7, 1, true]);
  await server.runJobs();
  expect(await waiting()).toEqual([0]);
});

test('a stopping server fails its health check at once, and still finishes the call that it has', async () => {
  const app = await assembleApp(server.services);
  const [arrived, released] = [gate(), gate()];
  app.get('/slow', () => (arrived.open(), released.opened.then(() => 'Finished')));
  const stop = drainable(app, 500);
  const origin = await app.listen({ port: 0, host: '127.0.0.1' });
  const health = async () => (await fetch(`${origin}/api/health`).catch(() => undefined))?.status;
  expect(await health()).toBe(200);
  const slow = fetch(`${origin}/slow`);
  await arrived.opened;
  const stopped = stop();
  expect((await app.inject('/api/health')).json().code).toBe('stopping');
  await expect.poll(health, { timeout: 60_000 }).toBeUndefined();
  released.open();
  expect(await (await slow).text()).toBe('Finished');
  await stopped;
});

test.runIf(postgresUrl)('servers that start together on a new database all start', async () => {
  const name = newDatabaseName();
  await administer(`create database ${name}`);
  onTestFinished(() => dropImage(name));
  const settings = readSettings({ DATABASE_URL: urlOfDatabase(name), LOG_LEVEL: 'silent', SECRET_KEY });
  const all = await Promise.all([1, 2, 3, 4].map(() => openServices(settings, { version: 'test' })));
  const { rows } = await all[0].database.query(
    'select count(*) = count(distinct hash) as once from drizzle.__drizzle_migrations',
    [],
  );
  await Promise.all(all.map(({ database }) => database.close()));
  expect(rows).toEqual([{ once: true }]);
});
