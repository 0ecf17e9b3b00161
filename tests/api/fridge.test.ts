import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { suggestedBatch } from '#domain/drugbook/expiry';
import { MINUTE } from '#domain/kernel/dates';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { addMedicine, addPatient, ok, refusal, shelf } from './support/drugbook';
import { addFridge } from './support/stock-control';

const server = serverForFile();
let nurse, patientId;
beforeAll(async () => {
  nurse = await server.as('nurse');
  patientId = await addPatient(nurse);
});

async function chilled() {
  const stock = shelf(nurse, { productId: await addMedicine(nurse) });
  await ok(stock.receive('10'));
  const held = async () =>
    (await ok(nurse.get(`${stock.clinicPath}/quarantines`, { cleared: false, limit: 200 }))).items.filter(
      ({ medicineId }) => medicineId === stock.productId,
    );
  const clear = ({ id }) =>
    nurse.post(`${stock.clinicPath}/quarantines/clearance`, { id: randomUUID(), quarantineIds: [id], note: 'Safe' });
  return { stock, held, clear, fridge: await addFridge(nurse, [stock.productId]) };
}

test.each([
  [[50, 20, 80], false],
  [[50, 19, 60], true],
  [[50, 40, 81], true],
  [[-10, -15, 0], true],
])('the reading %j is a breach: %s', async ([current, minimum, maximum], breach) => {
  const { stock, fridge } = await chilled();
  await ok(fridge.log(current, minimum, maximum));
  const { items } = await ok(nurse.get(`${fridge.path}/${fridge.id}/readings`));
  expect([items, (await stock.stored()).quarantined]).toMatchObject([[{ currentTenths: current, breach }], breach]);
});

test('a reading that contradicts itself is refused, and a stored one cannot be changed', async () => {
  const { fridge } = await chilled();
  expect(await refusal(fridge.log(50, 51, 60))).toMatchObject({ status: 422, fields: ['minimumTenths'] });
  expect(await refusal(fridge.log(50, 40, 49))).toMatchObject({ status: 422, fields: ['maximumTenths'] });
  await expect(server.db.execute('update fridge_readings set breach = false')).rejects.toThrow(
    'update fridge_readings',
  );
});

test('quarantined stock is never suggested or sent on, and a dose from it is flagged', async () => {
  const { stock, fridge } = await chilled();
  const elsewhere = await chilled();
  await ok(fridge.log(50, 40, 120));
  const fresh = shelf(nurse, { productId: stock.productId });
  await ok(fresh.receive('5', { expiry: '2095-01-31' }));
  expect(suggestedBatch([await stock.stored(), await fresh.stored()], '2030-01-01')?.batch).toBe(fresh.batch);
  expect((await stock.create('transfer', '1', { toClinicId: CLINICS.fitzroy.id })).status).toBe(409);
  expect((await ok(stock.dose('1', patientId))).flags).toEqual(['quarantined']);
  expect(await elsewhere.held()).toEqual([]);
});

test('a batch stays in quarantine until every breach of it is cleared', async () => {
  const { stock, fridge, held, clear } = await chilled();
  for (const maximum of [90, 120]) await ok(fridge.log(50, 40, maximum));
  const states: boolean[] = [];
  for (const quarantine of await held()) {
    await ok(clear(quarantine));
    states.push((await stock.stored()).quarantined);
  }
  expect(states).toEqual([true, false]);
});

test('a medicine taken out of the fridge is not quarantined by its next breach', async () => {
  const { fridge, held } = await chilled();
  await ok(
    nurse.post(fridge.path, { id: randomUUID(), fridgeId: fridge.id, name: 'Spare', openDays: [3], medicineIds: [] }),
  );
  const { items } = await ok(nurse.get(fridge.path, { limit: 200 }));
  expect(items.find(({ id }) => id === fridge.id)).toMatchObject({ name: 'Spare', openDays: [3], medicineIds: [] });
  await ok(fridge.log(50, 40, 120));
  expect(await held()).toEqual([]);
});

test('colleagues are mailed about a breach, and the person who logged it is not', async () => {
  await ok((await chilled()).fridge.log(50, 40, 137));
  await server.runJobs();
  const { items } = await ok(server.anonymous.get('/api/v2/demo/mailbox', { limit: 200 }));
  const told = items.filter(({ body }) => body.includes('13.7')).map(({ recipient }) => recipient.split('@')[0]);
  expect(told.toSorted()).toEqual(['basic', 'doctor', 'nurse2', 'orgowner']);
});

test('a delivery from before a breach is quarantined even if it is recorded, or its batch corrected, afterwards', async () => {
  const { stock, fridge, held } = await chilled();
  const [delivery] = (await stock.list()).items;
  const occurredAt = server.services.now();
  server.advanceClock(MINUTE);
  await ok(fridge.log(50, 40, 120));
  server.advanceClock(MINUTE);
  const [late, corrected, fresh] = [1, 2, 3].map(() => shelf(nurse, { productId: stock.productId }));
  await ok(late.receive('5', { occurredAt }));
  await ok(stock.correct(delivery.id, { replacement: { batch: corrected.batch } }));
  await ok(fresh.receive('5'));
  expect(await Promise.all([late, corrected, fresh].map((one) => one.stored()))).toMatchObject([
    { quarantined: true, balance: '5' },
    { quarantined: true, balance: '10' },
    { quarantined: false },
  ]);
  expect(await held()).toHaveLength(3);
});
