import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { areaId } from '#server/demo/formulary';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { codesOf, openChart } from './support/charts';
import { addPatient, ENTRIES, ok, refusal, shelf } from './support/drugbook';

const server = serverForFile();
let nurse;
beforeAll(async () => void (nurse = await server.as('nurse')));

const linesOf = async ({ stock }) =>
  (await stock.list({ limit: 200, order: 'asc' })).items.filter(({ batch }) => batch === stock.batch).slice(1);
const changesOf = async (chart) => (await linesOf(chart)).map(({ quantity }) => quantity);

test('a dose is in the register while its chart is unsigned, and sending it again adds nothing', async () => {
  const chart = await openChart(nurse);
  const id = randomUUID();
  await ok(chart.dose('0.55', { id }));
  await ok(chart.dose('0.55', { id }));

  const { status, entries } = await ok(nurse.get(`${ENTRIES}/appointment/detail/${chart.id}`));
  expect(status).toBe('open');
  expect(entries).toMatchObject([{ id, type: 'administered', quantity: '-0.55', patientId: chart.patientId }]);
  expect(await chart.stock.balance()).toBe('9.45');
  expect((await ok(nurse.get(`${ENTRIES}/appointment/detail/${id}`))).id).toBe(chart.id);
});

test('a dose with no script is saved, and flagged on the chart and in the register', async () => {
  const chart = await openChart(nurse);
  const receipt = await ok(chart.dose('1'));
  expect(receipt.status).toBe('flagged');
  expect((await chart.read()).doses[0].flags).toContain('no_script');
  expect((await linesOf(chart))[0].flags).toContain('no_script');
});

test('a dose with no batch, or with no side at a paired site, is refused by its field and changes nothing', async () => {
  const chart = await openChart(nurse);
  expect(await refusal(chart.dose('1', { batch: '' }))).toEqual({
    status: 422,
    code: 'batch_missing',
    fields: ['batch'],
  });
  expect(await refusal(chart.dose('1', {}, 'cheek'))).toMatchObject({ status: 422, fields: ['side'] });
  expect([await chart.given(), await changesOf(chart)]).toEqual([[], []]);
});

test('amending a dose corrects its line, amending only its site does not, and withdrawing it reverses it', async () => {
  const chart = await openChart(nurse);
  const { id } = await ok(chart.dose('1'));
  await ok(chart.amend(id, '0.7'));
  expect([await chart.given(), await changesOf(chart)]).toEqual([['Lips 0.7'], ['-1', '1', '-0.7']]);

  await ok(chart.amend(id, '0.7', {}, 'chin'));
  expect([await chart.given(), await changesOf(chart)]).toEqual([['Chin 0.7'], ['-1', '1', '-0.7']]);

  await ok(chart.withdraw(id));
  expect([await chart.given(), await chart.stock.balance()]).toEqual([[], '10']);
  expect(await refusal(chart.withdraw(id))).toMatchObject({ status: 409, code: 'already_withdrawn' });
  expect((await chart.read()).log.map(({ kind }) => kind)).toEqual([
    'started',
    'dose',
    'amended',
    'amended',
    'withdrawn',
  ]);
});

test('amending a dose to another batch moves it between the two', async () => {
  const [chart, other] = [await openChart(nurse), shelf(nurse)];
  await ok(other.receive('5'));
  await ok(chart.amend((await ok(chart.dose('1'))).id, '1', { batch: other.batch }));
  expect([await chart.stock.balance(), await other.balance()]).toEqual(['10', '4']);
  expect((await chart.read()).doses).toMatchObject([{ batch: other.batch, active: true }]);
});

test('an amendment made over one that its author had not seen is flagged', async () => {
  const chart = await openChart(nurse);
  const { id } = await ok(chart.dose('1'));
  expect(codesOf(await ok(chart.amend(id, '0.8', { revision: 0 })))).not.toContain('amended_twice');
  expect(codesOf(await ok(chart.amend(id, '0.9', { revision: 0 })))).toContain('amended_twice');
  expect(await chart.stock.balance()).toBe('9.1');
});

/** A drugbook entry of 2 mL, charted as 1.2 in the lips and 0.5 in the chin. */
async function linked() {
  const chart = await openChart(nurse);
  const { id: lineId } = await ok(chart.stock.dose('2', chart.patientId));
  const lips = await ok(chart.dose('1.2', { lineId }));
  const chin = await ok(chart.dose('0.5', { lineId }, 'chin'));
  return { chart, lineId, lips, chin };
}

test('several sites share a drugbook entry, up to its quantity, and move no stock', async () => {
  const { chart, lineId, lips } = await linked();
  expect(codesOf(lips)).not.toContain('likely_double');
  expect(await refusal(chart.dose('0.31', { lineId }, 'nose'))).toEqual({
    status: 422,
    code: 'entry_exceeded',
    fields: ['quantity'],
  });
  await ok(chart.dose('0.3', { lineId }, 'nose'));
  expect([await chart.given(), await changesOf(chart)]).toEqual([['Chin 0.5', 'Lips 1.2', 'Nose 0.3'], ['-2']]);
});

