import { isNull } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { drain } from '#client/data/drain';
import { pull } from '#client/data/pull';
import { activeSession, signOut } from '#client/data/session';
import { registerLines, registers } from '#domain/drugbook/records';
import { refreshSession } from '#domain/identity/public';
import { DAY } from '#domain/kernel/dates';
import { addPatient, patients } from '#domain/patients/public';
import { ACCOUNTS, ORGANISATIONS } from '#server/demo/network';
import { sessions } from '#server/platform/auth/tables';
import { GOOD_LINK, NO_LINK, onlyFor } from '../support/tablet';
import { ADA, clinicForFile, noteCodes, PRIYA, receive, shownBalance, statuses, TESS, upload } from './clinic';

const { server, tabletOf, quantities, lines, queue, push, changeMembership } = clinicForFile();

const operators = async () => (await lines()).map(({ operatorName }) => operatorName);

test.each([
  [401, GOOD_LINK],
  [422, onlyFor(refreshSession.path, async () => new Response('{}', { status: 422 }))],
])('ten waiting entries upload once when both tokens have expired and refresh answers %i', async (status, link) => {
  const tablet = await tabletOf('nurse');
  for (let saved = 0; saved < 10; saved += 1) await receive(tablet, '1');
  server.advanceClock(20 * DAY);
  const answers: number[] = [];
  tablet.link = async (request, deliver) => {
    const reply = await link(request, deliver);
    answers.push(reply.status);
    return reply;
  };
  await expect(pull(tablet.device)).rejects.toMatchObject({ status: 401 });
  expect(answers).toEqual([401, status]);
  expect(await tablet.read(activeSession)).toBeUndefined();
  await drain(tablet.device);
  expect(await quantities()).toEqual(Array(10).fill('1'));
});

test('work saved by a nurse who signed out offline uploads under her name, without signing her back in', async () => {
  const tablet = await tabletOf('nurse');
  tablet.link = NO_LINK;
  await receive(tablet, '1');
  await signOut(tablet.device);
  expect(await tablet.rows(registers)).toEqual([]);
  tablet.link = GOOD_LINK;
  await tablet.signIn('nurse2');
  await receive(tablet, '2');
  await tablet.sync();

  expect(await operators()).toEqual([PRIYA, TESS]);
  expect((await tablet.read(activeSession)).user.id).toBe(ACCOUNTS.nurse2.id);
  expect(await server.db.select().from(sessions).where(isNull(sessions.endedAt))).toMatchObject([
    { userId: ACCOUNTS.nurse2.id },
  ]);
});

test('a sign-out made offline ends the session on the server at the next contact', async () => {
  const tablet = await tabletOf('nurse');
  await signOut(tablet.device);
  expect(await server.db.$count(sessions, isNull(sessions.endedAt))).toBe(1);
  await drain(tablet.device);
  expect(await server.db.$count(sessions, isNull(sessions.endedAt))).toBe(0);
});

test('the next user is not shown pending records that they may not read', async () => {
  const tablet = await tabletOf('nurse');
  tablet.link = onlyFor('/push', async () => new Response('', { status: 413 }));
  await tablet.save(addPatient, ADA);
  await receive(tablet, '2');
  await changeMembership('basic', { permissions: ['Clinic'] });
  await tablet.signIn('basic');
  expect(await tablet.rows(patients)).toHaveLength(1);
  expect(await tablet.rows(registerLines)).toEqual([]);
  for (const login of ['limited', 'outsider']) {
    await tablet.signIn(login);
    expect([await tablet.rows(patients), await tablet.rows(registerLines)]).toEqual([[], []]);
  }
  await tablet.signIn('nurse');
  expect(await tablet.rows(patients)).toMatchObject([{ familyName: 'Wren', pending: true }]);
});

test('the author comes from the grant, whoever the operation claims', async () => {
  await push(await tabletOf('nurse2'), [upload({ authorId: ACCOUNTS.nurse.id })]);
  expect(await operators()).toEqual([TESS]);
});

test.each([
  ['her permissions', { permissions: [] }],
  ['her job', { endedAt: '2026-01-01T00:00:00.000Z' }],
])(
  'three entries from a nurse who has lost %s are held, seen by her and a manager, and not counted',
  async (_, loss) => {
    const tablet = await tabletOf('nurse2');
    for (const amount of ['1', '2', '3']) await receive(tablet, amount);
    await changeMembership('nurse2', loss);
    await drain(tablet.device);
    expect(await shownBalance(tablet)).toBeUndefined();
    await pull(tablet.device);

    expect(await statuses(tablet)).toEqual(['held', 'held', 'held']);
    expect(await noteCodes(tablet)).toEqual([['no_access'], ['no_access'], ['no_access']]);
    expect((await queue()).map(({ authorName }) => authorName)).toEqual([TESS, TESS, TESS]);
    expect(await quantities()).toEqual([]);
  },
);

test('a stranger’s push or hand-in never lands in another organisation’s review queue', async () => {
  const pushed = await push(await tabletOf('outsider'), [upload(), upload({ payload: 7 })]);
  const handed = await (await server.as('outsider')).post('/api/v2/sync/hand-in', { operations: [upload()] });
  const atHome = { status: 'held', organisationId: ORGANISATIONS.saltbush.id };
  expect([...pushed.data.receipts, ...handed.data.receipts]).toMatchObject([atHome, atHome, atHome]);
  expect(await queue()).toEqual([]);

  const [own] = await queue('held', 'outsider');
  expect((await (await server.as('outsider')).post(`/api/v2/sync/review/${own.id}/accept`)).status).toBe(409);
  expect(await quantities()).toEqual([]);
});

test('a manager sees each device of her clinics with its last contact and unsent count, and no other', async () => {
  const tablet = await tabletOf('nurse2');
  await tabletOf('outsider');
  await receive(tablet, '1');
  server.advanceClock(DAY / 2);
  const before = server.services.now();
  await pull(tablet.device);
  const { data } = await (await server.as('orgowner')).get('/api/v2/devices');
  expect(data.items).toMatchObject([
    { name: 'Test tablet', people: [TESS], clinics: ['Banksia Surry Hills'], unsent: 1, revoked: false },
  ]);
  expect(data.items[0].lastContactAt >= before).toBe(true);
});

test('a revoked device is signed out, and the work it sends later is held', async () => {
  const tablet = await tabletOf('nurse2');
  await receive(tablet, '1');
  const manager = await server.as('orgowner');
  const [{ id }] = (await manager.get('/api/v2/devices')).data.items;
  expect((await (await server.as('outsider')).post(`/api/v2/devices/${id}/revoke`)).status).toBe(404);
  expect((await manager.post(`/api/v2/devices/${id}/revoke`)).data.grantsRevoked).toBe(1);

  await expect(tablet.sync()).rejects.toMatchObject({ status: 401 });
  expect(await noteCodes(tablet)).toEqual([['grant_revoked']]);
  expect(await quantities()).toEqual([]);
  expect((await manager.get('/api/v2/devices')).data.items).toMatchObject([{ revoked: true }]);
});
