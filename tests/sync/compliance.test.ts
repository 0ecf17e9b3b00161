import { beforeEach, expect, test } from 'vitest';
import { attachEvidence, countForCompliance, replyToRequest, startCompliance } from '#domain/compliance/commands';
import { changeRequests, complianceIdOf, compliances, evidence } from '#domain/compliance/records';
import { submitCompliance } from '#domain/compliance/submission';
import { recordCount } from '#domain/stocktake/counting';
import { stockCounts, stocktakes } from '#domain/stocktake/records';
import { CLINICS, ORGANISATIONS } from '#server/demo/network';
import { askForOnePhoto, CHECKLIST, described, setClock, submittedPeriod, V1, V2 } from '../api/support/compliance';
import { ok } from '../api/support/drugbook';
import { photo } from '../support/media';
import { clinicForFile, delivery, PRIYA, statuses, TESS } from './clinic';

const { server, tabletOf } = clinicForFile();
const clinicId = CLINICS.surryHills.id;
const complianceId = complianceIdOf(clinicId, '2031-03');

beforeEach(async () => {
  setClock(server, '2031-03-31T20:00:00+11:00');
  await askForOnePhoto(server);
});

const start = (tablet) => tablet.save(startCompliance, { period: '2031-03' });
const attach = async (tablet, seed: number, checklistItemId = CHECKLIST.fridge) =>
  tablet.save(attachEvidence, { complianceId, checklistItemId, file: described(await photo(seed)) });
const details = async () => ok((await server.as('superadmin')).get(`${V1}/${clinicId}/details`, { period: '2031-03' }));

test('two tablets that start a month offline, and sync in the next, share one record and one stocktake', async () => {
  const tablets = [await tabletOf('nurse'), await tabletOf('nurse2')];
  for (const [at, tablet] of tablets.entries()) {
    await start(tablet);
    await attach(tablet, at);
    await tablet.save(countForCompliance, { complianceId });
    const [{ stocktakeId }] = await tablet.rows(compliances);
    await tablet.save(recordCount, { ...delivery('1'), batch: `B${at}`, stocktakeId, sealed: '1' });
  }
  setClock(server, '2031-04-01T08:00:00+11:00');
  for (const tablet of [...tablets, tablets[0]]) await tablet.sync();

  for (const tablet of tablets) {
    expect(await statuses(tablet)).toEqual(['applied', 'applied', 'applied', 'applied']);
    expect(await tablet.rows(compliances)).toMatchObject([{ period: '2031-03', startedByName: PRIYA }]);
    expect((await tablet.rows(evidence)).map(({ addedByName }) => addedByName).toSorted()).toEqual([PRIYA, TESS]);
    expect([(await tablet.rows(stocktakes)).length, (await tablet.rows(stockCounts)).length]).toEqual([1, 2]);
  }
});

test('offline, a submission with something missing is refused at once, and a full one shows as incomplete', async () => {
  const tablet = await tabletOf('nurse');
  await start(tablet);
  await expect(tablet.save(submitCompliance, { complianceId, after: 0 })).rejects.toThrow('Fridge: 1 photo');
  await attach(tablet, 1);
  await tablet.save(submitCompliance, { complianceId, after: 0 });
  expect(await tablet.rows(compliances)).toMatchObject([{ status: 'incomplete', pending: true }]);
  await tablet.sync();
  expect((await details()).status).toBe('incomplete');
});

test('a second tablet’s submission, synced after changes were asked for, does not answer them', async () => {
  const slow = await tabletOf('nurse2');
  await start(slow);
  await attach(slow, 1);
  await slow.save(submitCompliance, { complianceId, after: 0 });
  server.advanceClock(60_000);
  await ok((await submittedPeriod(server)).ask(CHECKLIST.fridge));
  await slow.sync();
  expect(await statuses(slow)).toEqual(['applied', 'applied', 'applied']);
  expect(await details()).toMatchObject({
    status: 'changes-requested',
    missing: [{ message: 'Fridge: the requested change' }],
  });
});

test('a photo that arrives after the approval is kept, marked late, and changes nothing else', async () => {
  const slow = await tabletOf('nurse2');
  await start(slow);
  await attach(slow, 1, CHECKLIST.sharps);
  await ok((await submittedPeriod(server)).decide('approved'));
  await slow.sync();
  const { status, items } = await details();
  expect([status, items[3].files]).toMatchObject(['approved', [{ late: true, addedByName: TESS }]]);
});

test('work done offline survives a change of cadence and the retiring of its item', async () => {
  const tablet = await tabletOf('nurse');
  await start(tablet);
  await attach(tablet, 1, CHECKLIST.sharps);
  const platform = await server.as('superadmin');
  await ok(platform.put(`${V2}/cadence`, { everyMonths: 6, dueDay: 10, remindDaysBefore: 7 }));
  await ok(
    platform.put(`${V2}/checklist/${CHECKLIST.sharps}`, { name: 'Sharps', kind: 'photo', required: 2, active: false }),
  );
  await tablet.sync();
  expect(await statuses(tablet)).toEqual(['applied', 'applied']);
  const { lastMonth, items } = await details();
  expect([lastMonth, items[3]]).toMatchObject(['2031-06', { name: 'Sharps', required: 0, files: [{}] }]);
});

test('two nurses’ offline replies to one request are both kept', async () => {
  await ok((await submittedPeriod(server)).ask(null));
  const tablets = [await tabletOf('nurse'), await tabletOf('nurse2')];
  for (const [at, reply] of ['Recounted', 'It was in the kit'].entries()) {
    const tablet = tablets[at];
    await tablet.save(replyToRequest, { requestId: (await tablet.rows(changeRequests))[0].id, reply });
    await tablet.sync();
  }
  expect((await details()).changeRequests).toMatchObject([
    { repliedByName: PRIYA, reply: `Recounted\n${TESS}: It was in the kit` },
  ]);
});

test('hiding compliance takes it off a tablet, and holds what was unsent', async () => {
  await submittedPeriod(server);
  const tablet = await tabletOf('nurse');
  await attach(tablet, 1);
  const platform = await server.as('superadmin');
  await ok(platform.put(`${V2}/organisations/${ORGANISATIONS.banksia.id}`, { isComplianceVisible: false }));
  await tablet.sync();
  expect([await statuses(tablet), await tablet.rows(compliances), await tablet.rows(evidence)]).toEqual([
    ['held'],
    [],
    [],
  ]);
});