test('another patient’s entry, or a reversed one, cannot be linked, and a replaced one is followed', async () => {
  const chart = await openChart(nurse);
  const hers = async () => (await ok(chart.stock.dose('1', chart.patientId))).id;
  const [reversed, replaced] = [await hers(), await hers()];
  const anothers = (await ok(chart.stock.dose('1', await addPatient(nurse)))).id;
  await ok(chart.stock.correct(reversed));
  const { replacement } = await ok(chart.stock.correct(replaced, { replacement: { quantity: '1.5' } }));

  for (const lineId of [anothers, reversed])
    expect(await refusal(chart.dose('1', { lineId }))).toMatchObject({ fields: ['lineId'] });
  await ok(chart.dose('1.5', { lineId: replaced }));
  expect((await chart.read()).doses).toMatchObject([{ lineId: replacement.id }]);
});

test('a linked dose changes its entry by its own share, unless only the chart was wrong', async () => {
  const { chart, lips, chin } = await linked();
  await ok(chart.amend(lips.id, '1.5', { chartOnly: true }));
  expect(await changesOf(chart)).toEqual(['-2']);
  expect(await refusal(chart.amend(lips.id, '1.6', { chartOnly: true }))).toMatchObject({ code: 'entry_exceeded' });

  await ok(chart.amend(lips.id, '1'));
  expect(await changesOf(chart)).toEqual(['-2', '2', '-1.5']);
  await ok(chart.withdraw(chin.id));
  expect([await chart.given(), await chart.stock.balance()]).toEqual([['Lips 1'], '9']);
  await ok(chart.withdraw(lips.id, { chartOnly: true }));
  expect([await chart.given(), await chart.stock.balance()]).toEqual([[], '9']);
});

test('a linked dose that was from another batch leaves the rest of its entry where it was', async () => {
  const [{ chart, chin }, other] = [await linked(), shelf(nurse)];
  await ok(other.receive('5'));
  await ok(chart.amend(chin.id, '0.5', { batch: other.batch }, 'chin'));
  expect([await chart.stock.balance(), await other.balance()]).toEqual(['8.5', '4.5']);
  expect(await chart.given()).toEqual(['Chin 0.5', 'Lips 1.2']);
});

test('a charted dose and an unlinked entry of one batch and day are flagged, whichever is first', async () => {
  const entryFirst = await openChart(nurse);
  await ok(entryFirst.stock.dose('1', entryFirst.patientId));
  expect(codesOf(await ok(entryFirst.dose('1')))).toContain('likely_double');

  const chartFirst = await openChart(nurse);
  await ok(chartFirst.dose('1'));
  expect(codesOf(await ok(chartFirst.dose('1', {}, 'chin')))).not.toContain('likely_double');
  expect(codesOf(await ok(chartFirst.stock.dose('1', chartFirst.patientId)))).toEqual(['likely_double']);
  const anothers = await ok(chartFirst.stock.dose('1', await addPatient(nurse)));
  expect(codesOf(anothers)).toEqual([]);
  const moved = await ok(chartFirst.stock.correct(anothers.id, { replacement: { patientId: chartFirst.patientId } }));
  expect(codesOf(moved)).toEqual(['likely_double']);
});

test('an entry that comes to match a charted dose only by a correction is flagged as a likely double', async () => {
  const chart = await openChart(nurse);
  const { stock, patientId } = chart;
  await ok(chart.dose('1'));
  const emergency = { id: randomUUID(), medicineId: stock.productId, batch: stock.batch, quantity: '1' };
  const unnamed = await ok(nurse.post(`${stock.clinicPath}/emergency-doses`, emergency));
  const misnamed = await ok(stock.dose('1', await addPatient(nurse)));
  for (const { id } of [unnamed, misnamed])
    expect(codesOf(await ok(stock.correct(id, { replacement: { patientId } })))).toEqual(['likely_double']);

  const known = await ok(stock.dose('1', patientId));
  expect(codesOf(await ok(stock.correct(known.id, { replacement: { quantity: '0.5' } })))).toEqual([]);
});

test.each(['chart', 'drugbook'])(
  'a charted dose that is moved in the %s to the batch of an unlinked entry is flagged as a likely double',
  async (where) => {
    const chart = await openChart(nurse);
    const other = shelf(nurse);
    await ok(other.receive('5'));
    await ok(other.dose('1', chart.patientId));
    const { id } = await ok(chart.dose('1'));
    const moved = { batch: other.batch };
    const change = where === 'chart' ? chart.amend(id, '1', moved) : chart.stock.correct(id, { replacement: moved });
    expect(codesOf(await ok(change))).toContain('likely_double');
  },
);

test('a dose that was given with no consent or script stays flagged so, however it is corrected', async () => {
  const chart = await openChart(nurse);
  const { id } = await ok(chart.dose('1'));
  const lastLine = async () => (await linesOf(chart)).at(-1);
  for (const correct of [
    () => chart.amend(id, '1', {}, 'chin'),
    () => chart.amend(id, '0.8'),
    async () => chart.stock.correct((await lastLine()).id, { replacement: { quantity: '0.6' } }),
  ]) {
    await ok(correct());
    for (const { flags } of [(await chart.read()).doses[0], await lastLine()])
      expect(flags.toSorted()).toEqual(['no_consent', 'no_questionnaire', 'no_script']);
  }
});

