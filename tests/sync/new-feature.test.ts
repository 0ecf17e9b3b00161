import { sql } from 'drizzle-orm';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { newTablet, onlyFor } from '../support/tablet';
import { clinicForFile, noteCodes, receive, shownBalance, statuses, upload } from './clinic';
import { catalogue, jot, jottings, migrate, registry } from './jottings';

const { server, push, queue, quantities, tabletOf: tabletWithOldBuild } = clinicForFile({ sync: registry });
beforeAll(() => migrate(server.db));
beforeEach(() => server.db.execute(sql`delete from jottings`).then(() => undefined));

const tabletOf = (login: string) => newTablet(server, catalogue).signIn(login);
const wordsOn = async (tablet) => (await tablet.rows(jottings)).map(({ words }) => words);

test('a feature that only declares a table, a collection and a command works offline and syncs', async () => {
  const tablet = await tabletOf('nurse');
  const { id } = await tablet.save(jot, { words: 'Order gloves' });
  await tablet.save(jot, { words: 'Order gauze', replaces: id });
  expect(await tablet.rows(jottings)).toMatchObject([{ words: 'Order gauze', pending: true }]);
  await tablet.sync();
  expect(await statuses(tablet)).toEqual(['applied', 'applied']);
  expect(await wordsOn(await tabletOf('nurse'))).toEqual(['Order gauze']);
});

test('a private row reaches its owner alone, and nobody else can change it', async () => {
  const [mine, hers] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  const { id } = await mine.save(jot, { words: 'Mine' });
  await mine.sync();
  await hers.save(jot, { words: 'Hers now', replaces: id });
  for (const tablet of [hers, mine]) await tablet.sync();
  expect([await wordsOn(mine), await wordsOn(hers)]).toEqual([['Mine'], []]);
  expect(await statuses(hers)).toEqual(['held']);
});

test('a private row that is still unsent is not shown to the next user of the tablet', async () => {
  const tablet = await tabletOf('nurse');
  tablet.link = onlyFor('/push', async () => new Response('', { status: 413 }));
  await tablet.save(jot, { words: 'Mine' });
  expect(await wordsOn(await tablet.signIn('nurse2'))).toEqual([]);
  expect(await wordsOn(await tablet.signIn('nurse'))).toEqual(['Mine']);
});

test('a build from before the feature goes on syncing', async () => {
  const tablet = await tabletWithOldBuild('nurse');
  await receive(tablet, '2');
  await tablet.sync();
  expect(await noteCodes(tablet)).toEqual([[]]);
  expect(await shownBalance(tablet)).toBe('2');
});

test.each([
  ['throws', { words: 'throw' }],
  ['breaks a constraint', { words: 'break a constraint' }],
  ['makes a query that fails', { words: 'Hello', replaces: 'not an id' }],
  ['has a summary that cannot be stored', { words: 'nul \0' }],
])('an operation that always %s is held, and the rest go on', async (_, payload) => {
  const bad = upload({ command: jot.name, payload });
  const { data } = await push(await tabletOf('nurse'), [upload(), bad, upload()]);
  expect(data?.receipts).toMatchObject([
    { status: 'applied' },
    { status: 'held', notes: [{ code: 'failed' }] },
    { status: 'applied' },
  ]);
  expect((await queue()).map(({ raw }) => JSON.parse(raw))).toEqual([bad]);
  expect(await quantities()).toEqual(['1', '1']);
});

test('a database that is briefly unavailable holds nothing, and the device tries again', async () => {
  const tablet = await tabletOf('nurse');
  await tablet.save(jot, { words: 'Hello' });
  await server.db.execute(sql`
    create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$`);
  await server.db.execute(sql`create trigger full_disk before insert on jottings execute function full_disk()`);
  await expect(tablet.sync()).rejects.toMatchObject({ status: 503 });
  await server.db.execute(sql`drop function full_disk cascade`);
  await tablet.sync();
  expect(await statuses(tablet)).toEqual(['applied']);
});
