import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { addDays } from '#domain/kernel/dates';
import { TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { registerLines } from '#server/features/drugbook/tables';
import { serverForFile } from '../support/server';
import { codesOf, openChart } from './support/charts';
import { addPatient, ok, refusal } from './support/drugbook';
import { postForm } from './support/files';
import { PATIENTS } from './support/patients';

const server = serverForFile();
const AT = `/api/v2/clinics/${CLINICS.surryHills.id}`;
const KINDS = ['patients', 'scripts', 'treatments', 'bookings'];
let owner;
beforeAll(async () => void (owner = await server.as('orgowner')));

const send = (kind: string, file: string | Buffer | string[], more = {}, caller = owner, at = AT) =>
  postForm(caller, `${at}/imports/${kind}`, {
    file: new Blob([Array.isArray(file) ? file.join('\n') : file]),
    ...more,
  });
const sample = (kind: string) => readFileSync(`docs/samples/${kind}.csv`);
const found = async (search: string, caller = owner) => (await ok(caller.get(PATIENTS, { search, limit: 200 }))).items;
const historyOf = async (search: string) => ok(owner.get(`/api/v1/patientAllDetails/${(await found(search))[0].id}`));
const problemsOf = ({ rows }) =>
  Object.fromEntries(rows.filter((row) => row.problems.length > 0).map((row) => [row.line, row.problems.join(' ')]));

test('a dry run imports nothing, each sample imports once, and a repeat changes nothing', async () => {
  expect(await ok(send('patients', sample('patients'), { dryRun: true }))).toMatchObject({ imported: false, ready: 4 });
  expect(await found('')).toEqual([]);
  for (const kind of KINDS) {
    const rows = kind === 'patients' ? 4 : 3;
    expect(await ok(send(kind, sample(kind)))).toMatchObject({ imported: true, ready: rows, already: 0, bad: 0 });
    expect(await ok(send(kind, sample(kind)))).toMatchObject({ ready: 0, already: rows, bad: 0 });
  }
  expect(await historyOf('ohalloran')).toMatchObject({
    patient: { givenName: 'Zoë', dateOfBirth: '1985-03-27', allergies: 'Latex, penicillin', postcode: '2016' },
    treatments: [{ status: 'historical', injectorName: 'Maren Tull', occurredAt: '2025-10-14T01:00:00.000Z' }],
    doses: expect.arrayContaining([expect.objectContaining({ areaName: 'Crow’s feet', side: 'both', quantity: '12' })]),
    scripts: [{ reference: 'S-2041', origin: 'imported', treatments: 2, intervalDays: 84, signedAt: null }],
    scriptItems: [{}, {}],
    bookings: [{ day: '2031-03-24', time: '09:30', practitionerName: 'Priya Castellan', status: 'booked' }],
  });
});

test('a past treatment shows in a recall and moves no stock', async () => {
  const { items } = await ok(owner.get('/api/v2/batches/trace', { batch: 'ax5c11' }));
  expect(items).toMatchObject([{ patientName: 'O’HALLORAN, Zoë', total: '32' }]);
  expect(await server.db.$count(registerLines)).toBe(0);
});

test('a patient who has been renamed since her import is not imported again', async () => {
  await ok(owner.patch(`${PATIENTS}/${(await found('sorensen'))[0].id}`, { familyName: 'Dubois' }));
  expect(await ok(send('patients', sample('patients')))).toMatchObject({ ready: 0, already: 4 });
});

test('an export is read back by another organisation with every detail', async () => {
  await addPatient(owner, undefined, {
    givenName: '小龙',
    familyName: '李',
    phone: '+61 491 570 156',
    gender: 'other',
    allergies: '- Latex',
  });
  const { response } = await owner.post('/api/v1/admins/patient-export-csv', {});
  const outsider = await server.as('outsider');
  await ok(send('patients', response.rawPayload, {}, outsider, `/api/v2/clinics/${CLINICS.fremantle.id}`));
  const FIELDS =
    'givenName familyName dateOfBirth gender phone email address suburb state postcode allergyStatus allergies'.split(
      ' ',
    );
  const detailsFor = async (caller) =>
    (await found('', caller)).map((patient) => FIELDS.map((field) => patient[field]));
  expect(await detailsFor(outsider)).toEqual(await detailsFor(owner));
  expect(await detailsFor(outsider)).toHaveLength(5);
});

test('a bad row stops a list of patients unless it is skipped, and an allergy that the record lacks is pointed out', async () => {
  const file = [
    'Name,DOB,Allergies',
    'Ida Quince,01/02/1970,',
    'Ned Quince,31/02/1970,',
    '"Ngô, Thanh",04/11/1972,Iodine',
  ];
  const stopped = await ok(send('patients', file));
  expect(stopped).toMatchObject({ imported: false, ready: 1, bad: 1, already: 1 });
  expect(stopped.rows).toMatchObject([
    { line: 3 },
    { line: 4, warnings: [expect.stringContaining('“Iodine”')] },
    { line: 2 },
  ]);
  expect(await found('quince')).toEqual([]);
  await ok(send('patients', file, { skipBadRows: true }));
  expect(await found('quince')).toMatchObject([{ givenName: 'Ida', allergyStatus: 'not-asked' }]);
});

test('every name that cannot be matched is given with its line, and no treatment is left half imported', async () => {
  const result = await ok(
    send(
      'treatments',
      [
        'Patient,DOB,Date,Treatment,Injector,Product,Dose,Lot',
        'Ida Quince,01/02/1970,05/06/2024,Anti-wrinkle,Maren,Aurelox 100,20 units,A1',
        'Ida Quince,02/01/1970,05/06/2024,Anti-wrinkle,Maren,Aurelox 100,10 units,A1',
        'Ida Quince,01/02/1970,06/06/2024,Anti-wrinkle,Maren,Aurelox,10,A1',
        'Ida Quince,01/02/1970,07/06/2024,Anti-wrinkle,Maren,Aurelox 100,1 mL,A1',
        'Ida Quince,01/02/1970,08/06/2024,Botulinum,Maren,Aurelox 100,10,A1',
      ],
      { skipBadRows: true },
    ),
  );
  expect(problemsOf(result)).toEqual({
    3: expect.stringContaining('There is no patient “QUINCE, Ida”, born 2nd January 1970'),
    4: expect.stringContaining('Write Aurelox 100 if you mean that'),
    5: expect.stringContaining('counted in units, not mL'),
    6: expect.stringContaining('No treatment type is named “Botulinum”'),
  });
  expect([result.imported, (await historyOf('quince')).treatments]).toEqual([false, []]);
});

test('a treatment that was typed in is not imported on top of itself', async () => {
  const [{ id: patientId }] = await found('quince');
  const typed = {
    patientId,
    treatmentTypeId: TYPES.filler.id,
    occurredAt: '2024-03-04T23:00:00Z',
    injectorName: 'Maren',
    doses: [],
  };
  await ok(owner.post(`${AT}/past-treatments`, { id: randomUUID(), ...typed }));
  const file = ['Patient,DOB,Date,Treatment,Injector', 'Ida Quince,01/02/1970,05/03/2024,Dermal filler,Maren'];
  expect(await ok(send('treatments', file))).toMatchObject({ ready: 0, already: 1 });
  expect(
    await refusal(
      owner.post(`${AT}/past-treatments`, { ...typed, id: randomUUID(), occurredAt: '2099-01-01T00:00:00Z' }),
    ),
  ).toMatchObject({
    status: 422,
    fields: ['occurredAt'],
  });
});

test('an imported script covers a dose, and the preview shows one that lasts longer than the state allows', async () => {
  const consulted = addDays(server.services.now().slice(0, 10), -30);
  const fileUntil = (expiry: string) => [
    'Patient,DOB,Prescriber,Script date,Expiry,Treatments left,Medicine,Site,Quantity',
    `Ida Quince,01/02/1970,Dr Ellery,${consulted},${expiry},1,${MEDICINES.lipFiller.name},Lips,1`,
  ];
  const tooLong = await ok(send('scripts', fileUntil(addDays(consulted, 300)), { dryRun: true }));
  expect(problemsOf(tooLong)).toEqual({ 2: expect.stringContaining('at most 6 months in NSW') });
  await ok(send('scripts', fileUntil('')));
  const { patient, scripts } = await historyOf('quince');
  const chart = await openChart(owner, { patientId: patient.id });
  expect(codesOf(await ok(chart.dose('0.5'))).filter((code) => code.includes('script'))).toEqual([]);
  expect((await chart.read()).doses).toMatchObject([{ scriptId: scripts[0].id, prescriberName: 'Dr Ellery' }]);
});

test('a booking with someone who has no account keeps her name in its note', async () => {
  const file = ['Client,DOB,Start,Staff,Status', 'Ida Quince,01/02/1970,05/06/2024 2:30 PM,Maren Tull,No show'];
  expect((await ok(send('bookings', file))).rows[0].warnings).toEqual([expect.stringContaining('It goes in the note')]);
  expect((await historyOf('quince')).bookings).toMatchObject([
    { day: '2024-06-05', time: '14:30', practitionerId: null, note: 'Maren Tull', status: 'did-not-attend' },
  ]);
});

test('a list of more than one chunk imports whole, and exports whole', async () => {
  const rows = Array.from({ length: 1050 }, (_, at) => `Many,Person${at},${addDays('1950-01-01', at)}`);
  expect(await ok(send('patients', ['First name,Surname,DOB', ...rows]))).toMatchObject({
    imported: true,
    ready: 1050,
  });
  const { response } = await owner.post('/api/v1/admins/patient-export-csv', { search: 'many' });
  expect(response.body.match(/Person\d+/g)?.toSorted()).toEqual(rows.map((row) => row.split(',')[1]).toSorted());
});

test('a file of another kind is refused with the columns that it lacks', async () => {
  expect((await send('scripts', sample('patients'))).body.msg).toMatch(/not a list of scripts.*Prescriber/);
});

test('a treatment or a script that is typed in twice is flagged', async () => {
  const patientId = await addPatient(owner);
  const given = [{ medicineId: MEDICINES.lipFiller.id, quantity: '1' }];
  const at = server.services.now();
  const typed = {
    'past-treatments': { treatmentTypeId: TYPES.filler.id, occurredAt: at, injectorName: 'Maren', doses: given },
    'imported-scripts': { prescriberName: 'Dr Ellery', consultedAt: at, treatments: 2, items: given },
  };
  const codes = [];
  for (const path of ['past-treatments', 'past-treatments', 'imported-scripts', 'imported-scripts'] as const)
    codes.push(codesOf(await ok(owner.post(`${AT}/${path}`, { id: randomUUID(), patientId, ...typed[path] }))));
  expect(codes).toEqual([[], ['second_chart'], [], ['second_script']]);
});
