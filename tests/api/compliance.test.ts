import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { CLINICS } from '#server/demo/network';
import { photo, video } from '../support/media';
import { clinicForFile } from '../sync/clinic';
import {
  askForOnePhoto,
  CHECKLIST,
  described,
  setClock,
  startPeriod,
  submittedPeriod,
  V1,
  V2,
} from './support/compliance';
import { ok, refusal, shelf } from './support/drugbook';
import { uploadFiles } from './support/files';

const { server } = clinicForFile();
const clinicId = CLINICS.surryHills.id;
const WRONG_STATUS = { status: 409, code: 'wrong_status' };

beforeEach(() => setClock(server, '2031-03-10T10:00:00+11:00'));

async function count(period, stock, sealed: string) {
  const { stocktakeId } = (await period.details()).compliance;
  const { productId, batch } = stock;
  await ok(period.caller.put(`${V1}/stocktake`, { id: randomUUID(), clinicId, stocktakeId, productId, batch, sealed }));
  await ok(period.caller.post(`${stock.clinicPath}/stocktakes/${stocktakeId}/submission`, { id: randomUUID() }));
}

test('starting gives the clinic’s own month with the checklist, and starting again gives the same record', async () => {
  setClock(server, '2031-03-31T14:00:00Z');
  const sydney = await startPeriod(server);
  const perth = await startPeriod(server, 'outsider', CLINICS.fremantle.id);
  expect(sydney.record).toMatchObject({ period: '2031-04', dueOn: '2031-04-25', status: 'in-progress' });
  expect(perth.record.period).toBe('2031-03');
  expect((await startPeriod(server, 'nurse2')).record).toEqual(sydney.record);
  expect((await sydney.details()).items.map(({ name, required }) => [name, required])).toEqual([
    ['Fridge', 2],
    ['Drug storage', 2],
    ['Emergency kit', 2],
    ['Sharps', 2],
    ['Treatment room', 2],
    ['Walk-through', 0],
  ]);
});

test('a submission with missing items is refused, and lists them', async () => {
  const period = await startPeriod(server);
  await ok(shelf(period.caller).receive('3'));
  for (const item of ['fridge', 'fridge', 'storage', 'storage', 'kit', 'room', 'room'])
    await period.photograph(CHECKLIST[item]);
  const { status, body } = await period.submit();
  expect([status, body.code]).toEqual([422, 'items_missing']);
  expect(body.msg).toBe('Still missing. Emergency kit: 1 more photo. Sharps: 2 photos. Stocktake: count the stock.');
  expect(Object.keys(body.fields)).toEqual([CHECKLIST.kit, CHECKLIST.sharps, 'stocktake']);
  expect(await period.status()).toBe('in-progress');
});

test('one photo added twice counts once, and a removed one does not count', async () => {
  const period = await startPeriod(server);
  const file = described(await photo());
  const { items } = await ok(period.attach(CHECKLIST.fridge, [file, { ...file, name: 'copy.jpg' }]));
  expect(items[0].files).toHaveLength(1);
  expect(await refusal(period.attach(CHECKLIST.kit, [], { remove: [items[0].files[0].id] }))).toMatchObject({
    fields: ['remove'],
  });
  const after = await ok(period.attach(CHECKLIST.fridge, [], { remove: [items[0].files[0].id] }));
  expect(after.missing[0].message).toBe('Fridge: 2 photos');
});

test('a required video is met by a video, and not by a photo under any name', async () => {
  await askForOnePhoto(server);
  const platform = await server.as('superadmin');
  await ok(platform.put(`${V2}/checklist/${CHECKLIST.walkThrough}`, { name: 'Tour', kind: 'video', required: 1 }));
  const period = await startPeriod(server);
  expect((await period.photograph()).missing).toMatchObject([{ message: 'Tour: 1 video' }]);
  const [still, moving] = (await ok(uploadFiles(period.caller, { 'a.jpg': await photo(), 'b.mp4': video() }))).files;
  const add = (file) =>
    period.caller.post(`${V1}/updateVideos`, {
      complianceId: period.record.id,
      checklistItemId: CHECKLIST.walkThrough,
      files: [file],
    });
  for (const attempt of [add(still), add({ ...still, kind: 'video' }), period.attach(CHECKLIST.walkThrough, [still])])
    expect(await refusal(attempt)).toMatchObject({ status: 422, fields: ['files'] });
  await ok(add(moving));
  await ok(period.submit());
  expect(await period.status()).toBe('submitted');
});

