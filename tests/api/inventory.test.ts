import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { addDays, DAY, dayIn } from '#domain/kernel/dates';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { stockBatches } from '#server/features/drugbook/public';
import { askApprovers } from '#server/features/inventory/public';
import { emails } from '#server/platform/mail/tables';
import { memberships } from '#server/platform/tenancy/tables';
import { serverForFile } from '../support/server';
import { ok } from './support/drugbook';
import { askForStock, linksFor } from './support/inventory';

const server = serverForFile();
const { surryHills, fitzroy, fremantle } = CLINICS;
const { aurelox, lipFiller, booster, anaesthetic } = MEDICINES;
const CLINIC = `/api/v2/clinics/${surryHills.id}`;
let nurse, owner, superadmin;

const inDays = (days: number) => addDays(dayIn(server.services.now(), surryHills.timeZone), days);

const receive = (medicine, batch: string, quantity: string, days: number, clinic = surryHills) =>
  ok(
    superadmin.post('/api/v1/drug_entries/create', {
      id: randomUUID(),
      clinicId: clinic.id,
      productId: medicine.id,
      batch,
      quantity,
      expiry: inDays(days),
    }),
  );

const setLevel = (medicine, level) => owner.put(`${CLINIC}/reorder-levels/${medicine.id}`, { id: randomUUID(), level });

const listed = async (caller, query = {}) =>
  (await ok(caller.get('/api/v2/inventory', query))).items.map((item) => `${item.clinicName}: ${item.medicineName}`);

beforeAll(async () => {
  [nurse, owner, superadmin] = [await server.as('nurse'), await server.as('orgowner'), await server.as('superadmin')];
  await receive(lipFiller, 'FRESH', '4.5', 61);
  await receive(lipFiller, 'OLD', '3', 300);
  await receive(lipFiller, 'WARM', '2', 300);
  await receive(booster, 'SOON', '6', 60);
  await receive(anaesthetic, '=TODAY', '10', 0);
  await receive(aurelox, 'A1', '100', 300, fitzroy);
  await receive(aurelox, 'A1', '200', 200, fremantle);
  const change = (batch: string, to) => server.db.update(stockBatches).set(to).where(eq(stockBatches.batch, batch));
  await change('OLD', { expiry: inDays(-1) });
  await change('WARM', { quarantined: true });
});

test('usable stock leaves out expired and quarantined batches, and is low at its level but not above it', async () => {
  const lips = async () => (await ok(nurse.get('/api/v2/inventory', { search: 'lips' }))).items;
  await ok(setLevel(lipFiller, '4.49'));
  expect(await lips()).toMatchObject([
    {
      onHand: '9.5',
      usable: '4.5',
      level: '4.49',
      nextExpiry: inDays(-1),
      concerns: ['expired', 'quarantined'],
      batches: [{ batch: 'OLD' }, { batch: 'FRESH' }, { batch: 'WARM', quarantined: true }],
    },
  ]);
  expect(await listed(nurse, { show: 'low' })).toEqual([]);
  await ok(setLevel(lipFiller, '4.5'));
  expect((await lips())[0].concerns).toContain('low');
  expect(await listed(nurse, { show: 'low' })).toEqual(['Banksia Surry Hills: Dewline Lips']);
  await ok(setLevel(lipFiller, null));
  expect(await listed(nurse, { show: 'low' })).toEqual([]);
  expect((await setLevel(lipFiller, '-1')).body.fields).toEqual({ level: 'Enter 0 or more.' });
});

test('each filter lists exactly the stock that has its concern, and expiring runs from today to day 60', async () => {
  const { items } = await ok(superadmin.get('/api/v2/inventory'));
  const expected = {
    expiring: ['Lignovale 2%', 'Silkara Boost'],
    expired: ['Dewline Lips'],
    quarantined: ['Dewline Lips'],
  };
  for (const [show, names] of Object.entries(expected)) {
    expect(await listed(superadmin, { show })).toEqual(names.map((name) => `Banksia Surry Hills: ${name}`));
    expect(items.filter(({ concerns }) => concerns.includes(show)).map(({ medicineName }) => medicineName)).toEqual(
      names,
    );
  }
});

