import { randomUUID } from 'node:crypto';
import { inArray } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS, ORGANISATIONS } from '#server/demo/network';
import { loadParticipants } from '#server/features/compliance/standings';
import { clinics } from '#server/platform/tenancy/tables';
import { cameraPhoto, photo } from '../support/media';
import { serverForFile } from '../support/server';
import { addMember, emailsTo } from './support/accounts';
import { ok, refusal, shelf } from './support/drugbook';
import { postForm } from './support/files';
import { checkOut } from './support/payments';
import { addBusiness, CLINIC_CALLS, newClinic } from './support/places';
import { namesIn } from './support/shop';
import { addProduct, addSupplier, addToCart, buy } from './support/store';

const server = serverForFile();
const A_NURSE = { profession: 'nurse', ahpraNumber: 'NMW0000000901', professionVerifiedAt: '2020-01-01T00:00:00.000Z' };
const ADMINS = '/api/v1/admins';
let admin, outsider;

beforeAll(async () => void ([admin, outsider] = [await server.as('admin'), await server.as('outsider')]));

const read = (caller, { id }) => caller.get(`${CLINIC_CALLS}/${id}`);
const edit = (caller, { id }, changes) => caller.post(`${CLINIC_CALLS}/${id}/edit`, changes);
const signedIn = async (place) => server.as((await addMember(server, place)).login);
const invalid = (field: string) => ({ status: 422, fields: [field] });

test('a new clinic can keep stock and order at once, with its practising owner on the staff', async () => {
  const { owner, clinic } = await addBusiness(server, { person: A_NURSE });
  expect(clinic).toMatchObject({ address: '1 Example Street, Newtown NSW 2042', staffCount: 1 });
  await ok(shelf(owner, { clinicId: clinic.id }).receive('2'));
  const { id: supplierId } = await addSupplier(server);
  expect(await buy(owner, clinic.id, [[await addProduct(server, { supplierId }), 1]])).toMatchObject({
    status: 'placed',
  });
  expect(namesIn(await ok(admin.get(CLINIC_CALLS, { detailSupplierId: supplierId })))).toEqual([clinic.name]);
  expect((await addBusiness(server)).clinic.staffCount).toBe(0);
});

test('a repeat adds one clinic, a namesake is refused, and so is another business’s id', async () => {
  const { owner, path } = await addBusiness(server);
  const input = newClinic({ id: randomUUID() });
  for (const to of [`${CLINIC_CALLS}/create`, '/api/v1/organization/clinic/create']) await ok(owner.post(to, input));
  expect((await ok(owner.get(`${path}/clinics/list`))).total).toBe(2);
  const create = (fields) => refusal(owner.post(`${CLINIC_CALLS}/create`, newClinic(fields)));
  expect(await create({ name: input.name.toUpperCase() })).toMatchObject(invalid('name'));
  expect(await create({ organizationId: ORGANISATIONS.banksia.id })).toMatchObject({ status: 404 });
  expect(await create({ id: CLINICS.fitzroy.id })).toMatchObject({ status: 409, code: 'id_in_use' });
});

test('a postcode must be the state’s, though a border town’s may be from the next one’s range', async () => {
  const { owner, clinic } = await addBusiness(server);
  for (const postcode of ['204', '3065', '2600x'])
    expect(await refusal(edit(owner, clinic, { postcode }))).toMatchObject(invalid('postcode'));
  expect(await refusal(edit(owner, clinic, { timeZone: 'Europe/Paris' }))).toMatchObject(invalid('timeZone'));
  const moved = await ok(
    edit(owner, clinic, { suburb: 'Barooga', postcode: '36 44', timeZone: 'Australia/Melbourne' }),
  );
  expect(moved).toMatchObject({ address: '1 Example Street, Barooga NSW 3644', timeZone: 'Australia/Melbourne' });
  expect(await refusal(edit(owner, clinic, { version: clinic.version, name: 'Late' }))).toMatchObject({
    code: 'stale',
  });

  const basic = await ok(owner.post(`${CLINIC_CALLS}/create/basic`, newClinic()));
  expect(basic.address).toBeNull();
  expect(await refusal(edit(owner, basic, { street: '2 Half Way' }))).toMatchObject(invalid('suburb'));
});

