import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { openDevice, transact } from '#client/data/device';
import { NewerDatabase, storesOf } from '#client/data/device-database';
import { loadDraft } from '#client/data/drafts';
import { catalogue } from '#domain/catalogue';
import { administerDose, receiveStock } from '#domain/drugbook/movements';
import { stockBatches } from '#domain/drugbook/records';
import { addPatient } from '#domain/patients/public';
import { ACCOUNTS } from '#server/demo/network';
import { newTablet } from '../support/tablet';
import { ADA, clinicForFile, delivery, discard, PRIYA, receive, shownBalance, statuses, STOCK } from './clinic';
import { RELEASED } from './device-stores';

const { server, tabletOf, lines } = clinicForFile();

const draft = { authorId: 'a', key: 'dose', operationId: 'o', values: {} };
const keepDraft = (device) => transact(device, 'rw', (tables) => tables.drafts.put(draft));

function builds() {
  const parts = {
    storage: { indexedDB: new IDBFactory(), IDBKeyRange },
    transport: { origin: '', fetch },
    clock: Date.now,
  };
  const next = { ...catalogue, deviceVersion: catalogue.deviceVersion + 1 };
  return { older: () => openDevice({ ...parts, catalogue }), newer: () => openDevice({ ...parts, catalogue: next }) };
}

test('the device’s stores do not change unless its version does', () => {
  expect(storesOf(catalogue)).toEqual(RELEASED[catalogue.deviceVersion]);
});

test('older code refuses a newer database, every time it tries', async () => {
  const { older, newer } = builds();
  await newer().db.open();
  const stale = older();
  await expect(keepDraft(stale)).rejects.toThrow(NewerDatabase);
  await expect(keepDraft(stale)).rejects.toThrow(NewerDatabase);
  expect(await newer().db.table('drafts').count()).toBe(0);
});

test('an update keeps what was stored, and a tab that was already open stops writing', async () => {
  const { older, newer } = builds();
  const stale = older();
  await keepDraft(stale);
  expect(await newer().db.table('drafts').toArray()).toEqual([draft]);
  await expect(keepDraft(stale)).rejects.toThrow(NewerDatabase);
});

const FIELDS_SINCE_1 = [
  'openings',
  'arrivals',
  'countedAt',
  'quarantined',
  'performedById',
  'performedByName',
  'vialId',
  'mergedIntoId',
  'mergedIds',
];
const asIn1 = (stored) =>
  JSON.parse(JSON.stringify(stored, (field, value) => (FIELDS_SINCE_1.includes(field) ? undefined : value)));

/** A tablet that holds what this one does, in a database of version 1: only its stores, feeds and fields. */
async function downgraded({ device }) {
  const tablet = newTablet(server);
  const old = new Dexie('ampoule', tablet.storage);
  old.version(1).stores(RELEASED[1]);
  for (const name of Object.keys(RELEASED[1])) {
    const source = device.db.table(name);
    const keys = name === 'singletons' ? await source.toCollection().primaryKeys() : undefined;
    await old.table(name).bulkPut(asIn1(await source.toArray()), keys);
  }
  await old
    .table('feeds')
    .filter(({ collection }) => !(collection in RELEASED[1]))
    .delete();
  old.close();
  return tablet;
}

test('a device of version 1 keeps its unsent work and drafts, works on offline, and then gets today’s rows', async () => {
  const before = await tabletOf('nurse');
  await receive(before, '10');
  await before.save(receiveStock, { ...delivery('1'), batch: 'L2' });
  await before.sync();
  await receive(before, '5');
  const typed = { ...draft, authorId: ACCOUNTS.nurse.id, values: { quantity: '2' } };
  await transact(before.device, 'rw', (tables) => tables.drafts.put(typed));

  const tablet = await downgraded(before);
  expect(await statuses(tablet)).toEqual(['applied', 'applied', 'unsent']);
  expect(await loadDraft(tablet.device, typed.authorId, typed.key)).toEqual(typed);
  await discard(tablet, '3');
  expect(await shownBalance(tablet)).toBe('13');

  await tablet.signIn('nurse');
  expect((await lines()).map(({ quantity, operatorName }) => [quantity, operatorName])).toEqual(
    ['10', '1', '5', '-3'].map((quantity) => [quantity, PRIYA]),
  );
  expect(await shownBalance(tablet)).toBe('13');
  // Nothing has touched the second batch since, so only a new snapshot gives it the values that it lacked.
  expect((await tablet.rows(stockBatches)).find(({ batch }) => batch === 'L2')).toMatchObject({ arrivals: 1 });
});

test('an upgraded device records doses offline for patients whose rows lack today’s fields', async () => {
  const before = await tabletOf('nurse');
  await receive(before, '10');
  const add = async (givenName: string) => (await before.save(addPatient, { ...ADA, givenName })).id;
  const pulled = [await add('Ada'), await add('Bea')];
  await before.sync();
  const unsent = await add('Cleo');

  const tablet = await downgraded(before);
  for (const patientId of [...pulled, unsent])
    await tablet.save(administerDose, { ...STOCK, patientId, quantity: '1' });
  expect(await shownBalance(tablet)).toBe('7');
});
