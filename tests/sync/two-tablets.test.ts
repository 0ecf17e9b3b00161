import { expect, test } from 'vitest';
import { correctEntry } from '#domain/drugbook/corrections';
import { administerDose, receiveStock } from '#domain/drugbook/movements';
import { registerLines, registers } from '#domain/drugbook/records';
import { addPatient } from '#domain/patients/public';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { newTablet } from '../support/tablet';

const server = serverForFile();
const stock = { medicineId: MEDICINES.lipFiller.id, batch: 'L1' };

test('work saved offline on two tablets shows at once, and reaches the server and the other tablet once', async () => {
  const [a, b] = [await newTablet(server).signIn('nurse'), await newTablet(server).signIn('nurse2')];
  await a.save(receiveStock, { ...stock, quantity: '5', expiry: '2099-01-31' });
  const patient = await a.save(addPatient, { givenName: 'Ada', familyName: 'Wren', dateOfBirth: '1990-02-03' });
  const dose = await a.save(administerDose, { ...stock, quantity: '1.5', patientId: patient.id });
  await a.save(correctEntry, { lineId: dose.id, reason: 'Typed wrongly', replacement: { quantity: '0.5' } });
  await b.save(receiveStock, { ...stock, quantity: '2', expiry: '2099-01-31' });
  expect(await a.rows(registers)).toMatchObject([{ balance: '4.5', pending: true }]);

  for (const tablet of [a, b, a]) await tablet.sync();

  const owner = await server.as('orgowner');
  const query = { clinicId: CLINICS.surryHills.id, productId: stock.medicineId, order: 'asc' };
  const { data } = await owner.get('/api/v1/drug_entries/list', query);
  expect(data.items.map((line) => [line.quantity, line.balance, line.operatorName])).toEqual([
    ['5', '5', 'Priya Castellan'],
    ['-1.5', '3.5', 'Priya Castellan'],
    ['1.5', '5', 'Priya Castellan'],
    ['-0.5', '4.5', 'Priya Castellan'],
    ['2', '6.5', 'Tess Okonedo'],
  ]);
  for (const tablet of [a, b]) {
    expect(await tablet.rows(registers)).toEqual([expect.not.objectContaining({ pending: true })]);
    expect(await tablet.rows(registers)).toMatchObject([{ balance: '6.5' }]);
    expect(await tablet.rows(registerLines)).toHaveLength(5);
  }
});
