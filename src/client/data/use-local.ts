import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useState } from 'react';
import { instantAt, MINUTE } from '#domain/kernel/dates';
import { contactOf, estimateNow, transact } from './device';
import type { Tables } from './device-database';
import { device } from './this-device';

/**
 * Reads the device's storage in one transaction, and again whenever any tab or the service worker changes what was read.
 * `key` lists everything the reading depends on. The result is undefined until there is one for this key. A change of
 * `refresh` reads again while the last result stays on screen.
 */
export function useLocal<Result>(
  read: (tables: Tables) => Promise<Result>,
  key: readonly unknown[],
  refresh?: unknown,
): Result | undefined {
  const stamp = JSON.stringify(key);
  const found = useLiveQuery(async () => ({ stamp, result: await transact(device, 'r', read) }), [stamp, refresh]);
  return found?.stamp === stamp ? found.result : undefined;
}

/** The time now, corrected for a wrong device clock. */
export const readNow = async (tables: Tables) => instantAt(estimateNow(device.clock(), await contactOf(tables)));

/** A `refresh` for a reading that depends on the time, since a tablet may stay open and offline all night. */
export function useMinute(): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const tick = () => setTicks((before) => before + 1);
    const timer = setInterval(tick, MINUTE);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);
  return ticks;
}
