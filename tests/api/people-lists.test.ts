import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { addDays, DAY, dayIn } from '#domain/kernel/dates';
import { ACCOUNTS, CLINICS, ORGANISATIONS } from '#server/demo/network';
import { users } from '#server/platform/tenancy/tables';
import { serverForFile } from '../support/server';
import { addMember } from './support/accounts';
import { names } from './support/back-office';
import { ok } from './support/drugbook';
import { idsOf, newcomer, PEOPLE, personAs, REGISTERED, subjectsTo } from './support/people';

const server = serverForFile();
const { surryHills, fitzroy, fremantle } = CLINICS;
const { banksia, saltbush } = ORGANISATIONS;
let owner, admin;

beforeAll(async () => {
  [owner, admin] = [await server.as('orgowner'), await server.as('admin')];
});

const today = () => dayIn(server.services.now(), 'Australia/Sydney');
const csvOf = async (answer) =>
  parse<Record<string, string>>((await answer).response.body, { bom: true, columns: true });

test('a list holds the caller’s own people, ten to a page, in the order asked', async () => {
  const staff = [
    'Anika Voss',
    'Imogen Thackeray',
    'Jonah Whitlock',
    'Priya Castellan',
    'Rowan Pellegrin',
    'Tess Okonedo',
  ];
  expect(await names(owner.get('/api/v1/admins/fetchUserList'))).toEqual(staff);
  expect(await names(owner.get(PEOPLE, { dir: 'desc', limit: 2, page: 2 }))).toEqual([
    'Priya Castellan',
    'Jonah Whitlock',
  ]);
  expect(await names(owner.get(PEOPLE, { sort: 'email', limit: 1 }))).toEqual(['Jonah Whitlock']);
  expect(
    await names(admin.get(`/api/v1/organization/${banksia.id}/users`, { clinic: fitzroy.id, role: 'nurse' })),
  ).toEqual(['Priya Castellan']);
  expect(await names(owner.get('/api/v1/admins/fetchUserListByType', { userType: 'doctor' }))).toEqual(['Anika Voss']);
  expect(await names(owner.get(`/api/v1/organization/staff/with-store-permission/${banksia.id}`))).toEqual(
    staff.filter((name) => name !== 'Rowan Pellegrin'),
  );
  expect(await names(owner.get('/api/v1/admins/getUserIndex', { kind: 'prescribers' }))).toEqual(['Anika Voss']);
  expect((await ok(admin.get(PEOPLE))).items).toHaveLength(10);
});

test('another tenant’s ids in a query or body find nothing', async () => {
  for (const theirs of [{ organizationId: saltbush.id }, { clinicId: fremantle.id }]) {
    for (const path of [PEOPLE, `${PEOPLE}/invitations`, '/api/v1/admins/getUserIndex'])
      expect((await owner.get(path, theirs)).status).toBe(404);
    expect((await owner.post(`${PEOPLE}/export`, theirs)).status).toBe(404);
  }
  const { id } = ACCOUNTS.outsider;
  expect((await owner.get(PEOPLE, { activeClinicId: fremantle.id })).status).toBe(404);
  expect((await owner.post('/api/v1/admins/checkEmailForEdit', { email: 'a@b.example', id })).status).toBe(404);
  expect(await idsOf(owner.get(PEOPLE, { user: id }))).toEqual([]);
  expect(await names(owner.get('/api/v1/admins/getUserIndex', { ids: `${id},${ACCOUNTS.doctor.id}` }))).toEqual([
    'Anika Voss',
  ]);
});

test('a manager of one clinic sees its people and the owners, in the list as on their pages', async () => {
  const elsewhere = await addMember(server, { clinic: fitzroy });
  const manager = await server.as('nurse2');
  const listed = await idsOf(manager.get(PEOPLE));
  expect(listed).toContain(ACCOUNTS.orgowner.id);
  expect(listed).not.toContain(elsewhere.id);
  expect((await manager.get(`/api/v1/getUserById/${elsewhere.id}`)).status).toBe(404);
  expect((await manager.patch(`/api/v1/organization/${banksia.id}/removeStaff/${elsewhere.id}`)).status).toBe(404);
  expect(await personAs(manager, ACCOUNTS.orgowner)).toMatchObject({ mayEdit: false, places: [{ mayChange: false }] });
});