test('the list covers the caller’s clinics and no others, sorted and paged', async () => {
  expect(await listed(superadmin, { search: 'aurelox', sort: 'nextExpiry' })).toEqual([
    'Saltbush Fremantle: Aurelox 100',
    'Banksia Fitzroy: Aurelox 100',
  ]);
  expect(await listed(owner, { search: 'aurelox' })).toEqual(['Banksia Fitzroy: Aurelox 100']);
  expect(await listed(await server.as('outsider'))).toEqual(['Saltbush Fremantle: Aurelox 100']);
  expect(await listed(owner, { clinicId: fitzroy.id })).toHaveLength(1);
  for (const [page, length] of [
    [3, 1],
    [9, 0],
  ])
    expect(await ok(superadmin.get('/api/v2/inventory', { page, limit: 2 }))).toMatchObject({
      total: 5,
      items: { length },
    });
});

test('the CSV has a row for each batch, and no live formula', async () => {
  const { response } = await nurse.get('/api/v2/inventory/csv', { clinicId: surryHills.id });
  const rows = response.body.trim().split('\r\n');
  expect(rows).toHaveLength(6);
  expect(rows[3]).toMatch(`Banksia Surry Hills,Dewline Lips,WARM,${inDays(300)},2,mL,Yes,,No`);
  expect(rows[4]).toContain(",'=TODAY,");
});

const linkPath = (id: string) => `/api/v2/inventory-requests/${id}/link`;
const decideBy = (id: string, token: string, status: string, note?: string) =>
  server.anonymous.post(`${linkPath(id)}/decision`, { token, status, note });
const statusOf = async (id: string) => (await ok(nurse.get(`/api/v2/inventory-requests/${id}`))).status;
const act = (caller, id: string, action: string, status: string) =>
  caller.post(`${CLINIC}/inventory-requests/${id}/${action}`, { id: randomUUID(), status });

test('each other manager is emailed one link of their own, in an email that names no medicine', async () => {
  const id = await askForStock(nurse, surryHills.id, { note: 'More Aurelox, please' });
  const links = await linksFor(server, id);
  expect(Object.keys(links)).toEqual(expect.arrayContaining(['orgowner', 'nurse2']));
  expect(['nurse', 'limited', 'superadmin', 'outsider'].filter((login) => login in links)).toEqual([]);
  expect(new Set(Object.values(links)).size).toBe(Object.keys(links).length);

  await server.db.transaction((tx) => askApprovers({ tx, services: server.services }, id));
  expect(await linksFor(server, id)).toEqual(links);
  const sent = await server.db.select().from(emails).where(eq(emails.recipient, ACCOUNTS.orgowner.email));
  expect(sent.map(({ subject }) => subject)).toEqual(['Priya Castellan has requested stock for Banksia Surry Hills']);
  expect(JSON.stringify(sent)).not.toContain('Aurelox');
  expect((await server.anonymous.get(linkPath(id), { token: links.orgowner })).status).toBe(200);
});

test('opening a link decides nothing, and it is good for one decision', async () => {
  const id = await askForStock(nurse, surryHills.id);
  const { orgowner: token, nurse2: other } = await linksFor(server, id);
  expect(await ok(server.anonymous.get(linkPath(id), { token }))).toMatchObject({
    approverName: 'Imogen Thackeray',
    lines: [{ medicineName: 'Aurelox 100', quantity: '500', unit: 'units' }],
  });
  expect((await decideBy(id, token, 'declined')).body.fields).toEqual({ note: 'Say why it is declined.' });
  expect(await statusOf(id)).toBe('pending');

  const first = await ok(decideBy(id, token, 'approved'));
  expect(first).toMatchObject({ status: 'approved', decidedByName: 'Imogen Thackeray' });
  expect(await ok(decideBy(id, token, 'approved'))).toEqual(first);
  for (const late of [decideBy(id, token, 'declined', 'No'), decideBy(id, other, 'approved')])
    expect(await late).toMatchObject({ status: 409, body: { msg: 'This request is already approved.' } });

  await server.runJobs();
  const told = await server.db
    .select()
    .from(emails)
    .where(eq(emails.subject, 'A request for stock at Banksia Surry Hills was approved'));
  expect(told.map(({ recipient }) => recipient.split('@')[0]).toSorted()).toEqual(['admin', 'nurse', 'superadmin']);
});