test('suburbs are found by the start of a name or postcode, without post office boxes', async () => {
  const find = async (query) => (await ok(server.anonymous.get('/api/v1/doctors/getSuburbs', query))).items;
  expect(await find({ search: 'surry h' })).toEqual([{ suburb: 'Surry Hills', state: 'NSW', postcode: '2010' }]);
  expect(await find({ search: 'o’conn', state: 'ACT' })).toEqual([
    { suburb: "O'Connor", state: 'ACT', postcode: '2602' },
  ]);
  expect(await find({ search: '0800' })).toContainEqual({ suburb: 'Darwin', state: 'NT', postcode: '0800' });
  expect(await find({ search: '1001' })).toEqual([]);
});

test('lists hold what the caller reaches, and filter and sort as asked', async () => {
  const { banksia, lumen } = ORGANISATIONS;
  const names = async (login: string, path: string, query = {}) =>
    namesIn(await ok((await server.as(login)).get(path, query)));
  const ofBanksia = `/api/v1/organization/${banksia.id}/clinics`;
  expect(await names('doctor', '/api/v1/doctors/clinic/list')).toEqual(['Banksia Fitzroy', 'Banksia Surry Hills']);
  expect(await names('franchise', '/api/v1/franchises/fetchClinics')).toEqual(['Fernleaf Sandy Bay', 'Lumen New Farm']);
  expect(await names('admin', CLINIC_CALLS, { franchiseId: lumen.id, state: 'TAS' })).toEqual(['Fernleaf Sandy Bay']);
  expect(await names('admin', CLINIC_CALLS, { userType: 'doctorClinic' })).toEqual(['Ironbark Braddon']);
  expect(await names('admin', CLINIC_CALLS, { activeClinicId: CLINICS.fitzroy.id, search: 'glen' })).toEqual([
    'Banksia Glenelg',
  ]);
  expect(await names('admin', ofBanksia, { sort: 'state', dir: 'desc', limit: 2 })).toEqual([
    'Banksia Fitzroy',
    'Banksia Glenelg',
  ]);
  expect(await names('admin', `${ofBanksia}/list/basic`)).toEqual(['Banksia Surry Hills']);
  expect(await names('outsider', '/api/v2/directory/clinics', { ids: CLINICS.fitzroy.id })).toEqual([]);
  for (const query of [
    { organizationId: banksia.id },
    { franchiseId: lumen.id },
    { activeClinicId: CLINICS.fitzroy.id },
  ])
    expect((await outsider.get(CLINIC_CALLS, query)).status).toBe(404);
});

test('a searched list is paged in order, and says where it stopped counting', async () => {
  const names = Array.from({ length: 230 }, (_, at) => `Paged ${100 + at}`);
  await server.db
    .insert(clinics)
    .values(names.map((name) => ({ ...CLINICS.fremantle, id: randomUUID(), name, version: 0 })));
  const query = { search: 'PAGED', limit: 4 };
  async function list(more) {
    const found = await ok(admin.get(CLINIC_CALLS, { ...query, ...more }));
    return [namesIn(found), found.total, found.more];
  }
  expect(await list({ page: 2 })).toEqual([names.slice(4, 8), 208, true]);
  expect(await list({ page: 58, dir: 'desc' })).toEqual([['Paged 101', 'Paged 100'], 230, false]);
  expect(await list({ page: 59 })).toEqual([[], 230, false]);
  await server.db.delete(clinics).where(inArray(clinics.name, names));
});

test('only the business switches the approval flow, and checkout follows it', async () => {
  const { owner, clinic, path } = await addBusiness(server);
  const manager = await signedIn({ clinic, role: 'clinic' });
  await ok(edit(owner, clinic, { doctorApprovalFlowEnabled: true }));
  expect((await edit(manager, clinic, { name: 'Renamed', doctorApprovalFlowEnabled: false })).status).toBe(403);
  expect(await ok(read(manager, clinic))).toMatchObject({ name: clinic.name, doctorApprovalFlowEnabled: true });
  expect((await ok(owner.get(`${path}/check-doctor-approval-flow`))).doctorApprovalFlowEnabled).toBe(true);
  await ok(addToCart(manager, clinic.id, await addProduct(server), 1));
  expect(await refusal(checkOut(manager, clinic.id))).toMatchObject({ code: 'no_approver' });
});

