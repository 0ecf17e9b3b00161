import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { CLINICS, ORGANISATIONS } from '#server/demo/network';
import { remindClinics } from '#server/features/compliance/reminders';
import { photo } from '../support/media';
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
import { ok, refusal } from './support/drugbook';
import { uploadFiles } from './support/files';

const { server } = clinicForFile();
const { surryHills, fitzroy, fremantle, newFarm, sandyBay } = CLINICS;

beforeEach(async () => {
  await server.services.database.query('delete from pgboss.job');
  setClock(server, '2031-03-10T10:00:00+11:00');
});

const platform = () => server.as('superadmin');
const queue = async (filters = {}) => (await ok((await platform()).get(`${V1}/superAdminCompliance`, filters))).items;
const show = async ({ id }, isComplianceVisible: boolean) =>
  ok((await platform()).put(`${V2}/organisations/${id}`, { isComplianceVisible }));
const setCadence = async (everyMonths: number) =>
  (await platform()).put(`${V2}/cadence`, { everyMonths, dueDay: 20, remindDaysBefore: 3 });

/** The titles of what someone has been told of compliance, oldest first. */
async function toldTo(login: string) {
  expect((await server.services.jobs.runQueued(server.services)).failures).toEqual([]);
  const { items } = await ok((await server.as(login)).get('/api/v1/notifications/cms/paginate', { limit: 100 }));
  return items
    .filter(({ event }) => event.startsWith('compliance.'))
    .map(({ title }) => title)
    .toReversed();
}

async function remindAt(at: string) {
  setClock(server, at);
  await remindClinics.run({}, server.services);
}

test('the queue puts the longest wait first, keeps undecided months, and agrees with the counts', async () => {
  await askForOnePhoto(server);
  await submittedPeriod(server, 'nurse', fitzroy.id);
  await ok((await submittedPeriod(server, 'clinic', newFarm.id)).decide('approved'));
  setClock(server, '2031-04-26T00:30:00+10:00');
  await submittedPeriod(server, 'nurse', surryHills.id);
  await startPeriod(server, 'dermaspecialist', sandyBay.id);

  expect((await queue({ limit: 3 })).map(({ clinicName, period, status }) => [clinicName, period, status])).toEqual([
    ['Banksia Fitzroy', '2031-03', 'submitted'],
    ['Banksia Surry Hills', '2031-04', 'submitted'],
    ['Fernleaf Sandy Bay', '2031-04', 'in-progress'],
  ]);
  const counts = async (filters = {}) => ok((await platform()).get(`${V1}/superAdminComplianceCount`, filters));
  // In Perth it is still the 25th.
  expect(await counts()).toMatchObject({
    total: 8,
    overdue: 5,
    byStatus: { submitted: 2, 'in-progress': 1, 'not-started': 5, approved: 0 },
  });
  expect(await queue({ status: 'overdue' })).toHaveLength(5);
  expect((await counts({ period: '2031-03' })).byStatus).toMatchObject({ submitted: 1, approved: 1, 'not-started': 5 });
  expect(await queue({ search: 'saltbush aes' })).toMatchObject([{ clinicId: fremantle.id, overdue: false }]);
});

test('a change of cadence leaves a started month alone, and the next period begins where it ends', async () => {
  setClock(server, '2031-04-10T10:00:00+10:00');
  await startPeriod(server);
  expect(await refusal(setCadence(5))).toMatchObject({ status: 422, fields: ['everyMonths'] });
  await ok(setCadence(3));
  expect(await ok((await server.as('nurse')).get(`${V2}/cadence`))).toMatchObject({ everyMonths: 3, dueDay: 20 });
  expect((await startPeriod(server)).record).toMatchObject({ lastMonth: '2031-04', dueOn: '2031-04-25' });
  setClock(server, '2031-06-10T10:00:00+10:00');
  const ends = { lastMonth: '2031-06', dueOn: '2031-06-20' };
  expect(await queue({ search: 'Surry', status: 'not-started' })).toMatchObject([{ period: '2031-05', ...ends }]);
  expect((await startPeriod(server)).record).toMatchObject({ period: '2031-05', ...ends });
  expect((await startPeriod(server, 'nurse', fitzroy.id)).record).toMatchObject({ period: '2031-04', ...ends });
});

