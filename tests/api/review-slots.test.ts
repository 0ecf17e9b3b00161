import { eq } from 'drizzle-orm';
import { beforeEach, expect, test } from 'vitest';
import { CLINICS } from '#server/demo/network';
import { compliances } from '#server/features/compliance/tables';
import { clinicForFile } from '../sync/clinic';
import { askForOnePhoto, setClock, startPeriod, submittedPeriod, V2 } from './support/compliance';
import { ok, refusal } from './support/drugbook';

const { server } = clinicForFile();
const UNAVAILABLE = { status: 409, code: 'slot_unavailable' };

beforeEach(() => setClock(server, '2031-03-10T10:00:00+11:00'));

const offer = async (times: string[], login = 'superadmin') =>
  (await server.as(login)).post(`${V2}/slots`, {
    startTimes: times.map((time) => `2031-03-12T${time}:00+11:00`),
    minutes: 30,
  });
const offered = async (...times: string[]) => (await ok(offer(times))).added.map(({ id }) => id);
const freeFor = async ({ caller }) => (await ok(caller.get(`${V2}/free-slots`))).items.map(({ id }) => id);

const startEverywhere = async () => [
  await startPeriod(server),
  await startPeriod(server, 'outsider', CLINICS.fremantle.id),
  await startPeriod(server, 'clinic', CLINICS.newFarm.id),
  await startPeriod(server, 'doctorclinic', CLINICS.braddon.id),
  await startPeriod(server, 'nurse', CLINICS.fitzroy.id),
];

test('when five clinics of four organisations book one slot at once, one has it and the rest are told why', async () => {
  const periods = await startEverywhere();
  for (const slotId of await offered('09:00', '09:30', '10:00')) {
    const answers = await Promise.all(periods.map((period) => refusal(period.book(slotId))));
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject(Array.from({ length: 4 }, () => UNAVAILABLE));
    expect(await server.db.$count(compliances, eq(compliances.reviewSlotId, slotId))).toBe(1);
  }
});

test('the database itself refuses a second booking of a slot', async () => {
  const [reviewSlotId] = await offered('09:00');
  await startEverywhere();
  await expect(server.db.update(compliances).set({ reviewSlotId })).rejects.toMatchObject({
    cause: { constraint: 'compliances_one_booking_a_slot' },
  });
});

test('a slot that is booked and withdrawn at once ends as one or the other', async () => {
  const period = await startPeriod(server);
  for (const slotId of await offered('09:00', '09:30', '10:00', '10:30')) {
    const answers = await Promise.all([period.book(slotId), period.reviewer.delete(`${V2}/slots/${slotId}`)]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  }
});

test('rescheduling frees the old slot, and a refused move keeps it', async () => {
  const [first, second, third] = await offered('09:00', '09:30', '10:00');
  const [ours, theirs] = await startEverywhere();
  await ok(ours.book(first));
  await ok(theirs.book(second));
  expect(await freeFor(ours)).toEqual([third]);
  expect(await refusal(ours.book(second))).toMatchObject(UNAVAILABLE);
  expect((await ours.details()).compliance.reviewSlotId).toBe(first);

  for (const _ of [1, 2]) await ok(ours.book(third));
  expect(await freeFor(theirs)).toEqual([first]);
  expect((await ok(ours.reviewer.get(`${V2}/slots`))).items.map(({ booking }) => booking?.clinicName)).toEqual([
    undefined,
    'Saltbush Fremantle',
    'Banksia Surry Hills',
  ]);
  await ok(ours.book(null));
  expect(await freeFor(theirs)).toEqual([first, third]);
  expect((await ours.details()).events.map(({ text }) => text)).toEqual([
    'Booked for 12th March 2031, 09:00, with Odette Marlowe',
    'Moved to 12th March 2031, 10:00, with Odette Marlowe',
    'Cancelled',
  ]);
});

test('a slot that is withdrawn or past cannot be booked, nor any for a period that is decided', async () => {
  await askForOnePhoto(server);
  const [past, withdrawn, free] = await offered('09:00', '09:30', '10:00');
  setClock(server, '2031-03-12T09:01:00+11:00');
  const period = await submittedPeriod(server);
  await ok(period.reviewer.delete(`${V2}/slots/${withdrawn}`));
  expect(await freeFor(period)).toEqual([free]);
  for (const slotId of [past, withdrawn]) expect(await refusal(period.book(slotId))).toMatchObject(UNAVAILABLE);
  expect(await refusal(offer(['08:00']))).toMatchObject({ status: 422, fields: ['startTimes'] });
  await ok(period.decide('approved'));
  expect(await refusal(period.book(free))).toMatchObject({ status: 409, code: 'wrong_status' });
});

test('a decision frees a slot that is still ahead, and keeps one that has begun', async () => {
  await askForOnePhoto(server);
  const [begun, ahead] = await offered('09:00', '10:00');
  for (const [slotId, { id }] of [
    [begun, CLINICS.surryHills],
    [ahead, CLINICS.fitzroy],
  ])
    await ok((await submittedPeriod(server, 'nurse', id)).book(slotId));
  setClock(server, '2031-03-12T09:10:00+11:00');
  const [onTime, early] = [await startPeriod(server), await startPeriod(server, 'nurse', CLINICS.fitzroy.id)];
  expect(await ok(onTime.decide('approved'))).toMatchObject({ status: 'approved', reviewSlotId: begun });
  expect(await ok(early.decide('approved'))).toMatchObject({ status: 'approved', reviewSlotId: null, reviewAt: null });
  expect(await freeFor(early)).toEqual([ahead]);
});

test('one reviewer’s slots never overlap, even when offered at once, and two reviewers’ may', async () => {
  const both = await Promise.all([ok(offer(['09:00'])), ok(offer(['09:15']))]);
  expect(both.flatMap(({ added }) => added)).toHaveLength(1);
  expect(await ok(offer(['11:00', '11:29', '11:30']))).toMatchObject({ added: [{}, {}], skipped: 1 });
  expect(await ok(offer(['11:00'], 'admin'))).toMatchObject({ added: [{ reviewerName: 'Felix Adeyemi' }] });
});