test('opening hours are replaced whole, and a day that closes before it opens is named', async () => {
  const { owner, clinic } = await addBusiness(server);
  const path = `/api/v1/clinics/clinicOpeningHours/${clinic.id}`;
  const [friday, monday] = ['friday', 'monday'].map((day) => ({ day, opens: '09:00', closes: '17:00' }));
  expect((await ok(owner.post(path, { hours: [friday, monday] }))).hours).toEqual([monday, friday]);
  for (const second of [monday, { ...friday, closes: '09:00' }])
    expect(await refusal(owner.post(path, { hours: [monday, second] }))).toMatchObject(invalid('hours.1'));
  expect(await refusal(owner.post(path, { hours: [], version: clinic.version }))).toMatchObject({ code: 'stale' });
  await ok(owner.post(path, { hours: [friday] }));
  expect((await ok(owner.get(path))).hours).toEqual([friday]);
});

test('pictures lose their metadata, and only their own clinic or uploader removes them', async () => {
  const { owner, clinic } = await addBusiness(server);
  const upload = (path: string, bytes) => postForm(owner, path, { image: new File([bytes], 'front.jpg') });
  const fetched = ({ url }) => server.app.inject({ url });
  const path = '/api/v1/clinics/uploadClinicImages?key=Reception';
  expect((await upload(path, Buffer.from('not a picture'))).status).toBe(422);
  const image = await ok(upload(path, await cameraPhoto()));
  expect((await fetched(image)).rawPayload.toString('latin1')).toMatch(/^RIFF.{4}WEBP(?!.*EXIF)/s);
  expect((await ok(read(owner, clinic))).images).toMatchObject([{ id: image.id, key: 'Reception' }]);
  const removal = `/api/v1/clinics/removeClinicImages?imageUrl=${encodeURIComponent(image.url)}`;
  expect((await outsider.post(removal, {})).status).toBe(404);
  expect((await owner.post('/api/v1/deleteUploadedFile', { url: image.url })).status).toBe(404);
  await ok(owner.post(removal, {}));
  expect([(await ok(read(owner, clinic))).images, (await fetched(image)).statusCode]).toEqual([[], 404]);

  const portrait = await ok(upload(`${ADMINS}/uploadImage`, await photo()));
  expect((await outsider.post('/api/v1/deleteUploadedFile', { url: portrait.url })).status).toBe(404);
  await ok(owner.post('/api/v1/deleteUploadedFile', { url: portrait.url }));
  expect((await fetched(portrait)).statusCode).toBe(404);
});

test('closing a clinic ends access, pairings, orders and compliance, keeps its records, and can be undone', async () => {
  const { owner, clinic } = await addBusiness(server, { person: A_NURSE });
  const clinicId = clinic.id;
  const nurse = await signedIn({ clinic });
  await addMember(server, { clinic, permissions: ['Drug'], startsOn: '2090-01-01', endsOn: '2090-01-02' });
  await ok(shelf(nurse, { clinicId }).receive('3'));
  const pair = () => owner.post('/api/v1/clinics/pairDevice', { clinicId, deviceKey: randomUUID(), name: 'Desk' });
  await ok(pair());
  await ok(addToCart(owner, clinicId, await addProduct(server), 1));
  const asked = async () => (await loadParticipants(server.db, server.services.now(), [clinicId])).length;
  expect(await asked()).toBe(1);

  expect(await ok(owner.delete(`${CLINIC_CALLS}/${clinicId}/delete`))).toMatchObject({ staffCount: 0 });
  expect((await read(nurse, clinic)).status).toBe(404);
  expect((await ok(owner.get('/api/v1/clinics/getPairedDevice'))).total).toBe(0);
  expect((await pair()).status).toBe(409);
  expect(await refusal(checkOut(owner, clinicId))).toMatchObject({ code: 'clinic_closed' });
  expect(await asked()).toBe(0);
  expect([
    (await ok(owner.get(CLINIC_CALLS))).total,
    (await ok(owner.get(CLINIC_CALLS, { closed: true }))).total,
  ]).toEqual([0, 1]);
  const productId = MEDICINES.lipFiller.id;
  expect((await ok(owner.get('/api/v1/drug_entries/getTotalBalance', { clinicId, productId }))).balance).toBe('3');

  expect(await ok(owner.post(`/api/v2/clinics/${clinicId}/reopen`, {}))).toMatchObject({
    closedAt: null,
    staffCount: 1,
  });
  await ok(checkOut(owner, clinicId));
  expect((await read(nurse, clinic)).status).toBe(404);
});

