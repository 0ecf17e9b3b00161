import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { drain } from '#client/data/drain';
import { correctEntry } from '#domain/drugbook/corrections';
import { administerDose, recordOpening } from '#domain/drugbook/movements';
import { addPatient } from '#domain/patients/public';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { ADA, clinicForFile, delivery, discard, noteCodes, receive, shownBalance, statuses } from './clinic';
import { STOCK, TESS, upload } from './clinic';

const { server, tabletOf, quantities, lines, queue, decide, push, changeMembership } = clinicForFile();

/** Runs a sync while the nurse has no permissions, so that whatever she has saved is held. */
async function sendWithoutAccess(tablet) {
  await changeMembership('nurse2', { permissions: [] });
  await drain(tablet.device);
  await changeMembership('nurse2', { permissions: ACCOUNTS.nurse2.permissions });
}

async function heldDelivery() {
  const tablet = await tabletOf('nurse2');
  const { id } = await receive(tablet, '3');
  await sendWithoutAccess(tablet);
  return { tablet, id };
}

test('a malformed operation from a device is held, and the others in its batch apply', async () => {
  const tablet = await tabletOf('nurse');
  for (const amount of ['1', '2', '3']) await receive(tablet, amount);
  await tablet.device.db.table('outbox').update(2, { 'operation.payload': 'garbled' });
  await tablet.sync();
  expect(await statuses(tablet)).toEqual(['applied', 'held', 'applied']);
  expect(await quantities()).toEqual(['1', '3']);
  expect(await shownBalance(tablet)).toBe('4');
});

test.each([
  ['is not an object', null, 'malformed'],
  ['has no id', upload({ id: 'none' }), 'malformed'],
  ['names an unknown command', upload({ command: 'drugbook.teleport' }), 'unknown_command'],
  ['has an unreleased version', upload({ version: 99 }), 'unknown_command'],
  ['has an impossible quantity', upload({ payload: delivery('-1') }), 'invalid'],
  ['has text that cannot be stored', upload({ payload: { ...delivery('1'), batch: '\0\ud800' } }), 'invalid'],
])('an upload that %s is held once, exactly as it came', async (_, bad, code) => {
  const tablet = await tabletOf('nurse');
  const batch = [bad, upload()];
  const [first, again] = [await push(tablet, batch), await push(tablet, batch)];
  expect(first.data.receipts).toMatchObject([{ status: 'held', notes: [{ code }] }, { status: 'applied' }]);
  expect(again.data.receipts).toEqual(first.data.receipts);
  const held = await queue();
  expect(held.map(({ raw }) => JSON.parse(raw))).toEqual([bad]);
  expect((await decide('accept', held[0].id)).status).toBe(409);
  expect((await decide('dismiss', held[0].id)).status).toBe(200);
});

test('two offline tablets that reverse the same dose restore the stock once', async () => {
  const a = await tabletOf('nurse');
  await receive(a, '5');
  const patient = await a.save(addPatient, ADA);
  const dose = await a.save(administerDose, { ...STOCK, quantity: '2', patientId: patient.id });
  await a.sync();
  const b = await tabletOf('nurse2');
  for (const tablet of [a, b]) await tablet.save(correctEntry, { lineId: dose.id, reason: 'Not given' });
  for (const tablet of [a, b]) await tablet.sync();

  expect(await noteCodes(b)).toEqual([['already_reversed']]);
  expect((await decide('accept', (await queue())[0].id)).status).toBe(409);
  expect(await quantities()).toEqual(['5', '-2', '2']);
  expect([await shownBalance(a), await shownBalance(b)]).toEqual(['5', '5']);
});

test('a second opening balance for a batch is held, and blocks no other work', async () => {
  const [a, b] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  await a.save(recordOpening, delivery('5'));
  await b.save(recordOpening, delivery('6'));
  await discard(b, '1');
  for (const tablet of [a, b]) await tablet.sync();
  expect(await noteCodes(b)).toEqual([['already_opened'], []]);
  expect(await shownBalance(b)).toBe('4');
});

test('held work accepted twice at once applies once, under its author, and its device hears', async () => {
  const { tablet, id } = await heldDelivery();
  const managers = [await server.as('orgowner'), await server.as('nurse')];
  const answers = await Promise.all(managers.map((manager) => manager.post(`/api/v2/sync/review/${id}/accept`)));
  expect(answers.map(({ data }) => data.status)).toEqual(['applied', 'applied']);
  expect(await lines()).toMatchObject([{ quantity: '3', operatorName: TESS }]);
  expect((await decide('dismiss', id)).status).toBe(409);
  await tablet.sync();
  expect(await tablet.outbox()).toMatchObject([{ state: 'done', receipt: { status: 'applied' } }]);
  expect(await shownBalance(tablet)).toBe('3');
});

