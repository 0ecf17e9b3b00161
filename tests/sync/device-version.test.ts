import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { openDevice, transact } from '#client/data/device';
import { NewerDatabase, storesOf } from '#client/data/device-database';
import { catalogue } from '#domain/catalogue';

/** Devices in clinics hold these. Never edit one: raise `deviceVersion` and add the new stores beside it. */
const RELEASED = {
  1: {
    singletons: '',
    outbox: 'sequence, operation.id, operation.authorId, state, overlaid, [state+acknowledgedAt]',
    overlay: '[collection+id], collection',
    feeds: 'key',
    drafts: '[authorId+key]',
    grants: 'userId',
    clinics: 'id, organisationId',
    colleagues: 'id, clinicId',
    featureFlags: 'id',
    patients: 'id, organisationId, dateOfBirth',
    medicines: 'id, organisationId',
    prescribers: 'id, clinicId',
    drugbookSettings: 'id, clinicId',
    registers: 'id, clinicId',
    stockBatches: 'id, clinicId',
    transfers: 'id, status',
    registerLines: 'id, [clinicId+occurredAt], [registerId+occurredAt], reversesId',
    discrepancies: 'id, clinicId, stockBatchId',
    discrepancySteps: 'id, clinicId',
  },
};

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
