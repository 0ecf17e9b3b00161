import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { and, eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { ACCOUNTS, CLINICS, ORGANISATIONS } from '#server/demo/network';
import { auditLog } from '#server/platform/audit/tables';
import { serverForFile } from '../support/server';
import { addPatient, ok, refusal } from './support/drugbook';
import { detailOf, merge, PATIENTS } from './support/patients';

const server = serverForFile();
const { surryHills, fitzroy, newFarm, sandyBay } = CLINICS;
let nurse, owner, superadmin, zoe;

const add = (name: string, more = {}, clinic = surryHills) => {
  const [givenName, familyName] = name.split(' ');
  return addPatient(superadmin, clinic.id, { givenName, familyName, ...more });
};
const namesIn = async (caller, path: string, query = {}) =>
  (await ok(caller.get(path, query))).items.map(({ givenName }) => givenName);

beforeAll(async () => {
  [nurse, owner, superadmin] = [await server.as('nurse2'), await server.as('orgowner'), await server.as('superadmin')];
  zoe = await add('Zoë O’Brien', {
    dateOfBirth: '1988-04-02',
    phone: '+61 491 570 156',
    medicalHistory: '=1+1\nAsthma',
  });
  await add('Mai Nguyễn', { dateOfBirth: '1975-11-23' }, fitzroy);
  await add('小龙 李', { dateOfBirth: '1991-01-05' });
  await add('Lumi Franchised', {}, newFarm);
  await add('Assa Sociated', {}, sandyBay);
});

test('each list holds the patients of the organisations that its caller works for, in order of name', async () => {
  const banksia = ['Mai', 'Zoë', '小龙'];
  expect(await namesIn(nurse, '/api/v1/nurses/patients/webPortal')).toEqual(banksia);
  expect(await namesIn(await server.as('doctor'), '/api/v1/doctors/patients/list')).toEqual(banksia);
  expect(await namesIn(superadmin, `/api/v1/organization/${ORGANISATIONS.banksia.id}/patients`)).toEqual(banksia);
  expect(await namesIn(owner, PATIENTS, { clinicId: fitzroy.id })).toEqual(['Mai']);
  expect(await namesIn(await server.as('franchise'), '/api/v1/franchises/patient-list')).toEqual(['Lumi']);
  expect(await namesIn(await server.as('admin'), '/api/v1/admins/patientList')).toEqual([
    'Lumi',
    'Mai',
    'Zoë',
    'Assa',
    '小龙',
  ]);
  expect(await namesIn(await server.as('outsider'), PATIENTS)).toEqual([]);
});

test.each([
  ["o'brien zoe", ['Zoë']],
  ['NGUYEN', ['Mai']],
  ['李小龙', ['小龙']],
  ['0491 570', ['Zoë']],
  ['23/11/1975', ['Mai']],
  ['1988-04-02', ['Zoë']],
  ['%', []],
  ['brien', []],
])('searching for %j finds %j', async (name, found) => {
  expect(await namesIn(nurse, '/api/v1/doctors/patients/searchPatientByName', { name })).toEqual(found);
});

test('the export keeps every letter, and no cell is a formula', async () => {
  const { response } = await owner.post('/api/v1/admins/patient-export-csv', { clinicId: surryHills.id });
  expect(parse(response.rawPayload, { bom: true, columns: true })).toMatchObject([
    { 'Given name': 'Zoë', 'Family name': 'O’Brien', Phone: "'+61 491 570 156", 'Medical history': "'=1+1\nAsthma" },
    {
      'Given name': '小龙',
      'Date of birth': '1991-01-05',
      'Allergy status': 'not-asked',
      'First seen at': surryHills.name,
    },
  ]);
});

test('reading a patient is audited under the reader and her organisation', async () => {
  expect(await detailOf(superadmin, zoe)).toMatchObject({ _id: zoe, clinicName: surryHills.name });
  const read = and(eq(auditLog.action, 'getPatient'), eq(auditLog.recordId, zoe));
  expect(await server.db.select().from(auditLog).where(read)).toMatchObject([
    { actorId: ACCOUNTS.superadmin.id, organisationId: ORGANISATIONS.banksia.id },
  ]);
});

test('an update changes only what it names, and a repeat of it undoes nothing', async () => {
  const patientId = randomUUID();
  const person = { id: patientId, clinicId: surryHills.id, familyName: 'Quill', dateOfBirth: '1970-01-01' };
  await ok(
    nurse.post('/api/v1/doctors/patients/createPatientByDoctor', { ...person, allergies: 'Latex', suburb: 'Glebe' }),
  );
  const first = { patientId, operationId: randomUUID(), email: 'q@example.com', postcode: '0800', suburb: '' };
  await ok(nurse.post('/api/v1/nurses/patients/update', first));
  await ok(nurse.patch(`${PATIENTS}/${patientId}`, { email: 'quill@example.com' }));
  expect(await ok(nurse.post('/api/v1/doctors/patients/update', first))).toMatchObject({
    email: 'quill@example.com',
    postcode: '0800',
    suburb: null,
    allergyStatus: 'recorded',
    allergies: 'Latex',
  });
});

test.each([
  [{ dateOfBirth: '2099-01-01' }, 'dateOfBirth'],
  [{ familyName: ' ' }, 'familyName'],
  [{ email: 'zoe@' }, 'email'],
  [{ postcode: '800' }, 'postcode'],
  [{ allergyStatus: 'recorded' }, 'allergies'],
])('the update %j is refused beside its field', async (change, field) => {
  expect(await refusal(nurse.patch(`${PATIENTS}/${zoe}`, { suburb: 'Bondi', ...change }))).toMatchObject({
    status: 422,
    fields: [field],
  });
  expect((await detailOf(nurse, zoe)).suburb).toBeNull();
});

const duplicates = async () =>
  (await ok(owner.get(`/api/v2/organisations/${ORGANISATIONS.banksia.id}/duplicate-patients`))).items.map(
    ({ earlier, later }) => [earlier.id, later.id],
  );

test('likely duplicates are offered until they are merged or told apart, and twins never are', async () => {
  const born = { dateOfBirth: '1980-06-07', phone: '0491 570 157' };
  const [isla] = [await add('Isla Marsh', born), await add('Freya Marsh', born)];
  const misspelt = await add('Ilsa Marsh', { dateOfBirth: born.dateOfBirth });
  const [sam, samuel] = [
    await add('Sam Reed', { dateOfBirth: '1960-01-02' }),
    await add('Samuel Reed', { dateOfBirth: '1960-01-02' }),
  ];
  expect(await duplicates()).toEqual([
    [isla, misspelt],
    [sam, samuel],
  ]);
  await ok(owner.post(`${PATIENTS}/${samuel}/distinct`, { otherId: sam }));
  await ok(owner.patch(`${PATIENTS}/${samuel}`, { suburb: 'Glebe' }));
  expect(await duplicates()).toEqual([[isla, misspelt]]);
  await ok(merge(owner, isla, misspelt));
  expect(await duplicates()).toEqual([]);
});

test('a merge keeps every allergy, fills gaps, and leaves each old id answering as the survivor', async () => {
  const kept = await add('Ana Vale', { phone: '0491 570 158', allergyStatus: 'none-known', medicalHistory: 'Asthma' });
  const second = await add('Anna Vale', {
    phone: '0491 570 159',
    allergies: 'Latex',
    suburb: 'Glebe',
    postcode: '2037',
  });
  const third = await add('Anne Vale', { allergies: 'Penicillin', medicalHistory: 'Migraine' });
  await ok(merge(owner, second, third));
  await ok(merge(owner, kept, second));
  await ok(merge(owner, kept, second));
  expect(await detailOf(nurse, third)).toMatchObject({
    id: kept,
    mergedIds: [second, third],
    phone: '0491 570 158',
    suburb: 'Glebe',
    allergyStatus: 'recorded',
    allergies: 'Latex; Penicillin',
    medicalHistory: 'Asthma\n\nMigraine',
  });
  expect(await namesIn(nurse, PATIENTS, { search: 'vale' })).toEqual(['Ana']);
  expect(await refusal(merge(owner, second, kept))).toMatchObject({ status: 409 });
  expect(await refusal(merge(owner, kept, kept))).toMatchObject({ status: 422, fields: ['duplicateId'] });
  expect(await refusal(merge(superadmin, kept, await add('Ana Vale', {}, newFarm)))).toMatchObject({ status: 404 });
});