test('a correction in the drugbook reaches the chart', async () => {
  const chart = await openChart(nurse);
  const [lips, chin, nose] = [
    await ok(chart.dose('1')),
    await ok(chart.dose('2', {}, 'chin')),
    await ok(chart.dose('3', {}, 'nose')),
  ];
  await ok(chart.stock.correct(lips.id, { replacement: { quantity: '0.6' } }));
  await ok(chart.stock.correct(chin.id));
  const moved = await ok(chart.stock.correct(nose.id, { replacement: { patientId: await addPatient(nurse) } }));

  expect(codesOf(moved)).toContain('chart_differs');
  expect(await chart.given()).toEqual(['Lips 0.6']);
  await ok(chart.amend(lips.id, '0.5'));
  expect(await chart.stock.balance()).toBe('6.5');
});

test('a shared entry that is corrected to less than its sites takes them off the chart, to be linked again', async () => {
  const { chart, lineId } = await linked();
  const { replacement } = await ok(chart.stock.correct(lineId, { replacement: { quantity: '1.7' } }));
  expect(await chart.given()).toEqual(['Chin 0.5', 'Lips 1.2']);
  expect(codesOf(await ok(chart.stock.correct(replacement.id, { replacement: { quantity: '1.6' } })))).toContain(
    'chart_differs',
  );
  expect(await chart.given()).toEqual([]);
});

test('a chart from paper puts its doses in the register at its own time, late, under its injector', async () => {
  const occurredAt = new Date(Date.now() - 3 * 86_400_000).toISOString();
  const chart = await openChart(nurse, { occurredAt, injectorId: ACCOUNTS.nurse2.id });
  await ok(chart.dose('1'));
  expect(await chart.read()).toMatchObject({ late: true, occurredAt, injectorName: 'Tess Okonedo' });
  expect(await linesOf(chart)).toMatchObject([
    { occurredAt, late: true, operatorName: 'Priya Castellan', performedByName: 'Tess Okonedo' },
  ]);
});

test('a dose cannot be taken from another clinic’s stock', async () => {
  const chart = await openChart(nurse);
  const dose = {
    id: randomUUID(),
    areaId: areaId('lips'),
    medicineId: chart.stock.productId,
    batch: 'A',
    quantity: '1',
  };
  const elsewhere = nurse.post(`/api/v2/clinics/${CLINICS.fitzroy.id}/treatments/${chart.id}/doses`, dose);
  expect(await refusal(elsewhere)).toMatchObject({ status: 409, code: 'other_clinic' });
});

test('a dose is never turned away by a chart that was signed or cancelled meanwhile', async () => {
  const [signed, cancelled] = [await openChart(nurse), await openChart(nurse)];
  await ok(signed.sign());
  await ok(cancelled.cancel());
  expect(codesOf(await ok(signed.dose('1')))).toContain('after_signing');
  expect(codesOf(await ok(cancelled.dose('1')))).toContain('chart_reopened');
  expect([(await signed.read()).status, (await cancelled.read()).status]).toEqual(['signed', 'open']);
  expect(await refusal(cancelled.cancel())).toMatchObject({ status: 409, code: 'has_doses' });
});

test('after any run of doses, amendments and drugbook corrections, the batch has lost what the chart shows', async () => {
  const step = fc.record({
    act: fc.constantFrom('dose', 'dose', 'amend', 'withdraw', 'correct', 'reverse'),
    at: fc.nat(),
    tenths: fc.integer({ min: 1, max: 9 }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 9 }), async (steps) => {
    const chart = await openChart(nurse);
    const expected = new Map<string, number>();
    for (const { act, at, tenths } of steps) {
      const [doseId, quantity] = [[...expected.keys()][at % expected.size], `0.${tenths}`];
      if (act === 'dose' || !doseId) {
        expected.set((await ok(chart.dose(quantity))).id, tenths);
        continue;
      }
      const { lineId } = (await chart.read()).doses.find(({ id }) => id === doseId);
      const calls = {
        amend: () => chart.amend(doseId, quantity),
        withdraw: () => chart.withdraw(doseId),
        correct: () => chart.stock.correct(lineId, { replacement: { quantity } }),
        reverse: () => chart.stock.correct(lineId),
      };
      await ok(calls[act]());
      if (act === 'amend' || act === 'correct') expected.set(doseId, tenths);
      else expected.delete(doseId);
    }
    const all = [...expected.values()];
    expect(await chart.given()).toEqual(all.map((tenths) => `Lips 0.${tenths}`).toSorted());
    expect(await chart.stock.balance()).toBe(String((100 - all.reduce((sum, tenths) => sum + tenths, 0)) / 10));
  });
  await fc.assert(property, { seed: 4, numRuns: 8 });
});
