import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { NetworkError } from '#client/data/api-client';
import { drain } from '#client/data/drain';
import { holdsClinic } from '#client/data/local-reads';
import { pull } from '#client/data/pull';
import { signOut } from '#client/data/session';
import { receiveStock } from '#domain/drugbook/movements';
import { discrepancies, registerLines, registers } from '#domain/drugbook/records';
import { DAY, shift } from '#domain/kernel/dates';
import { colleagueId } from '#domain/network/public';
import { addPatient, patients } from '#domain/patients/public';
import { ACCOUNTS, CLINICS, ORGANISATIONS } from '#server/demo/network';
import { patients as patientTable } from '#server/features/patients/public';
import { writeSynced } from '#server/platform/sync/ledger';
import { syncCounters } from '#server/platform/sync/tables';
import { clinicStaff } from '#server/platform/tenancy/tables';
import { postgresUrl } from '../support/databases';
import { LOSES_REPLIES, onlyFor } from '../support/tablet';
import { ADA, clinicForFile, delivery, discard, gate, receive, shownBalance, statuses, upload } from './clinic';

const { server, tabletOf, push, changeMembership } = clinicForFile();

const asOffice = (write: (tx, version: number) => Promise<unknown>) =>
  server.db.transaction((tx) =>
    writeSynced(tx, server.services.sync, ORGANISATIONS.banksia.id, (version) => write(tx, version)),
  );

const loseReply = (tablet) => expect(drain(tablet.openTab(LOSES_REPLIES))).rejects.toThrow(NetworkError);

/** A tab whose first reply waits until it is let through. */
function slowTab(tablet) {
  const [answered, network] = [gate(), gate()];
  const tab = tablet.openTab(
    onlyFor('/pull', (_, deliver) => deliver().finally(() => (answered.open(), network.opened))),
  );
  return { pulled: pull(tab), answered: answered.opened, letThrough: network.open };
}

test('a pull after a lost push reply shows the entry once, and acknowledges it', async () => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '2');
  await loseReply(tablet);
  await pull(tablet.device);
  expect(await shownBalance(tablet)).toBe('2');
  expect(await statuses(tablet)).toEqual(['applied']);
});

test('an entry saved and applied while a pull is on its way to the server shows once', async () => {
  const tablet = await tabletOf('nurse');
  const meanwhile = onlyFor('/pull', async (_, deliver) => {
    await receive(tablet, '2');
    await loseReply(tablet);
    return deliver();
  });
  await pull(tablet.openTab(meanwhile));
  expect(await shownBalance(tablet)).toBe('2');
  expect(await statuses(tablet)).toEqual(['applied']);
});

test('nothing shown is doubled between the pages of a long pull that follows a lost push reply', async () => {
  const [tablet, other] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  await receive(tablet, '1000');
  await tablet.sync();
  // 4,400 lines that add 44, which is more than a page.
  const many = () => Array.from({ length: 200 }, () => upload({ payload: delivery('0.01') }));
  for (let batch = 0; batch < 22; batch += 1) await push(other, many());
  const { id } = await discard(tablet, '600');
  await loseReply(tablet);

  const seen: unknown[] = [];
  const look = async () => {
    const [line] = await tablet.rows(registerLines, ['id', id]);
    seen.push([await shownBalance(tablet), line?.balance, (await tablet.rows(discrepancies)).length]);
  };
  tablet.link = (_, deliver) => look().then(deliver);
  await pull(tablet.device);
  await look();
  expect(seen).toEqual([
    ['400', '400', 0],
    ['444', '400', 0],
    ['444', '444', 0],
  ]);
  expect(await tablet.read((tables) => tables.replica(registerLines).count())).toBe(4402);
});

test('a slow reply to an earlier pull does not undo a later one', async () => {
  const [a, b] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  await receive(b, '1');
  await b.sync();
  const slow = slowTab(a);
  await slow.answered;
  await receive(b, '2');
  for (const tablet of [b, a]) await tablet.sync();
  slow.letThrough();
  await slow.pulled;
  expect(await shownBalance(a)).toBe('3');
});

test('a reply that comes after sign-out puts nothing on the device', async () => {
  const [a, b] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  await receive(b, '1');
  await b.sync();
  const slow = slowTab(a);
  await slow.answered;
  await signOut(a.device);
  slow.letThrough();
  await slow.pulled;
  expect(await a.rows(registers)).toEqual([]);
});

