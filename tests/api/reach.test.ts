import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { adminRoles, memberships, users } from '#server/platform/tenancy/tables';
import { serverForFile } from '../support/server';
import { addMedicine, addPatient, ENTRIES, ok, refusal, shelf } from './support/drugbook';

const server = serverForFile();
const { surryHills, fitzroy, fremantle, sandyBay, newFarm } = CLINICS;
const PERMISSIONS = '/api/v1/admins/user-permission';
const changeUser = ({ id }, change) => server.db.update(users).set(change).where(eq(users.id, id));
const readStatus = async (caller, { id }) => (await caller.get(`${ENTRIES}/list`, { clinicId: id })).status;

test('another tenant’s record, named at one’s own clinic, answers exactly like a missing one', async () => {
  const [nurse, outsider] = [await server.as('nurse'), await server.as('outsider')];
  const [theirs, own] = [shelf(nurse), shelf(outsider, { clinicId: fremantle.id })];
  const [patientId, prescriberId] = [await addPatient(outsider, fremantle.id), randomUUID()];
  await ok(nurse.post(`${theirs.clinicPath}/prescribers`, { id: prescriberId, name: 'Dr Ana Example' }));
  const sent = await ok(theirs.create('transfer', '1', { toClinicId: fitzroy.id }));
  const [discrepancy] = await theirs.discrepancies();
  const medicineId = await addMedicine(nurse);
  const step = { id: randomUUID(), status: 'investigating', note: 'Looking', quantity: '1' };
  const attempts: [string, (id: string) => Promise<{ status: number; body: unknown }>][] = [
    [await addPatient(nurse), (id) => own.dose('1', id)],
    [prescriberId, (id) => own.dose('1', patientId, { prescriberId: id })],
    [ACCOUNTS.nurse.id, (id) => own.discard('1', { witnessId: id })],
    [medicineId, (id) => own.receive('1', { productId: id })],
    [medicineId, (id) => outsider.get(`${ENTRIES}/getTotalBalance`, { clinicId: fremantle.id, productId: id })],
    [medicineId, (id) => outsider.get(`${ENTRIES}/get-custom-product/${id}`)],
    [prescriberId, (id) => outsider.get(`${ENTRIES}/get-custom-prescriber/${id}`)],
    [surryHills.id, (id) => own.create('transfer', '1', { toClinicId: id })],
    [sent.id, (id) => own.correct(id)],
    [sent.id, (id) => outsider.get(`${ENTRIES}/list`, { clinicId: fremantle.id, id })],
    [sent.id, (id) => outsider.post(`${own.clinicPath}/transfers/${id}/receipt`, step)],
    [discrepancy.id, (id) => outsider.post(`${own.clinicPath}/discrepancies/${id}/steps`, step)],
    [ACCOUNTS.nurse.id, (id) => outsider.get(PERMISSIONS, { userId: id })],
    [surryHills.id, (id) => outsider.get('/api/v1/myDetails', { clinicId: id })],
  ];
  for (const [id, attempt] of attempts) {
    const [real, missing] = [await attempt(id), await attempt(randomUUID())];
    expect([404, 422]).toContain(real.status);
    expect([real.status, real.body]).toEqual([missing.status, missing.body]);
  }
});

test('a nurse reaches the clinics she is assigned to, and not her organisation’s others', async () => {
  const [nurse, nurse2] = [await server.as('nurse'), await server.as('nurse2')];
  expect([await readStatus(nurse2, surryHills), await readStatus(nurse2, fitzroy)]).toEqual([200, 404]);
  const elsewhere = await ok(shelf(nurse, { clinicId: fitzroy.id }).receive('1'));
  expect((await shelf(nurse2).correct(elsewhere.id)).status).toBe(404);
});