test('a clinic’s password link goes to its managers alone', async () => {
  const { owner, clinic } = await addBusiness(server);
  const reset = () => owner.post(`${CLINIC_CALLS}/${clinic.id}/resetPassword`, {});
  await addMember(server, { clinic });
  expect(await refusal(reset())).toMatchObject({ code: 'nobody_to_email' });
  const { email } = await addMember(server, { clinic, role: 'clinic' });
  expect(await ok(reset())).toEqual({ sentTo: [email] });
  expect((await emailsTo(server, email))[0].url).toContain('/reset-password/');
});

test('a message goes once to the clinic’s account manager, or to the platform while she is deleted', async () => {
  const { owner, clinic, user } = await addBusiness(server);
  const email = 'wren@demo.example';
  const { id } = await ok(admin.post(`${ADMINS}/saveAccountManager`, { name: 'Wren', email: ' WREN@demo.example' }));
  expect(await refusal(admin.post(`${ADMINS}/saveAccountManager`, { name: 'Twin', email }))).toMatchObject(
    invalid('email'),
  );
  await ok(admin.post(`${ADMINS}/accountManager`, { id, clinicIds: [clinic.id] }));
  const write = (subject: string, more = {}) =>
    owner.post(`${ADMINS}/saveContactLogs`, { subject, message: 'Hello', ...more });
  const once = { id: randomUUID() };
  for (const attempt of [once, once]) expect(await ok(write('First', attempt))).toMatchObject({ managerName: 'Wren' });
  expect(await refusal(write('Other', once))).toMatchObject({ code: 'id_in_use' });
  expect((await write('Theirs', { clinicId: CLINICS.fitzroy.id })).status).toBe(404);

  await ok(admin.post(`${ADMINS}/deleteAccountManager`, { id }));
  expect(namesIn(await ok(admin.get(`${ADMINS}/getAllAccountManagers`, { archived: true })))).toContain('Wren');
  expect(await ok(write('Second'))).toMatchObject({ managerName: null });
  await server.runJobs();
  expect(await emailsTo(server, email)).toMatchObject([
    { subject: `${clinic.name}: First`, body: expect.stringContaining(user.email) },
  ]);
  expect((await emailsTo(server, 'admin@demo.example')).map(({ subject }) => subject)).toContain(
    `${clinic.name}: Second`,
  );

  await ok(admin.post(`${ADMINS}/restoreAccountManager`, { id }));
  expect(await ok(admin.get(`${ADMINS}/accountManager`, { id }))).toMatchObject({
    clinicCount: 1,
    clinics: { items: [{ id: clinic.id }] },
  });
  const logged = async (caller) =>
    (await ok(caller.get(`${ADMINS}/contactAccountManagerLogs`, { clinicId: clinic.id }))).total;
  expect([await logged(admin), await logged(owner), await logged(await signedIn({ clinic }))]).toEqual([2, 2, 0]);
  await ok(admin.post(`${ADMINS}/updateAccountManager`, { id, name: 'Wren Again' }));
  const managerOf = async () => (await ok(owner.get(`/api/v2/clinics/${clinic.id}/account-manager`))).manager;
  expect(await managerOf()).toMatchObject({ name: 'Wren Again', email });
  await ok(admin.post(`${ADMINS}/accountManager`, { id: null, clinicIds: [clinic.id] }));
  expect(await managerOf()).toBeNull();
});
