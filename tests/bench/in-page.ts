import '#client/data/configure-zod';
import { Dexie } from 'dexie';
import { transact } from '#client/data/device';
import { storesOf } from '#client/data/device-database';
import { saveOperations } from '#client/data/outbox';
import { device } from '#client/data/this-device';
import { administerDose } from '#domain/drugbook/movements';
import { registerLines } from '#domain/drugbook/records';

// Bundled and put in a page. It prepares and inspects the app's storage outside the timings, and holds one baseline.

export const count = (table: string) => device.db.table(table).count();

export const countEntries = (state: string) => device.db.table('outbox').where({ state }).count();

export const linesAsJson = async () => JSON.stringify(await device.db.table(registerLines.name).toArray());

export async function queueDoses(stock: { medicineId: string; batch: string }[]): Promise<void> {
  const { user, clinicId } = await transact(device, 'r', (tables) => tables.get('session'));
  const patientIds = await device.db.table('patients').toCollection().primaryKeys();
  const intents = stock.map((one, at) => ({
    id: crypto.randomUUID(),
    command: administerDose,
    payload: { ...one, quantity: '1', patientId: patientIds[at % patientIds.length] },
  }));
  await saveOperations(device, { user, clinicId }, intents);
}

export async function bareSync() {
  const db = new Dexie('bare', { chromeTransactionDurability: 'strict', cache: 'disabled' });
  db.version(1).stores({ lines: storesOf(device.catalogue)[registerLines.name] });
  await db.open();
  const start = performance.now();
  await db.table('lines').bulkPut(await (await fetch('/rows')).json());
  return { took: performance.now() - start, stored: await db.table('lines').count() };
}