test('a submission cannot be approved until every file has arrived, and the last to arrive completes it', async () => {
  await askForOnePhoto(server);
  const period = await startPeriod(server);
  const photos = [await photo(901), await photo(902)];
  await ok(
    period.attach(
      CHECKLIST.fridge,
      photos.map((bytes) => described(bytes)),
    ),
  );
  await ok(period.submit());
  await ok(uploadFiles(period.caller, { 'a.jpg': photos[1] }, CLINICS.fitzroy.id));
  await ok(uploadFiles(period.caller, { 'a.jpg': photos[0] }));
  expect(await period.details()).toMatchObject({ status: 'incomplete', events: [] });
  expect(await refusal(period.decide('approved'))).toMatchObject(WRONG_STATUS);

  await ok(uploadFiles(await server.as('nurse2'), { 'a.jpg': photos[1] }));
  expect(await period.details()).toMatchObject({
    status: 'submitted',
    events: [{ kind: 'submitted', byName: 'Priya Castellan' }],
  });
  expect((await ok(period.decide('approved'))).status).toBe('approved');
});

test('a file that will never arrive can be replaced after submitting, and one that has arrived cannot be removed', async () => {
  await askForOnePhoto(server);
  const period = await startPeriod(server);
  const [lost] = (await ok(period.attach(CHECKLIST.fridge, [described(await photo(903))]))).items[0].files;
  await ok(period.submit());
  const remove = ({ id }) => period.attach(CHECKLIST.fridge, [], { remove: [id] });
  expect(await refusal(remove(lost))).toMatchObject({ status: 409, code: 'still_required' });
  const [, arrived] = (await period.photograph()).items[0].files;
  expect(await refusal(remove(arrived))).toMatchObject(WRONG_STATUS);
  expect((await ok(remove(lost))).status).toBe('submitted');
});

test('the stocktake must be finished, shows its differences, and is counted afresh when the reviewer asks', async () => {
  await askForOnePhoto(server);
  const period = await startPeriod(server);
  const stock = shelf(period.caller);
  await ok(stock.receive('5'));
  await period.photograph();
  await ok(period.caller.post(`${period.own}/stocktake`, { id: randomUUID() }));
  expect((await period.submit()).body.fields).toEqual({ stocktake: 'Stocktake: finish counting' });
  await count(period, stock, '4');
  await ok(period.submit());
  const { stocktake } = await period.details();
  expect(stocktake).toMatchObject({
    counted: 1,
    uncounted: 0,
    differences: [{ batch: stock.batch, difference: '-1' }],
  });
  const limited = await ok((await server.as('limited')).get(`${V1}/${clinicId}/details`));
  expect([limited.status, limited.stocktake]).toEqual(['submitted', null]);

  await ok(period.ask(null, 'Look for the missing syringe'));
  expect((await period.submit()).body.fields).toEqual({ stocktake: 'Stocktake: the requested change' });
  await ok(period.caller.post(`${period.own}/stocktake`, { id: randomUUID(), replaces: stocktake.id }));
  await count(period, stock, '5');
  await ok(period.submit());
  expect((await period.details()).stocktake.id).not.toBe(stocktake.id);
});

test('a stocktake of everything from this period can be used, but not last month’s or one of a single medicine', async () => {
  const begin = async (more = {}) =>
    (await ok((await server.as('nurse')).post(`${V1}/stocktake`, { id: randomUUID(), clinicId, ...more }))).id;
  const old = await begin();
  setClock(server, '2031-04-01T00:30:00+11:00');
  const period = await startPeriod(server);
  const use = (stocktakeId) => period.caller.put(`${period.own}/stocktake`, { id: randomUUID(), stocktakeId });
  for (const unfit of [old, await begin({ medicineId: shelf(period.caller).productId })])
    expect(await refusal(use(unfit))).toMatchObject({ status: 422, fields: ['stocktakeId'] });
  const fit = await begin();
  await ok(use(fit));
  expect((await period.details()).stocktake.id).toBe(fit);
});

test('each change request needs a new file or a reply before the clinic can submit again', async () => {
  await askForOnePhoto(server);
  const period = await submittedPeriod(server);
  await ok(period.ask(CHECKLIST.fridge, 'The reading is not legible'));
  await ok(period.ask(CHECKLIST.sharps, 'Is the container full?'));
  expect(Object.values((await period.submit()).body.fields)).toEqual([
    'Fridge: the requested change',
    'Sharps: the requested change',
  ]);
  const { missing, changeRequests } = await period.photograph();
  expect(missing).toMatchObject([{ checklistItemId: CHECKLIST.sharps }]);
  const replies = `/api/v2/clinics/${clinicId}/change-requests/${changeRequests[1].id}/replies`;
  await ok(period.caller.post(replies, { id: randomUUID(), reply: 'It is half full' }));
  await ok(period.submit());

  expect(await refusal(period.decide('approved', { submissions: 1 }))).toMatchObject({ code: 'resubmitted' });
  await ok(period.decide('approved', { submissions: 2 }));
  const { events } = await period.details();
  expect(events.map(({ kind, text }) => [kind, text])).toEqual([
    ['submitted', null],
    ['changes-requested', 'Fridge: The reading is not legible'],
    ['changes-requested', 'Sharps: Is the container full?'],
    ['submitted', null],
    ['approved', null],
  ]);
});