// PGlite has one connection, so no write can stay open beside another.
test.runIf(postgresUrl)('a device that pulls while an earlier write is still open ends with both writes', async () => {
  const [reader, writer] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  const [written, commit] = [gate(), gate()];
  const earlier = asOffice(async (tx, version) => {
    const owner = { organisationId: ORGANISATIONS.banksia.id, clinicId: CLINICS.surryHills.id };
    const facts = { ...ADA, familyName: 'Early', allergyStatus: 'not-asked', createdAt: server.services.now() };
    await tx.insert(patientTable).values({ ...owner, ...facts, id: randomUUID(), version });
    written.open();
    await commit.opened;
  });
  await written.opened;
  await writer.save(addPatient, { ...ADA, familyName: 'Late' });
  const later = drain(writer.device);
  const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  try {
    await vi.waitUntil(async () => (await server.db.execute(blocked)).rows.length > 0, { timeout: 30_000 });
    await pull(reader.device);
  } finally {
    commit.open();
  }
  await Promise.all([earlier, later]);
  await pull(reader.device);
  expect(new Set((await reader.rows(patients)).map(({ familyName }) => familyName))).toEqual(
    new Set(['Early', 'Late']),
  );
});

test('a record that devices should no longer keep is removed by its tombstone, and left out of a snapshot', async () => {
  const tablet = await tabletOf('nurse');
  const { id } = await tablet.save(addPatient, ADA);
  await tablet.save(addPatient, { ...ADA, familyName: 'Finch' });
  await tablet.sync();
  await asOffice((tx, version) =>
    tx.update(patientTable).set({ archivedAt: server.services.now(), version }).where(eq(patientTable.id, id)),
  );
  await tablet.sync();
  for (const one of [tablet, await tabletOf('nurse2')]) {
    expect(await one.rows(patients)).toMatchObject([{ familyName: 'Finch' }]);
  }
});

test('a device holds the last 90 days of lines, and the balance of all of them', async () => {
  const tablet = await tabletOf('nurse');
  const daysAgo = (days: number) => ({ occurredAt: shift(server.services.now(), -days * DAY) });
  await tablet.save(receiveStock, { ...delivery('1'), ...daysAgo(91) });
  await tablet.save(receiveStock, { ...delivery('2'), ...daysAgo(89) });
  await tablet.sync();
  for (const one of [tablet, await tabletOf('nurse2')]) {
    expect(await one.rows(registerLines)).toMatchObject([{ quantity: '2' }]);
    expect(await shownBalance(one)).toBe('3');
  }
});

test('losing a clinic deletes its feeds from the device, and regaining it brings them back', async () => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '1');
  await receive(tablet, '2', { clinicId: CLINICS.fitzroy.id });
  await tablet.sync();
  const post = eq(clinicStaff.id, colleagueId(CLINICS.fitzroy.id, ACCOUNTS.nurse.id));
  const worksThere = async (active: boolean) => {
    await asOffice((tx, version) => tx.update(clinicStaff).set({ active, version }).where(post));
    await tablet.sync();
    return tablet.read((tables) => holdsClinic(tables, CLINICS.fitzroy));
  };
  expect(await worksThere(false)).toBe(false);
  expect(await tablet.rows(registerLines)).toMatchObject([{ quantity: '1' }]);
  expect(await worksThere(true)).toBe(true);
  expect(await tablet.rows(registerLines)).toHaveLength(2);
});

test('losing a permission deletes the records it opened', async () => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '1');
  await tablet.save(addPatient, ADA);
  await tablet.sync();
  await changeMembership('nurse', { permissions: [] });
  await tablet.sync();
  for (const collection of [patients, registers, registerLines]) expect(await tablet.rows(collection)).toEqual([]);
});

test('a stranger who asks for a clinic gets none of its feeds or receipts', async () => {
  const tablet = await tabletOf('nurse');
  const { id } = await receive(tablet, '1');
  await tablet.sync();
  const asked = { clinicIds: [CLINICS.surryHills.id], watch: [id], fromSequence: 0 };
  const { data } = await (await server.as('outsider')).post('/api/v2/sync/pull', asked);
  expect(data).toMatchObject({ feeds: [], receipts: [], marks: [] });
});

test('a receipt reaches the device however many others are under review there', async () => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '1');
  const outbox = tablet.device.db.table('outbox');
  const [entry] = await tablet.outbox();
  const backlog = Array.from({ length: 1000 }, (_, at) => {
    const operation = { ...entry.operation, id: randomUUID(), sequence: at - 1000 };
    return { ...entry, operation, sequence: operation.sequence, state: 'review', overlaid: 0 };
  });
  await outbox.bulkAdd(backlog);
  const { id } = await discard(tablet, '2');
  await tablet.sync();
  await (await server.as('orgowner')).post(`/api/v2/sync/review/${id}/accept`);
  await tablet.sync();
  expect(await outbox.get(2)).toMatchObject({ state: 'done' });
});

test('a pull misses nothing after a counter that does not say which collections changed', async () => {
  const [a, b] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  await receive(a, '5');
  await a.sync();
  await server.db.update(syncCounters).set({ changedAt: {} });
  await a.save(addPatient, ADA);
  for (const tablet of [a, b]) await tablet.sync();
  expect([await shownBalance(b), (await b.rows(patients)).length]).toEqual(['5', 1]);
});
