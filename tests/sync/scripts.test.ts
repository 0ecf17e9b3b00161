import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { administerDose } from '#domain/drugbook/movements';
import { followUpAdverseEvent, reportAdverseEvent } from '#domain/emergencies/adverse-events';
import { adverseEntries, adverseEvents } from '#domain/emergencies/records';
import { DAY, HOUR } from '#domain/kernel/dates';
import { colleagues } from '#domain/network/public';
import { addPatient } from '#domain/patients/public';
import { cancelScript, requestScript } from '#domain/scripts/commands';
import { scriptItems, scripts } from '#domain/scripts/records';
import { chartDose } from '#domain/treatments/dosing';
import { startTreatment } from '#domain/treatments/starting';
import { areaId, TYPES } from '#server/demo/formulary';
import { CLINICS } from '#server/demo/network';
import { ok } from '../api/support/drugbook';
import { CONSULTED, scriptOf, SIGN, signedScript, termsFor } from '../api/support/scripts';
import { ADA, clinicForFile, noteCodes, receive, statuses, STOCK } from './clinic';

const { server, tabletOf, lines } = clinicForFile();

async function withPatient() {
  const tablet = await tabletOf('nurse');
  const { id: patientId } = await tablet.save(addPatient, ADA);
  await receive(tablet, '10');
  await tablet.sync();
  return { tablet, patientId };
}

const sign = async (patientId: string, more = {}) =>
  signedScript(await server.as('nurse'), await server.as('doctor'), patientId, more);

async function treat(tablet, patientId: string) {
  const { id: treatmentId } = await tablet.save(startTreatment, { patientId, treatmentTypeId: TYPES.filler.id });
  await tablet.save(chartDose, { ...STOCK, treatmentId, areaId: areaId('lips'), quantity: '0.5' });
}

const lastWarnings = async (tablet) => (await noteCodes(tablet)).at(-1).filter((code) => code.includes('script'));

test('two offline tablets use a script’s last treatment: both doses stand, and the second is flagged', async () => {
  const { tablet, patientId } = await withPatient();
  const { id } = await sign(patientId, { treatments: 1 });
  const other = await tabletOf('nurse2');
  await tablet.sync();
  for (const one of [tablet, other]) await treat(one, patientId);
  for (const one of [tablet, other]) await one.sync();
  expect([await lastWarnings(tablet), await lastWarnings(other)]).toEqual([[], ['no_script']]);
  expect((await lines()).at(-1).balance).toBe('9');
  expect((await scriptOf(await server.as('nurse'), id)).treatmentsUsed).toBe(1);
});

test('a script signed while a tablet was offline covers its later dose, and not its earlier one', async () => {
  const { tablet, patientId } = await withPatient();
  await treat(tablet, patientId);
  server.advanceClock(HOUR);
  const { reference } = await sign(patientId);
  server.advanceClock(HOUR);
  await treat(tablet, patientId);
  await tablet.sync();
  expect((await lines()).slice(1).map(({ script }) => script)).toEqual([null, reference]);
});

test('withdrawing offline a request that has since been signed is held, and the script stands', async () => {
  const { tablet, patientId } = await withPatient();
  const { id: scriptId } = await tablet.save(requestScript, termsFor(patientId));
  await tablet.sync();
  await tablet.save(cancelScript, { scriptId, reason: 'She left' });
  await ok((await server.as('doctor')).post(SIGN, { ...CONSULTED, scriptId }));
  await tablet.sync();
  expect((await statuses(tablet)).at(-1)).toBe('held');
  expect(await tablet.rows(scripts)).toMatchObject([{ status: 'issued' }]);
});

test('a new device holds a valid script and any adverse event whatever their age, and no long-expired script', async () => {
  const { tablet, patientId } = await withPatient();
  await sign(patientId);
  const lasting = await signedScript(
    await server.as('nurse'),
    await server.as('doctor'),
    patientId,
    {},
    CLINICS.fitzroy.id,
  );
  await tablet.save(reportAdverseEvent, { patientId, kind: 'faint', severity: 'mild', description: 'Went pale' });
  await tablet.sync();
  server.advanceClock(300 * DAY);
  const later = await tabletOf('nurse2');
  expect(await later.rows(scripts)).toMatchObject([{ id: lasting.id }]);
  expect(await later.rows(scriptItems)).toMatchObject([{ scriptId: lasting.id }]);
  expect(await later.rows(adverseEvents)).toHaveLength(1);
});

test('a follow-up that arrives after a later closing is kept, and does not open the event again', async () => {
  const { tablet, patientId } = await withPatient();
  const { id: eventId } = await tablet.save(reportAdverseEvent, {
    patientId,
    kind: 'nodule',
    severity: 'mild',
    description: 'A lump',
  });
  await tablet.sync();
  const other = await tabletOf('nurse2');
  await tablet.save(followUpAdverseEvent, { eventId, note: 'Still there' });
  server.advanceClock(HOUR);
  await other.save(followUpAdverseEvent, { eventId, note: 'Gone', close: true });
  for (const one of [other, tablet]) await one.sync();
  expect(await tablet.rows(adverseEvents)).toMatchObject([{ status: 'closed' }]);
  expect(await tablet.rows(adverseEntries)).toHaveLength(2);
});

test('a tablet that has not heard of a recall has its dose flagged on arrival, and then warns before saving', async () => {
  const { tablet, patientId } = await withPatient();
  await ok((await server.as('admin')).post('/api/v2/recalls', { ...STOCK, id: randomUUID(), reason: 'Faulty' }));
  const dose = () => tablet.save(administerDose, { ...STOCK, patientId, quantity: '1' }, { confirmed: [] });
  expect((await dose()).outcome).toBe('saved');
  await tablet.sync();
  expect((await lines()).at(-1).flags).toEqual(['recalled']);
  expect(await dose()).toMatchObject({ outcome: 'unconfirmed', warnings: [{ code: 'recalled' }] });
});

test('a tablet is given its prescribers’ phone numbers, and nobody else’s', async () => {
  const staff = await (await tabletOf('nurse2')).rows(colleagues);
  expect(staff.filter(({ phone }) => phone)).toMatchObject([{ name: 'Anika Voss', onCall: true }]);
});
