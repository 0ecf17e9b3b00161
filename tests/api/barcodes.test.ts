import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { ok, refusal } from './support/drugbook';

const server = serverForFile();
const at = ({ id }) => `/api/v2/clinics/${id}/barcodes`;
const { surryHills, fitzroy, fremantle } = CLINICS;

test('an organisation’s link wins over the platform’s at all its clinics, and at no one else’s', async () => {
  const [nurse, outsider] = [await server.as('nurse'), await server.as('outsider')];
  const code = ']d201095212345000181731030010AX7';
  const pack = { gtin: '09521234500018', expiry: '2031-03-31', batch: 'AX7', medicineId: MEDICINES.aurelox.id };
  expect(await ok(nurse.get(at(surryHills), { code }))).toEqual(pack);
  await ok(nurse.post(at(surryHills), { id: randomUUID(), gtin: pack.gtin, medicineId: MEDICINES.calmyra.id }));
  expect((await ok(nurse.get(at(fitzroy), { code }))).medicineId).toBe(MEDICINES.calmyra.id);
  expect(await ok(outsider.get(at(fremantle), { code }))).toEqual(pack);
});

test('an unknown code has no medicine, and a misread one is refused', async () => {
  const nurse = await server.as('nurse');
  expect(await ok(nurse.get(at(surryHills), { code: '4006381333931' }))).toEqual({
    gtin: '04006381333931',
    medicineId: null,
  });
  expect(await refusal(nurse.get(at(surryHills), { code: '4006381333932' }))).toEqual({
    status: 422,
    code: 'bad_scan',
    fields: ['code'],
  });
});