test('held work is dismissed only with a reason, is never applied after that, and its device hears why', async () => {
  const { tablet, id } = await heldDelivery();
  expect((await decide('dismiss', id, '')).status).toBe(422);
  await decide('dismiss', id, 'Entered again by Priya');
  expect((await decide('accept', id)).status).toBe(409);
  await tablet.sync();
  const receipt = { status: 'dismissed', reviewedByName: 'Imogen Thackeray', reviewNote: 'Entered again by Priya' };
  expect(await tablet.outbox()).toMatchObject([{ state: 'done', receipt }]);
  expect(await queue('reviewed')).toMatchObject([receipt]);
  expect(await quantities()).toEqual([]);
});

test('flagged work can be marked checked but not dismissed, and is not applied again', async () => {
  const tablet = await tabletOf('nurse');
  const { id } = await discard(tablet, '1');
  await tablet.sync();
  expect(await queue('flagged')).toMatchObject([{ id, notes: [{ code: 'overdrawn' }] }]);
  expect((await decide('dismiss', id)).status).toBe(409);
  await decide('accept', id);
  await tablet.sync();
  expect(await queue('flagged')).toEqual([]);
  expect(await statuses(tablet)).toEqual(['applied']);
  expect(await quantities()).toEqual(['-1']);
});

test('a dose that lacks its patient waits, and applies when the patient arrives', async () => {
  const tablet = await tabletOf('nurse');
  const patientId = randomUUID();
  await receive(tablet, '5');
  await tablet.save(administerDose, { ...STOCK, quantity: '2', patientId });
  await tablet.sync();
  expect(await statuses(tablet)).toEqual(['applied', 'held']);

  const other = await tabletOf('nurse2');
  await other.save(addPatient, ADA, { id: patientId, clinicId: CLINICS.surryHills.id });
  await other.sync();
  await tablet.sync();
  expect(await statuses(tablet)).toEqual(['applied', 'applied']);
  expect(await shownBalance(tablet)).toBe('3');
});

test('accepting held work releases the chain of work that depends on it', async () => {
  const tablet = await tabletOf('nurse2');
  const patient = await tablet.save(addPatient, ADA);
  const [{ operation }] = await tablet.outbox();
  await changeMembership('nurse2', { permissions: [] });
  await push(tablet, [operation]);
  await changeMembership('nurse2', { permissions: ACCOUNTS.nurse2.permissions });
  await receive(tablet, '5');
  const dose = await tablet.save(administerDose, { ...STOCK, quantity: '2', patientId: patient.id });
  await tablet.save(correctEntry, { lineId: dose.id, reason: 'Typed wrongly', replacement: { quantity: '1' } });
  await tablet.sync();
  expect(await noteCodes(tablet)).toEqual([['no_access'], [], ['waiting'], ['waiting']]);

  await decide('accept', patient.id);
  await tablet.sync();
  expect(await statuses(tablet)).toEqual(Array(4).fill('applied'));
  expect(await quantities()).toEqual(['5', '-2', '2', '-1']);
});

test('a held operation’s bytes are shown only to a reviewer who could have saved it herself', async () => {
  const tablet = await tabletOf('nurse2');
  const { id: patientId } = await tablet.save(addPatient, ADA);
  await tablet.sync();
  const dose = { ...STOCK, patientId, quantity: '1', script: 'Paper script 77' };
  await tablet.save(administerDose, dose);
  await receive(tablet, '3');
  await sendWithoutAccess(tablet);
  const bytesFor = async (login: string) =>
    (await queue('held', login)).map(({ raw }) => raw && JSON.parse(raw).payload);

  expect(await bytesFor('orgowner')).toMatchObject([dose, delivery('3')]);
  // He manages the clinic and keeps its register, but has no profession, so he may not record a dose.
  expect(await bytesFor('basic')).toMatchObject([null, delivery('3')]);
  const his = await queue('held', 'basic');
  expect(his).toMatchObject([{ mayDecide: true }, { mayDecide: true }]);
  expect(JSON.stringify(his)).not.toContain(dose.script);

  await changeMembership('basic', { permissions: ['Clinic'] });
  expect(await bytesFor('basic')).toEqual([null, null]);
  expect(JSON.stringify(await queue('held', 'basic'))).not.toContain(ADA.familyName.toUpperCase());
});