test.each([
  ['in-progress', []],
  ['incomplete', ['ask', 'reject']],
  ['submitted', ['ask', 'approve', 'reject']],
  ['changes-requested', ['ask', 'reject']],
  ['approved', []],
  ['rejected', []],
])('while a period is %s, a reviewer may %j', async (status, allowed) => {
  await askForOnePhoto(server);
  const moves = {
    ask: (period) => period.ask(CHECKLIST.fridge),
    approve: (period) => period.decide('approved'),
    reject: (period) => period.decide('rejected', { note: 'Not this clinic' }),
  };
  const reach = {
    incomplete: async (period) => period.attach(CHECKLIST.fridge, [described(await photo(904))]),
    'changes-requested': moves.ask,
    approved: moves.approve,
    rejected: moves.reject,
  };
  const answers = {};
  const clinics = [CLINICS.surryHills, CLINICS.fitzroy, CLINICS.glenelg];
  for (const [at, [name, move]] of Object.entries(moves).entries()) {
    const period = await (status === 'in-progress' ? startPeriod : submittedPeriod)(server, 'nurse', clinics[at].id);
    await reach[status]?.(period);
    expect(await period.status()).toBe(status);
    answers[name] = (await move(period)).status;
  }
  expect(answers).toEqual(
    Object.fromEntries(Object.keys(moves).map((name) => [name, allowed.includes(name) ? 200 : 409])),
  );
});

test('of an approval and a rejection made at once, one stands', async () => {
  await askForOnePhoto(server);
  const period = await submittedPeriod(server);
  const answers = await Promise.all([period.decide('approved'), period.decide('rejected', { note: 'No' })]);
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  expect((await period.details()).events).toHaveLength(2);
});

test('an abandoned period can be rejected once it is overdue, and a rejection needs its reason', async () => {
  await startPeriod(server);
  setClock(server, '2031-03-26T00:01:00+11:00');
  const period = await startPeriod(server);
  expect(await refusal(period.decide('rejected'))).toMatchObject({ status: 422, fields: ['note'] });
  await ok(period.decide('rejected', { note: 'Never finished' }));
  expect(await refusal(period.submit())).toMatchObject(WRONG_STATUS);
});

test('last time’s photos and notes are given beside this month’s, even after a missed month', async () => {
  await askForOnePhoto(server);
  const march = await submittedPeriod(server);
  expect(await ok(march.reviewer.get(`${V1}/previousMonthCompliance/${clinicId}`))).toBeNull();
  const repeated = { id: randomUUID() };
  for (const _ of [1, 2]) await ok(march.note('Check the adrenaline’s expiry next time', repeated));
  await ok(march.decide('approved', { note: 'Tidy' }));

  setClock(server, '2031-05-02T10:00:00+10:00');
  const { reviewer, caller } = await submittedPeriod(server);
  const previous = await ok(reviewer.get(`${V1}/previousMonthCompliance/${clinicId}`));
  expect([previous.period, previous.status, previous.items[0].files.length]).toEqual(['2031-03', 'approved', 1]);
  const notes = await ok(reviewer.get(`${V1}/previousMonthComplianceNotes`, { clinicId }));
  expect(notes.items.map(({ text }) => text)).toEqual(['Check the adrenaline’s expiry next time', 'Tidy']);
  const { items } = await ok(caller.get(`${V1}/complianceList`, { clinicId }));
  expect(items.map(({ period, status }) => [period, status])).toEqual([
    ['2031-05', 'submitted'],
    ['2031-03', 'approved'],
  ]);
});

test('the details count the period’s fridge readings, gaps and breaches up to yesterday', async () => {
  const fridgeId = randomUUID();
  const nurse = await server.as('nurse');
  const fridges = `/api/v2/clinics/${clinicId}/fridges`;
  await ok(nurse.post(fridges, { id: fridgeId, name: 'Fridge', openDays: [0, 1, 2, 3, 4, 5, 6], medicineIds: [] }));
  for (const maximumTenths of [60, 60, 95]) {
    const reading = { id: randomUUID(), currentTenths: 50, minimumTenths: 40, maximumTenths };
    await ok(nurse.post(`${fridges}/${fridgeId}/readings`, reading));
  }
  setClock(server, '2031-03-13T10:00:00+11:00');
  expect((await (await startPeriod(server)).details()).fridge).toEqual({ readings: 3, missed: 4, breaches: 1 });
});
