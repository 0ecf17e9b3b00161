import { beforeEach, expect, test } from 'vitest';
import { DAY } from '#domain/kernel/dates';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { codesOf, openChart } from './support/charts';
import { addMedicine, addPatient, ok, refusal, shelf } from './support/drugbook';
import { merge } from './support/patients';
import { askForScript, CONSULTED, item, scriptOf, scriptsAt, SIGN, signedScript, termsFor } from './support/scripts';

const server = serverForFile();
let nurse, doctor, patientId;

async function wait(days: number) {
  server.advanceClock(days * DAY);
  [nurse, doctor] = [await server.as('nurse'), await server.as('doctor')];
}

beforeEach(async () => {
  await wait(0);
  patientId = await addPatient(nurse);
});

const ABOUT_SCRIPTS = /script|under_18|cooling_off/;
const warningsOf = async (call) => codesOf(await ok(call)).filter((code) => ABOUT_SCRIPTS.test(code));
const treat = async (clinicId?: string) => warningsOf((await openChart(nurse, { patientId, clinicId })).dose('0.5'));
const usedOf = async ({ id }) => (await scriptOf(nurse, id)).treatmentsUsed;

test('a chart’s doses add up against a site, count as one treatment, and give it back when all are withdrawn', async () => {
  const script = await signedScript(nurse, doctor, patientId);
  const chart = await openChart(nurse, { patientId });
  const [first, second] = [await ok(chart.dose('0.6')), await ok(chart.dose('0.4'))];
  expect([...codesOf(first), ...codesOf(second)].filter((code) => ABOUT_SCRIPTS.test(code))).toEqual([]);
  const third = await ok(chart.dose('0.05'));
  expect(third.notes).toContainEqual({
    code: 'script_quantity',
    message: `This makes 1.05\u00a0mL for Lips, and script ${script.reference} allows 1\u00a0mL.`,
  });
  expect((await chart.stock.list()).items[0]).toMatchObject({ script: script.reference, prescriberName: 'Anika Voss' });
  for (const { id } of [first, second]) await ok(chart.withdraw(id));
  expect(await usedOf(script)).toBe(1);
  await ok(chart.withdraw(third.id));
  expect(await usedOf(script)).toBe(0);
});

test('a dose warns of no script, an unsigned one, another medicine or another site, and is saved all the same', async () => {
  const chart = await openChart(nurse, { patientId });
  expect(await warningsOf(chart.dose('0.1'))).toEqual(['no_script']);
  await askForScript(nurse, patientId);
  expect(JSON.stringify((await ok(chart.dose('0.1'))).notes)).toContain('has not been signed yet');
  await signedScript(nurse, doctor, patientId, { items: [item('glabella', '20', MEDICINES.aurelox.id)] });
  expect(await warningsOf(chart.dose('1', { medicineId: MEDICINES.booster.id }))).toEqual(['script_medicine']);
  await signedScript(nurse, doctor, patientId);
  expect(await warningsOf(chart.dose('0.1', {}, 'chin'))).toEqual(['script_site']);
  expect(await chart.stock.balance()).toBe('9.7');
});

test('a second treatment warns until the interval has passed, and one beyond the last has no script', async () => {
  const script = await signedScript(nurse, doctor, patientId, { treatments: 3 });
  expect(await treat()).toEqual([]);
  await wait(26);
  expect(await treat()).toEqual(['script_interval']);
  await wait(30);
  expect(await treat()).toEqual([]);
  await wait(30);
  expect(await treat()).toEqual(['no_script']);
  expect(await usedOf(script)).toBe(3);
});

test('a Victorian script stops covering doses in NSW after six months, and in Victoria after twelve', async () => {
  await signedScript(nurse, doctor, patientId, { treatments: 9, intervalDays: 0 }, CLINICS.fitzroy.id);
  await wait(175);
  expect(await treat()).toEqual([]);
  await wait(15);
  expect([await treat(), await treat(CLINICS.fitzroy.id)]).toEqual([['no_script'], []]);
  await wait(180);
  expect(await treat(CLINICS.fitzroy.id)).toEqual(['no_script']);
});