test('an edit to the checklist applies to periods started afterwards', async () => {
  const before = await startPeriod(server);
  const save = async (id: string, item) => (await platform()).put(`${V2}/checklist/${id}`, { kind: 'photo', ...item });
  await ok(save(randomUUID(), { name: 'Oxygen', required: 1, position: 2 }));
  await ok(save(CHECKLIST.sharps, { name: 'Sharps', required: 2, active: false }));
  await ok(save(CHECKLIST.fridge, { name: 'Vaccine fridge', required: 3 }));
  expect((await refusal(save(randomUUID(), { name: 'OXYGEN', required: 1 }))).fields).toEqual(['name']);
  expect((await refusal(save(CHECKLIST.kit, { name: 'Kit', required: 1, kind: 'video' }))).fields).toEqual(['kind']);

  const names = async (period) => (await period.details()).items.map(({ name }) => name).join(', ');
  expect(await names(before)).toBe('Fridge, Drug storage, Emergency kit, Sharps, Treatment room, Walk-through');
  expect(await names(await startPeriod(server, 'nurse', fitzroy.id))).toBe(
    'Vaccine fridge, Oxygen, Drug storage, Emergency kit, Treatment room, Walk-through',
  );
});

test('a hidden organisation cannot see compliance and leaves the queue, and showing it again brings its records back', async () => {
  const period = await startPeriod(server, 'dermaspecialist', sandyBay.id);
  await show(ORGANISATIONS.fernleaf, false);
  const franchise = await server.as('franchise');
  const details = `${V1}/${sandyBay.id}/details`;
  for (const caller of [period.caller, franchise]) expect((await caller.get(details)).status).toBe(403);
  expect((await ok(franchise.get(`${V1}/complianceList`))).items).toMatchObject([{ clinicId: newFarm.id }]);
  expect(await queue({ search: 'Fernleaf' })).toEqual([]);
  expect((await ok(period.reviewer.get(details))).status).toBe('in-progress');
  expect((await ok(period.reviewer.get(`${V2}/organisations`, { search: 'fern' }))).items).toMatchObject([
    { name: 'Fernleaf Dermal', isComplianceVisible: false },
  ]);
  await show(ORGANISATIONS.fernleaf, true);
  expect(await period.status()).toBe('in-progress');
});

test('a clinic is reminded once before the day and weekly after it, by day, until it submits', async () => {
  await askForOnePhoto(server);
  await show(ORGANISATIONS.fernleaf, false);
  await startPeriod(server, 'outsider', fremantle.id);
  for (const at of ['2031-03-17T12:00+08:00', '2031-03-18T07:00+08:00']) await remindAt(at);
  expect(await toldTo('outsider')).toEqual([]);
  for (const at of ['03-18', '03-25', '03-26', '03-27', '04-01', '04-02']) await remindAt(`2031-${at}T09:00+08:00`);
  const [due, overdue] = ['due', 'overdue'].map((word) => `Compliance is ${word} at Saltbush Fremantle`);
  expect(await toldTo('outsider')).toEqual([due, overdue, overdue]);
  for (const login of ['dermaspecialist', 'limited', 'superadmin']) expect(await toldTo(login)).toEqual([]);

  await submittedPeriod(server, 'clinic', newFarm.id);
  const before = await toldTo('clinic');
  await remindAt('2031-04-26T09:00+10:00');
  expect(await toldTo('clinic')).toEqual(before);
});

test('a month that ends unstarted is reported once to the clinic and the reviewers, unless the clinic is new', async () => {
  await askForOnePhoto(server);
  await ok((await submittedPeriod(server, 'outsider', fremantle.id)).decide('approved'));
  const missed = async (login: string) => (await toldTo(login)).filter((title) => title.includes('missed'));
  await remindAt('2031-04-01T09:00+08:00');
  expect(await missed('admin')).toEqual([]);
  for (const day of ['01', '02']) await remindAt(`2031-05-${day}T09:00+08:00`);
  for (const login of ['outsider', 'admin'])
    expect(await missed(login)).toEqual(['Compliance was missed at Saltbush Fremantle']);
  expect(await queue({ period: '2031-04', status: 'overdue', search: 'Fremantle' })).toHaveLength(1);
});

test('reviewers hear of a submission once it is complete, and the clinic of each decision but not its wording', async () => {
  await askForOnePhoto(server);
  const period = await startPeriod(server);
  const bytes = await photo(905);
  await ok(period.attach(CHECKLIST.fridge, [described(bytes)]));
  await ok(period.submit());
  expect(await toldTo('admin')).toEqual([]);
  await ok(uploadFiles(period.caller, { 'a.jpg': bytes }));
  await ok(period.ask(CHECKLIST.fridge, 'Ada Wren’s chart is in view'));
  await period.photograph();
  await ok(period.submit());
  await ok(period.decide('approved'));

  expect(await toldTo('admin')).toEqual(Array(2).fill('Banksia Surry Hills has submitted its compliance'));
  expect((await toldTo('nurse2')).toSorted()).toEqual([
    'Changes are needed to compliance at Banksia Surry Hills',
    'Compliance is approved at Banksia Surry Hills',
  ]);
  expect(await toldTo('outsider')).toEqual([]);
  const { rows } = await server.services.database.query('select body from emails');
  expect(JSON.stringify(rows)).toContain('Odette Marlowe has reviewed March 2031');
  expect(JSON.stringify(rows)).not.toContain('Ada Wren');
});