test('a search matches the start of a name, an address or an Ahpra number, and takes % as text', async () => {
  const person = { firstName: 'Mary Jo', lastName: 'van Dijk', email: 'mj@clinic.example', ...REGISTERED };
  const { id } = await addMember(server, { clinic: surryHills, person });
  for (const search of ['MARY', 'van d', 'mary jo van', 'van mar', 'mj@', 'nmw000123'])
    expect(await idsOf(owner.get(PEOPLE, { search }))).toEqual([id]);
  for (const search of ['%', 'm_ry', 'mary voss', 'Marnie'])
    expect(await idsOf(owner.get(PEOPLE, { search }))).toEqual([]);
});

test('the creation log says who made an account, how and when', async () => {
  const { id } = await ok(owner.post(PEOPLE, newcomer({ role: 'basic', firstName: '=Logged' })));
  const log = async (input) =>
    (await ok(admin.post('/api/v1/admins/getCreationLogs', { search: '=log', ...input }))).items;
  const days = { from: addDays(today(), -1), to: addDays(today(), 1) };
  expect(await log(days)).toMatchObject([{ id, origin: 'invitation', createdByName: 'Imogen Thackeray' }]);
  expect([
    await log({ origin: 'registration' }),
    await log({ to: addDays(today(), -2) }),
    await log({ from: addDays(today(), 2) }),
  ]).toEqual([[], [], []]);
});

test('an export holds the caller’s people of its kind, with no live formula', async () => {
  const exported = (path: string, input = {}) => csvOf(owner.post(`/api/v1/${path}/export-csv`, input));
  expect(await exported('doctors/userManagement/doctors')).toMatchObject([
    { 'Last name': 'Voss', Role: 'Doctor', Clinics: 'Banksia Surry Hills, Banksia Fitzroy' },
  ]);
  expect((await exported('basic-users')).map((row) => row['First name']).toSorted()).toEqual(["'=Logged", 'Jonah']);
  expect(await exported('nurses', { search: 'marnie' })).toEqual([]);
});

test('a long export has each person once, whatever the sort', async () => {
  const twins = Array.from({ length: 620 }, (_, at) => ({
    id: randomUUID(),
    firstName: 'Twin',
    lastName: 'Same',
    email: `twin${at}@demo.example`,
    userType: 'basic' as const,
  }));
  await server.db.insert(users).values(twins);
  for (const order of [{ sort: 'name' }, { sort: 'email', dir: 'desc' }, { sort: 'createdAt', dir: 'desc' }]) {
    const rows = await csvOf(admin.post(`${PEOPLE}/export`, { search: 'twin', ...order }));
    expect(rows.map(({ Email }) => Email).toSorted()).toEqual(twins.map(({ email }) => email).toSorted());
  }
  expect(await ok(admin.get(PEOPLE, { search: 'twin' }))).toMatchObject({ total: 210, more: true });
});

test('a nurse and her managers are reminded once at 60, 30 and 7 days, and on lapse', async () => {
  const person = { ...REGISTERED, firstName: 'Una', registrationExpiresOn: addDays(today(), 65) };
  const nurse = await addMember(server, { clinic: fremantle, person });
  const bystander = await addMember(server, { clinic: fremantle, permissions: ['Drug'] });
  const aboutHer = async (to) =>
    (await subjectsTo(server, to)).filter((subject) => /^(Your|Una Example’s) registration/.test(subject));
  const counts: number[] = [];
  for (const days of [0, 8, 1, 29, 23, 7]) {
    server.advanceClock(days * DAY);
    await server.runSchedules();
    counts.push((await aboutHer(nurse)).length);
  }
  expect(counts).toEqual([0, 1, 1, 2, 3, 4]);
  expect((await aboutHer(nurse))[0]).toBe('Your registration has lapsed');
  expect((await aboutHer(ACCOUNTS.outsider)).map((subject) => subject.includes('lapsed'))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect([await aboutHer(bystander), await aboutHer(ACCOUNTS.orgowner)]).toEqual([[], []]);

  const manager = await server.as('outsider');
  const expiring = async () => (await ok(manager.get(PEOPLE, { filter: 'expiring', search: 'una' }))).items;
  expect(await expiring()).toMatchObject([{ expiries: [{ paper: 'registration', lapsed: true }] }]);
  await ok(manager.patch(`${PEOPLE}/${nurse.id}`, { registrationExpiresOn: addDays(today(), 365) }));
  expect(await expiring()).toEqual([]);
  await ok(manager.patch(`${PEOPLE}/${nurse.id}`, { registrationExpiresOn: addDays(today(), 3) }));
  await server.runSchedules();
  expect(await aboutHer(nurse)).toHaveLength(5);
});
