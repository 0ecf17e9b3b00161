import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { tidyUp } from '#client/data/housekeeping';
import { administerDose } from '#domain/drugbook/movements';
import { DAY, MINUTE, shift } from '#domain/kernel/dates';
import { recordCount, startStocktake } from '#domain/stocktake/counting';
import { stockCounts } from '#domain/stocktake/records';
import { amendDose } from '#domain/treatments/amending';
import { signTreatment } from '#domain/treatments/closing';
import { chartDose } from '#domain/treatments/dosing';
import { currentOf, editNote, mergedText, readNote } from '#domain/treatments/notes';
import { doses, noteRevisions, treatments } from '#domain/treatments/records';
import { areaId, TYPES } from '#server/demo/formulary';
import { CLINICS } from '#server/demo/network';
import { openChart } from '../api/support/charts';
import { addPatient, ok } from '../api/support/drugbook';
import { clinicForFile, noteCodes, statuses } from './clinic';

const { server, tabletOf } = clinicForFile();

/** An open chart with a first note, which two tablets hold. */
async function onTwoTablets() {
  const chart = await openChart(await server.as('nurse'));
  const base = (await ok(chart.note({ proceduralNote: 'Lips.' }))).notes[0].id;
  const [a, b] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  const treatmentId = chart.id;
  async function write(tablet, text: string, baseIds = [base]) {
    const id = randomUUID();
    await tablet.save(editNote, { treatmentId, kind: 'procedural', text, baseIds }, { id });
    return id;
  }
  const dose = { treatmentId, areaId: areaId('lips'), medicineId: chart.stock.productId, batch: chart.stock.batch };
  const syncAll = async () => {
    for (const tablet of [a, b, a]) await tablet.sync();
  };
  return { chart, base, a, b, write, dose, syncAll };
}

const textsOn = async (tablet) =>
  currentOf(await tablet.rows(noteRevisions), 'procedural')
    .map(({ text }) => text)
    .toSorted();

test('two tablets edit one note offline, both texts survive, and a merge leaves one', async () => {
  const { a, b, write, syncAll } = await onTwoTablets();
  const first = await write(a, 'Lips.\nCannula.');
  const second = await write(b, 'Lips.\nIced.', [await write(b, 'Lips.\nIce')]);
  await syncAll();

  for (const tablet of [a, b]) expect(await textsOn(tablet)).toEqual(['Lips.\nCannula.', 'Lips.\nIced.']);
  expect(await noteCodes(b)).toEqual([['note_conflict'], []]);
  await write(a, mergedText(await textsOn(a)), [first, second]);
  await syncAll();
  expect(await textsOn(b)).toEqual(['Lips.\nCannula.\nIced.']);
});

test.each(['signing', 'edit'])(
  'an edit that the signer never saw is kept beside the signed note (%s first)',
  async (first) => {
    const { chart, base, a, b, write } = await onTwoTablets();
    await a.save(signTreatment, { treatmentId: chart.id, outcome: 'as-planned', noteIds: [base] });
    await write(b, 'Lips. Bruised.', [await write(b, 'Lips. Bru')]);
    for (const tablet of first === 'signing' ? [a, b] : [b, a]) await tablet.sync();

    const stored = await chart.read({ limitNotes: '0' });
    expect(readNote(stored, stored.notes, 'procedural')).toMatchObject({
      texts: [{ text: 'Lips.' }],
      unsigned: [{ text: 'Lips. Bruised.' }],
    });
    expect([...(await statuses(a)), ...(await statuses(b))].filter((status) => status !== 'applied')).toEqual([
      'flagged',
    ]);
  },
);

test('a chart that is signed on two tablets is signed once, and the second is held', async () => {
  const { chart, a, b, syncAll } = await onTwoTablets();
  for (const tablet of [a, b]) await tablet.save(signTreatment, { treatmentId: chart.id, outcome: 'as-planned' });
  await syncAll();
  expect([await statuses(a), await statuses(b)]).toEqual([['applied'], ['held']]);
  expect((await chart.read()).closedByName).toBe('Priya Castellan');
});

