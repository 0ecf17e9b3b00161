import { distinct, inChunks } from '#domain/kernel/grouping';
import { sumOf } from '#domain/kernel/money';
import { shopBlocks } from '#domain/shop/records';
import { THUMBNAILS_PER_CALL } from '#domain/store/public';
import { transact } from '../../data/device';
import type { Tables } from '../../data/device-database';
import { useSyncActivity } from '../../data/scheduler';
import { device } from '../../data/this-device';
import { fetchThumbnails, platformStamp, readRange } from '../store/public';

const MEGABYTE = 1024 * 1024;
const MOST_KEPT = 150 * MEGABYTE;
/** Pictures never take the room that a nurse's photos and records need. */
const LEFT_FREE = 250 * MEGABYTE;

/** The most needed first: pages and shelves, then each product's first picture, then its others. */
async function readWanted(tables: Tables): Promise<string[]> {
  const range = await readRange(tables);
  const products = [...range.products.values()];
  const blocks = await tables.replica(shopBlocks).toArray();
  return distinct([
    ...blocks.flatMap(({ block }) => (block.type === 'banner' && block.imageId) || []),
    ...[...range.brands.values(), ...range.categories.values()].flatMap(({ imageId }) => imageId ?? []),
    ...products.flatMap(({ imageIds }) => imageIds.slice(0, 1)),
    ...products.flatMap(({ imageIds }) => imageIds.slice(1)),
  ]);
}

async function readKept({ thumbnails }: Tables) {
  const keys: unknown[] = await thumbnails.orderBy('[id+size]').keys();
  return keys
    .filter((key) => Array.isArray(key))
    .map(([id, size]: unknown[]) => ({ id: String(id), size: Number(size) }));
}

async function hasRoom(): Promise<boolean> {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage > LEFT_FREE;
}

async function recordsFirst(signal: AbortSignal): Promise<void> {
  for (;;) {
    signal.throwIfAborted();
    const { send, upload, receive } = useSyncActivity.getState();
    if (![send, upload, receive].some(({ busy }) => busy)) return;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
}

let finishedAt: string | undefined;

/** Makes the kept thumbnails those that the replica names, as far as there is room. */
export async function keepThumbnails(signal: AbortSignal): Promise<void> {
  await recordsFirst(signal);
  const state = async (tables: Tables) => `${await platformStamp(tables)} ${await tables.thumbnails.count()}`;
  if ((await transact(device, 'r', state)) === finishedAt) return;
  const { stamp, wanted, kept } = await transact(device, 'r', async (tables) => ({
    stamp: await platformStamp(tables),
    wanted: new Set(await readWanted(tables)),
    kept: await readKept(tables),
  }));
  // The replica may be removed at any moment, and nothing is then stored after it.
  const whileSame = (write: (tables: Tables) => Promise<unknown>) =>
    transact(device, 'rw', async (tables) => {
      if ((await platformStamp(tables)) !== stamp) throw new Error('The catalogue has changed');
      await write(tables);
    });
  const staying = kept.filter(({ id }) => wanted.has(id));
  const spare = kept.filter(({ id }) => !wanted.has(id)).map(({ id }) => id);
  await whileSame(({ thumbnails }) => thumbnails.bulkDelete(spare));
  for (const { id } of staying) wanted.delete(id);
  let room = MOST_KEPT - sumOf(staying, ({ size }) => size);
  for (const ids of inChunks([...wanted], THUMBNAILS_PER_CALL)) {
    await recordsFirst(signal);
    if (room <= 0 || !(await hasRoom())) break;
    const fetched = (await fetchThumbnails(ids)).map((one) => ({ ...one, size: one.url.length }));
    const fitting = fetched.filter(({ size }) => (room -= size) >= 0);
    await whileSame(({ thumbnails }) => thumbnails.bulkPut(fitting));
  }
  finishedAt = `${stamp} ${await transact(device, 'r', ({ thumbnails }) => thumbnails.count())}`;
}