test('an admin needs both isMedicalPerson and the role’s permission to see a register', async () => {
  const admin = await server.as('admin');
  expect(await readStatus(admin, surryHills)).toBe(200);
  await changeUser(ACCOUNTS.admin, { isMedicalPerson: false });
  expect([await readStatus(admin, surryHills), (await admin.get('/api/v2/drugbooks')).status]).toEqual([403, 403]);
  expect((await shelf(admin).receive('1')).body).toEqual({ msg: 'Permission Denied', code: 'forbidden' });
  await changeUser(ACCOUNTS.admin, { isMedicalPerson: true });
  await server.db.update(adminRoles).set({ permissions: ['Shop'] });
  expect(await readStatus(admin, surryHills)).toBe(403);
});

test('at an associated clinic a franchise keeps the drugbook, and has no say over patients or medicines', async () => {
  await changeUser(ACCOUNTS.franchise, { profession: 'nurse', professionVerifiedAt: server.services.now() });
  const [franchise, owner] = [await server.as('franchise'), await server.as('dermaspecialist')];
  const stock = shelf(franchise, { clinicId: sandyBay.id });
  const patientId = await addPatient(owner, sandyBay.id);
  expect(await ok(stock.receive('5'))).toMatchObject({ organisationId: sandyBay.organisationId, balance: '5' });
  expect((await stock.dose('1', patientId)).status).toBe(403);
  expect((await stock.create('administered', '1', { patientId })).status).toBe(403);
  const dose = await ok(shelf(owner, { clinicId: sandyBay.id, batch: stock.batch }).dose('1', patientId));
  expect((await stock.correct(dose.id, { replacement: { quantity: '2' } })).status).toBe(403);
  await expect(addPatient(franchise, sandyBay.id)).rejects.toThrow('403');
  await expect(addMedicine(franchise, sandyBay.id)).rejects.toThrow('403');
  expect((await stock.receive('1', { productId: await addMedicine(franchise, newFarm.id) })).status).toBe(404);
  expect([await readStatus(owner, newFarm), await readStatus(await server.as('clinic'), sandyBay)]).toEqual([404, 404]);
});

test('an unverified profession can keep stock, and cannot administer, witness or rewrite a dose', async () => {
  const [nurse, nurse2] = [await server.as('nurse'), await server.as('nurse2')];
  await changeUser(ACCOUNTS.nurse2, { professionVerifiedAt: null });
  const [patientId, stock] = [await addPatient(nurse), shelf(nurse2)];
  await ok(stock.receive('5'));
  const verified = shelf(nurse, { batch: stock.batch });
  const dose = await ok(verified.dose('1', patientId));
  expect((await stock.dose('1', patientId)).status).toBe(403);
  expect((await stock.create('administered', '1', { patientId })).status).toBe(403);
  expect((await stock.correct(dose.id, { replacement: { quantity: '2' } })).status).toBe(403);
  expect(await refusal(verified.discard('1', { witnessId: nurse2.user.id }))).toMatchObject({ fields: ['witnessId'] });
  expect(await stock.balance()).toBe('4');
});

test('an ended membership takes effect on the next call', async () => {
  const doctor = await server.as('doctor');
  expect(await readStatus(doctor, surryHills)).toBe(200);
  await server.db
    .update(memberships)
    .set({ endedAt: server.services.now() })
    .where(eq(memberships.userId, doctor.user.id));
  expect([await readStatus(doctor, surryHills), (await ok(doctor.get('/api/v1/myDetails'))).clinics]).toEqual([
    404,
    [],
  ]);
});

test('anyone lists their own permissions, and a colleague’s only with the Staff permission', async () => {
  const [owner, limited] = [await server.as('orgowner'), await server.as('limited')];
  const names = async (call) => (await ok(call)).items.map(({ permission }) => permission.name);
  const all = ['Shop', 'Drug', 'CustomConsentForm', 'CustomProduct', 'Clinic', 'Staff', 'Insights'];
  expect([await names(owner.get(PERMISSIONS)), await names(limited.get(PERMISSIONS))]).toEqual([all, []]);
  expect(await names(owner.get(PERMISSIONS, { userId: limited.user.id }))).toEqual([]);
  expect((await limited.get(PERMISSIONS, { userId: owner.user.id })).status).toBe(403);
});