test('one dose entered on a chart and in the drugbook by two offline tablets is flagged as a likely double', async () => {
  const { chart, a, b, dose, syncAll } = await onTwoTablets();
  await a.save(chartDose, { ...dose, quantity: '1' });
  await b.save(administerDose, { ...dose, patientId: chart.patientId, quantity: '1' });
  await syncAll();
  expect(await noteCodes(b)).toEqual([['likely_double']]);
});

test('two tablets that amend one dose offline leave the chart and the register agreed', async () => {
  const { chart, a, b, dose, syncAll } = await onTwoTablets();
  const doseId = (await ok(chart.dose('1'))).id;
  await syncAll();
  await a.save(amendDose, { ...dose, doseId, quantity: '0.8', revision: 0, reason: 'Misread' });
  await b.save(amendDose, { ...dose, doseId, quantity: '0.6', revision: 0, reason: 'Misread' });
  await syncAll();
  expect([await chart.given(), await chart.stock.balance()]).toEqual([['Lips 0.6'], '9.4']);
  expect((await noteCodes(b))[0]).toContain('amended_twice');
});

test('a device holds a patient’s last treatment of each kind from a sister clinic, however old, until a newer one', async () => {
  const nurse = await server.as('nurse');
  async function treated(daysAgo: number, quantity: string, more = {}) {
    const occurredAt = shift(server.services.now(), -daysAgo * DAY);
    const chart = await openChart(nurse, { clinicId: CLINICS.fitzroy.id, occurredAt, ...more });
    await ok(chart.dose(quantity));
    await ok(chart.note({ proceduralNote: `Gave ${quantity}` }));
    await ok(chart.sign());
    return chart;
  }
  const { patientId } = await treated(335, '0.7');
  await treated(500, '0.5', { patientId });
  await treated(700, '2', { patientId, treatmentTypeId: TYPES.booster.id });

  const tablet = await tabletOf('nurse2');
  const held = async () => (await tablet.rows(doses)).map(({ quantity }) => quantity).toSorted();
  expect(await held()).toEqual(['0.7', '2']);

  await treated(80, '0.9', { patientId });
  await treated(10, '1', { patientId });
  await tablet.sync();
  expect(await held()).toEqual(['0.9', '1', '2']);

  server.advanceClock(11 * DAY);
  await tablet.sync();
  await tidyUp(tablet.device);
  expect(await held()).toEqual(['1', '2']);
  expect([(await tablet.rows(treatments)).length, (await tablet.rows(noteRevisions)).length]).toEqual([2, 2]);
});

test.each([
  [300, 280],
  [280, 300],
])(
  'a later visit with no dose does not take a patient’s last doses off devices (%i, then %i days ago)',
  async (...days) => {
    const nurse = await server.as('nurse');
    const patientId = await addPatient(nurse);
    for (const daysAgo of days) {
      const chart = await openChart(nurse, { patientId, occurredAt: shift(server.services.now(), -daysAgo * DAY) });
      if (daysAgo === 300) await ok(chart.dose('0.7'));
      await ok(chart.sign());
    }
    const tablet = await tabletOf('nurse2');
    expect([await tablet.rows(doses), (await tablet.rows(treatments)).length]).toMatchObject([
      [{ quantity: '0.7' }],
      2,
    ]);
  },
);

test('a stocktake finds no variance while the chart of the day’s doses is still unsigned', async () => {
  const { chart, a, b, dose, syncAll } = await onTwoTablets();
  await a.save(chartDose, { ...dose, quantity: '1.5' });
  server.advanceClock(MINUTE);
  const { id: stocktakeId } = await b.save(startStocktake, {});
  await b.save(recordCount, { ...dose, stocktakeId, sealed: '8.5' });
  await syncAll();
  expect(await b.rows(stockCounts)).toMatchObject([{ variance: '0' }]);
  expect((await chart.read()).status).toBe('open');
});
