import { useLiveQuery } from 'dexie-react-hooks';
import { instantAt } from '#domain/kernel/dates';
import { contactOf, estimateNow, transact } from './device';
import type { Tables } from './device-database';
import { device } from './this-device';

/**
 * Reads the device's storage in one transaction, and again whenever any tab or the service worker changes what was read.
 * `key` lists everything the reading depends on. The result is undefined until there is one for this key.
 */
export function useLocal<Result>(
  read: (tables: Tables) => Promise<Result>,
  key: readonly unknown[],
): Result | undefined {
  const stamp = JSON.stringify(key);
  const found = useLiveQuery(async () => ({ stamp, result: await transact(device, 'r', read) }), [stamp]);
  return found?.stamp === stamp ? found.result : undefined;
}

/** The time now, corrected for a wrong device clock. */
export const readNow = async (tables: Tables) => instantAt(estimateNow(device.clock(), await contactOf(tables)));