test('a script does not cover a dose from before its consultation, or another patient’s', async () => {
  const script = await signedScript(nurse, doctor, patientId);
  const occurredAt = new Date(Date.parse(server.services.now()) - DAY).toISOString();
  expect(await warningsOf((await openChart(nurse, { patientId, occurredAt })).dose('0.5'))).toEqual(['no_script']);
  expect((await refusal((await openChart(nurse)).dose('0.5', { scriptId: script.id }))).fields).toEqual(['scriptId']);
});

test('of two scripts the one that fits is used, even a merged duplicate’s, at a clinic where its prescriber does not work', async () => {
  const duplicateId = await addPatient(nurse);
  const small = await signedScript(nurse, doctor, patientId, { items: [item('lips', '0.25')] });
  const fitting = await signedScript(nurse, doctor, duplicateId);
  await ok(merge(await server.as('orgowner'), patientId, duplicateId));
  expect(await treat(CLINICS.glenelg.id)).toEqual([]);
  expect([await usedOf(small), await usedOf(fitting)]).toEqual([0, 1]);
});

test('for a patient under 18 the prescriber gives a reason, and doses warn of cooling off for seven days', async () => {
  const dateOfBirth = `${Number(server.services.now().slice(0, 4)) - 16}-01-01`;
  patientId = await addPatient(nurse, undefined, { dateOfBirth });
  const scriptId = await askForScript(nurse, patientId, { intervalDays: 0, treatments: 5 });
  expect((await refusal(doctor.post(SIGN, { ...CONSULTED, scriptId }))).fields).toEqual(['minorReason']);
  await ok(doctor.post(SIGN, { ...CONSULTED, scriptId, minorReason: 'Scar after a dog bite' }));
  await wait(5);
  expect(await treat()).toEqual(['under_18', 'cooling_off']);
  await wait(3);
  expect(await treat()).toEqual(['under_18']);
});

test('a dose that is corrected in the drugbook stays on the script that it was given under', async () => {
  const older = await signedScript(nurse, doctor, patientId);
  const named = await signedScript(nurse, doctor, patientId);
  const chart = await openChart(nurse, { patientId });
  const { id } = await ok(chart.dose('1', { scriptId: named.id }));
  await ok(chart.stock.correct(id, { replacement: { quantity: '0.5' } }));
  expect([await usedOf(older), await usedOf(named)]).toEqual([0, 1]);
});

test('a dose that is amended to a medicine with no script stops naming the script and its prescriber', async () => {
  const script = await signedScript(nurse, doctor, patientId);
  const chart = await openChart(nurse, { patientId });
  const other = shelf(nurse, { productId: await addMedicine(nurse) });
  await ok(other.receive('5'));
  const { id } = await ok(chart.dose('1'));
  await ok(chart.amend(id, '1', { medicineId: other.productId, batch: other.batch }));
  expect((await other.list()).items[0]).toMatchObject({
    script: null,
    prescriberName: null,
    flags: expect.arrayContaining(['script_medicine']),
  });
  expect((await chart.read()).doses).toMatchObject([{ scriptId: null, prescriberName: null }]);
  expect(await usedOf(script)).toBe(0);
});

test('a script from outside the app that is recorded twice is flagged, since each would allow its treatments', async () => {
  const given = () => ({ ...termsFor(patientId), prescriberId: ACCOUNTS.doctor.id, mode: 'video' });
  const record = async (more = {}) => codesOf(await ok(nurse.post(`${scriptsAt()}/outside`, { ...given(), ...more })));
  expect([await record(), await record()]).toEqual([[], ['second_script']]);
  expect(await record({ items: [item('lips', '1', await addMedicine(nurse))] })).toEqual([]);
});
