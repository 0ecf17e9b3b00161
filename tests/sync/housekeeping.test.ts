import { expect, test } from 'vitest';
import { tidyUp } from '#client/data/housekeeping';
import { signOut } from '#client/data/session';
import { registerLines } from '#domain/drugbook/records';
import { DAY } from '#domain/kernel/dates';
import { ACCOUNTS } from '#server/demo/network';
import { clinicForFile, discard, grantOf, receive, shownBalance, statuses } from './clinic';

const { server, tabletOf } = clinicForFile();

async function tidyAfter(days: number, tablet, login = 'nurse') {
  server.advanceClock(days * DAY);
  await tablet.signIn(login);
  await tidyUp(tablet.device);
}

test('acknowledged work is kept for 30 days of server time, whatever the device’s clock says', async () => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '1');
  await tablet.sync();
  tablet.skew = 365 * DAY;
  await tidyUp(tablet.device);
  await tidyAfter(29, tablet);
  expect(await statuses(tablet)).toEqual(['applied']);
  tablet.skew = -365 * DAY;
  await tidyAfter(2, tablet);
  expect(await statuses(tablet)).toEqual([]);
});

test('work that is unsent or under review is kept at any age', async () => {
  const tablet = await tabletOf('nurse');
  await discard(tablet, '1');
  await tablet.sync();
  await tidyAfter(400, tablet);
  await receive(tablet, '1');
  server.advanceClock(400 * DAY);
  await tablet.device.db.table('singletons').update('contact', { lastContactAt: Date.parse(server.services.now()) });
  await tidyUp(tablet.device);
  expect(await statuses(tablet)).toEqual(['flagged', 'unsent']);
});

test('a grant outlives sign-out while the device keeps its author’s work, and is then given up', async () => {
  const tablet = await tabletOf('nurse');
  const withGrant = server.withBearer(await grantOf(tablet));
  const emptyPush = async () => (await withGrant.post('/api/v2/sync/push', { operations: [] })).status;
  await receive(tablet, '1');
  await tablet.sync();
  await signOut(tablet.device);
  await tidyAfter(29, tablet, 'nurse2');
  expect(await emptyPush()).toBe(200);
  expect((await withGrant.get('/api/v1/myDetails')).status).toBe(401);

  await tidyAfter(2, tablet, 'nurse2');
  expect(await emptyPush()).toBe(401);
  expect(await tablet.read((tables) => tables.grants.toArray())).toMatchObject([{ userId: ACCOUNTS.nurse2.id }]);
});

test('lines leave the device as they pass 90 days, and the balance stays', async () => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '1');
  await tablet.sync();
  await tidyAfter(89, tablet);
  expect(await tablet.rows(registerLines)).toHaveLength(1);
  await tidyAfter(2, tablet);
  expect(await tablet.rows(registerLines)).toEqual([]);
  expect(await shownBalance(tablet)).toBe('1');
});
