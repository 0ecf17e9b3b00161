import '#client/data/configure-zod';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Dexie } from 'dexie';
import { transact } from '#client/data/device';
import { storesOf } from '#client/data/device-database';
import { saveOperation, saveOperations } from '#client/data/outbox';
import { device } from '#client/data/this-device';
import { queueFile } from '#client/data/upload-queue';
import { attachEvidence, startCompliance } from '#domain/compliance/commands';
import { checklistItems, complianceIdOf } from '#domain/compliance/records';
import { administerDose } from '#domain/drugbook/movements';
import { registerLines } from '#domain/drugbook/records';

// Bundled and put in a page. It prepares and inspects the app's storage outside the timings, and holds one baseline.

export const count = (table: string) => device.db.table(table).count();

export const countEntries = (state: string) => device.db.table('outbox').where({ state }).count();

export const linesAsJson = async () => JSON.stringify(await device.db.table(registerLines.name).toArray());

async function saving() {
  const { user, clinicId } = await transact(device, 'r', (tables) => tables.get('session'));
  return { user, clinicId };
}

export async function queueDoses(stock: { medicineId: string; batch: string }[]): Promise<void> {
  const patientIds = await device.db.table('patients').toCollection().primaryKeys();
  const intents = stock.map((one, at) => ({
    id: crypto.randomUUID(),
    command: administerDose,
    payload: { ...one, quantity: '1', patientId: patientIds[at % patientIds.length] },
  }));
  await saveOperations(device, await saving(), intents);
}

export const startPeriod = async (period: string) =>
  saveOperation(device, await saving(), { id: crypto.randomUUID(), command: startCompliance, payload: { period } });

/** A JPEG of coloured blocks, with as many pixels and about as many bytes as capture would keep. */
async function jpegOf(width: number, height: number): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  for (let block = 0; block < (width * height) / 1500; block += 1) {
    context.fillStyle = `hsl(${block * 47} 50% ${20 + (block % 61)}%)`;
    context.fillRect((block * 7919) % width, (block * 104_729) % (height - 1), 20, 20);
  }
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.6 })).arrayBuffer());
}

/** Saves photos as the capture component does, without the second or so that compressing each would take. */
export async function queuePhotos(period: string, photos: number): Promise<void> {
  const { user, clinicId } = await saving();
  const items = await device.db
    .table(checklistItems.name)
    .filter(({ kind }) => kind === 'photo')
    .toArray();
  const [picture, preview] = [await jpegOf(2560, 1920), await jpegOf(360, 270)];
  for (let taken = 0; taken < photos; taken += 1) {
    const id = crypto.randomUUID();
    // What follows a JPEG's end makes it another file of the same picture, and of the largest size that capture keeps.
    const data = new Uint8Array(580_000);
    data.set(picture);
    data.set(new TextEncoder().encode(id), picture.length);
    const sha256 = bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', data)));
    const file = { sha256, kind: 'photo', bytes: data.length, name: 'image.jpg' } as const;
    const { id: checklistItemId, name: subject } = items[taken % items.length];
    const prepared = {
      attachment: file,
      mediaType: 'image/jpeg',
      parts: [data.buffer],
      preview: preview.slice().buffer,
    };
    const author = { authorId: user.id, authorName: user.firstName, operationId: id };
    const context = { ...author, clinicId, purpose: 'compliance', subject, savedAt: Date.now() } as const;
    const payload = { complianceId: complianceIdOf(clinicId, period), checklistItemId, file };
    const alongside = (tables) => queueFile(tables, prepared, context);
    await saveOperation(device, { user, clinicId, alongside }, { id, command: attachEvidence, payload });
  }
}

export async function bareSync() {
  const db = new Dexie('bare', { chromeTransactionDurability: 'strict', cache: 'disabled' });
  db.version(1).stores({ lines: storesOf(device.catalogue)[registerLines.name] });
  await db.open();
  const start = performance.now();
  await db.table('lines').bulkPut(await (await fetch('/rows')).json());
  return { took: performance.now() - start, stored: await db.table('lines').count() };
}