test('of two approvers who press at once, one decides', async () => {
  const id = await askForStock(nurse, surryHills.id);
  const { orgowner, nurse2 } = await linksFor(server, id);
  const answers = await Promise.all([decideBy(id, orgowner, 'approved'), decideBy(id, nurse2, 'declined', 'No')]);
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  expect(await statusOf(id)).toBe(answers.find(({ status }) => status === 200).data.status);
});

test('a request goes from approved to received without moving stock, and a closed one stays closed', async () => {
  const [id, unwanted] = [await askForStock(nurse, surryHills.id), await askForStock(nurse, surryHills.id)];
  const before = await ok(nurse.get('/api/v2/inventory'));
  expect((await act(nurse, id, 'closure', 'received')).body.msg).toBe('This request has not been approved yet.');
  await ok(act(owner, id, 'decision', 'approved'));
  await ok(act(nurse, id, 'closure', 'received'));
  await ok(act(owner, id, 'closure', 'received'));
  expect((await act(nurse, id, 'closure', 'cancelled')).status).toBe(409);
  await ok(act(nurse, unwanted, 'closure', 'cancelled'));
  expect((await act(owner, unwanted, 'decision', 'approved')).status).toBe(409);

  expect((await ok(superadmin.get('/api/v2/inventory-requests', { status: 'received' }))).items).toMatchObject([
    { id, closedByName: 'Priya Castellan', clinicName: 'Banksia Surry Hills' },
  ]);
  expect(await ok(nurse.get('/api/v2/inventory'))).toEqual(before);
  expect(await linksFor(server, unwanted)).toEqual({});
});

test('a request with no lines, or one medicine twice, is refused', async () => {
  const line = { medicineId: aurelox.id, quantity: '1' };
  const fieldsFor = async (lines) =>
    (await nurse.post(`${CLINIC}/inventory-requests`, { id: randomUUID(), lines })).body.fields;
  expect(await fieldsFor([])).toEqual({ lines: 'Enter a quantity for at least one medicine.' });
  expect(await fieldsFor([line, line])).toEqual({ 'lines.1.medicineId': 'Aurelox 100 is listed twice.' });
});

test('a clinic with no other manager asks the platform', async () => {
  const id = await askForStock(await server.as('outsider'), fremantle.id);
  expect(Object.keys(await linksFor(server, id)).toSorted()).toEqual(['admin', 'superadmin']);
});

test('a link that is wrong, another request’s, a former manager’s or a week old shows and decides nothing', async () => {
  const [id, another] = [await askForStock(nurse, surryHills.id), await askForStock(nurse, surryHills.id)];
  const links = await linksFor(server, id);
  await server.db
    .update(memberships)
    .set({ permissions: ['Drug'] })
    .where(eq(memberships.userId, ACCOUNTS.nurse2.id));
  const bodiesFor = async (requestId: string, token: string) => [
    (await server.anonymous.get(linkPath(requestId), { token })).body,
    (await decideBy(requestId, token, 'approved')).body,
  ];
  const invalid = { msg: 'This link is not valid.', code: 'not_found' };
  for (const [requestId, token] of [
    [id, 'guess'],
    [another, links.orgowner],
    [randomUUID(), links.orgowner],
    [id, links.nurse2],
  ])
    expect(await bodiesFor(requestId, token)).toEqual([invalid, invalid]);
  expect((await act(await server.as('nurse2'), id, 'decision', 'approved')).status).toBe(403);

  server.advanceClock(7 * DAY);
  const expired = { msg: 'This link has expired.', code: 'link_expired' };
  expect(await bodiesFor(id, links.orgowner)).toEqual([expired, expired]);
  nurse = await server.as('nurse');
  expect(await statusOf(id)).toBe('pending');
});
