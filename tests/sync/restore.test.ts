import { expect, test } from 'vitest';
import { checkForRestore, drain, handIn } from '#client/data/drain';
import { pull } from '#client/data/pull';
import { signOut } from '#client/data/session';
import { registerLines } from '#domain/drugbook/records';
import { ACCOUNTS } from '#server/demo/network';
import { NO_LINK, onlyFor } from '../support/tablet';
import { backUp } from './backups';
import { clinicForFile, gate, noteCodes, PRIYA, receive, shownBalance, statuses, upload } from './clinic';

const { server, tabletOf, quantities, lines, queue, decide, changeMembership } = clinicForFile();

async function syncEach(tablet, times: number, amount: string) {
  for (let done = 0; done < times; done += 1) {
    await receive(tablet, amount);
    await tablet.sync();
  }
}

/** A tablet whose one entry, and the grant that it travelled under, the server has lost. */
async function tabletWithLostGrant() {
  const restore = await backUp(server.db);
  const tablet = await tabletOf('nurse');
  await syncEach(tablet, 1, '2');
  await signOut(tablet.device);
  await restore();
  return tablet;
}

test('after a restore to before five entries, and ten more from another tablet, all fifteen exist once', async () => {
  const [a, b] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  const restore = await backUp(server.db);
  await syncEach(a, 5, '1');
  await restore();
  // These take the counter past the first tablet's cursor, so only the tag can give the restore away.
  await syncEach(b, 10, '10');
  for (const tablet of [a, b]) await tablet.sync();

  expect(await quantities()).toEqual([...Array(10).fill('10'), ...Array(5).fill('1')]);
  for (const tablet of [a, b]) {
    expect(await shownBalance(tablet)).toBe('105');
    expect(await tablet.rows(registerLines)).toHaveLength(15);
  }
});

test('a push that finds a restore resends lost work ahead of new work, and doubles none that survived', async () => {
  const tablet = await tabletOf('nurse');
  await syncEach(tablet, 1, '1');
  const restore = await backUp(server.db);
  await syncEach(tablet, 1, '2');
  await restore();
  await receive(tablet, '4');
  await drain(tablet.device);
  expect(await quantities()).toEqual(['1', '2', '4']);
  expect(await shownBalance(tablet)).toBe('7');
  await pull(tablet.device);
  expect(await shownBalance(tablet)).toBe('7');
});

test('the replica is rebuilt with each entry once, even while the resending is stuck', async () => {
  const tablet = await tabletOf('nurse');
  await syncEach(tablet, 1, '1');
  const restore = await backUp(server.db);
  await syncEach(tablet, 1, '2');
  await restore();
  tablet.link = onlyFor('/push', NO_LINK);
  await pull(tablet.device);
  expect(await statuses(tablet)).toEqual(['applied', 'unsent']);
  expect(await shownBalance(tablet)).toBe('3');
});

test('a receipt that was on its way during the restore does not hide the loss', async () => {
  const tablet = await tabletOf('nurse');
  const restore = await backUp(server.db);
  await receive(tablet, '2');
  const [committed, network] = [gate(), gate()];
  const slow = drain(tablet.openTab((_, deliver) => deliver().finally(() => (committed.open(), network.opened))));
  await committed.opened;
  await restore();
  await pull(tablet.device);
  network.open();
  await slow;
  await tablet.sync();
  expect(await quantities()).toEqual(['2']);
});

test('a restore between two batches of one drain loses neither, and keeps their order', async () => {
  const tablet = await tabletOf('nurse');
  const restore = await backUp(server.db);
  for (const amount of ['1', '2']) await receive(tablet, amount);
  let delivered = 0;
  tablet.link = async ({ init }, deliver) => {
    if (JSON.parse(init.body).operations.length > 1) return new Response('', { status: 413 });
    if (++delivered === 2) await restore();
    return deliver();
  };
  await drain(tablet.device);
  expect([await quantities(), await statuses(tablet)]).toEqual([
    ['1', '2'],
    ['applied', 'applied'],
  ]);
});

test('a tablet with nobody signed in still notices a restore and resends', async () => {
  const tablet = await tabletOf('nurse');
  const restore = await backUp(server.db);
  await syncEach(tablet, 1, '2');
  await signOut(tablet.device);
  await restore();
  await checkForRestore(tablet.device);
  expect(await quantities()).toEqual(['2']);
});

test('work whose grant the server has lost shows as unsent, and goes when its author signs in again', async () => {
  const tablet = await tabletWithLostGrant();
  await checkForRestore(tablet.device);
  expect(await statuses(tablet)).toEqual(['unsent']);
  expect(await tablet.read((tables) => tables.grants.toArray())).toMatchObject([{ unknown: true }]);
  await tablet.signIn('nurse');
  expect(await statuses(tablet)).toEqual(['applied']);
  expect(await lines()).toMatchObject([{ quantity: '2', operatorName: PRIYA }]);
});

test('a colleague can hand such work in, to be held and then applied under its claimed author', async () => {
  const tablet = await tabletWithLostGrant();
  await tablet.signIn('nurse2');
  await syncEach(tablet, 1, '5');
  expect(await statuses(tablet)).toEqual(['unsent', 'applied']);

  await handIn(tablet.device, ACCOUNTS.nurse.id);
  expect(await noteCodes(tablet)).toEqual([['handed_in'], []]);
  expect(await shownBalance(tablet)).toBe('5');
  const [held] = await queue();
  expect(held.authorName).toBe(PRIYA);
  await decide('accept', held.id);
  await tablet.signIn('nurse');
  expect(await lines()).toMatchObject([{ quantity: '5' }, { quantity: '2', operatorName: PRIYA }]);
  expect(await statuses(tablet)).toEqual(['applied', 'applied']);
});

test('handed-in work whose author the clinic does not know is never applied under the colleague’s name', async () => {
  const operations = [upload({ authorId: ACCOUNTS.outsider.id })];
  await (await server.as('nurse2')).post('/api/v2/sync/hand-in', { operations });
  expect((await decide('accept', (await queue())[0].id)).status).toBe(409);
  expect(await quantities()).toEqual([]);
});

test('work that a manager dismissed is held again after a restore, not applied', async () => {
  const tablet = await tabletOf('nurse2');
  const restore = await backUp(server.db);
  const { id } = await receive(tablet, '2');
  await changeMembership('nurse2', { permissions: [] });
  await tablet.sync();
  await decide('dismiss', id, 'Entered again by Priya');
  await tablet.sync();
  await restore();
  await tablet.sync();
  expect(await quantities()).toEqual([]);
  expect(await noteCodes(tablet)).toEqual([['was_dismissed']]);
});
