import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, beforeEach } from 'vitest';
import { discardStock, receiveStock } from '#domain/drugbook/movements';
import { registers } from '#domain/drugbook/records';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { registerLines } from '#server/features/drugbook/tables';
import { memberships } from '#server/platform/tenancy/tables';
import { serverForFile } from '../support/server';
import { newTablet } from '../support/tablet';
import { backUp } from './backups';

export const PRIYA = 'Priya Castellan';
export const TESS = 'Tess Okonedo';
export const ADA = { givenName: 'Ada', familyName: 'Wren', dateOfBirth: '1990-02-03' };
export const STOCK = { medicineId: MEDICINES.lipFiller.id, batch: 'L1' };

export const delivery = (quantity: string) => ({ ...STOCK, quantity, expiry: '2099-01-31' });
export const receive = (tablet, quantity: string, more = {}) => tablet.save(receiveStock, delivery(quantity), more);
export const discard = (tablet, quantity: string) => tablet.save(discardStock, { ...STOCK, quantity, reason: 'Spilt' });

export const shownBalance = async (tablet) => (await tablet.rows(registers))[0]?.balance;
export const statuses = async (tablet) => (await tablet.outbox()).map(({ receipt }) => receipt?.status ?? 'unsent');
export const noteCodes = async (tablet) =>
  (await tablet.outbox()).map(({ receipt }) => receipt?.notes.map(({ code }) => code));
export const grantOf = async (tablet) => (await tablet.read((tables) => tables.grants.toArray()))[0].token;

/** An operation as it travels, for what no working device would send. */
export const upload = (changes = {}) => ({
  id: randomUUID(),
  sequence: 1,
  clinicId: CLINICS.surryHills.id,
  authorId: ACCOUNTS.nurse.id,
  command: receiveStock.name,
  version: 1,
  payload: delivery('1'),
  savedAt: Date.now(),
  clockOffset: 0,
  lastContactAt: 0,
  seenVersion: 0,
  dependsOn: [],
  ...changes,
});

/** A promise that the test settles. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

/** A server for the file, put back to empty drugbooks and the right time before each test. */
export function clinicForFile(options?: Parameters<typeof serverForFile>[0]) {
  const server = serverForFile(options);
  let reset;
  beforeAll(async () => void (reset = await backUp(server.db)));
  beforeEach(() => {
    server.advanceClock(Date.now() - Date.parse(server.services.now()));
    return reset();
  });
  const lines = () => server.db.select().from(registerLines).orderBy(registerLines.number);
  return {
    server,
    lines,
    quantities: async () => (await lines()).map(({ quantity }) => quantity),
    tabletOf: (login: string) => newTablet(server).signIn(login),
    push: async (tablet, operations: unknown[]) =>
      server.withBearer(await grantOf(tablet)).post('/api/v2/sync/push', { operations }),
    queue: async (show = 'held', login = 'orgowner') =>
      (await (await server.as(login)).get('/api/v2/sync/review', { show })).data.items,
    decide: async (verdict: 'accept' | 'dismiss', id: string, note = 'Looked into') =>
      (await server.as('orgowner')).post(`/api/v2/sync/review/${id}/${verdict}`, { note }),
    changeMembership: (login: keyof typeof ACCOUNTS, changes) =>
      server.db.update(memberships).set(changes).where(eq(memberships.userId, ACCOUNTS[login].id)),
  };
}
