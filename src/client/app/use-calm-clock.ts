import { liveQuery } from 'dexie';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { dayIn, instantAt, MINUTE } from '#domain/kernel/dates';
import { contactOf, estimateNow, transact } from '../data/device';
import type { Singletons } from '../data/device-database';
import { device } from '../data/this-device';

/** The device's clock, each minute. It stands still while a form is open, so that nothing expires under a nurse's hands. */
export function useCalmClock(): number {
  const [checkedAt, setCheckedAt] = useState(device.clock);
  useEffect(() => {
    const check = () => document.querySelector('dialog[open]') ?? setCheckedAt(device.clock());
    const timer = setInterval(check, MINUTE);
    document.addEventListener('visibilitychange', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, []);
  return checkedAt;
}

/** Watched from the app's start, so that a screen has it for its first render. */
const useContact = create<Singletons['contact']>((set) => {
  // A live query whose first read fails never runs again.
  function watch(): void {
    const watching = liveQuery(() => transact(device, 'r', contactOf)).subscribe(set, () => {
      watching.unsubscribe();
      setTimeout(watch, MINUTE);
    });
  }
  watch();
  return { clockOffset: 0, lastContactAt: 0 };
});

/** Today by the server's clock. */
export function useToday(timeZone: string) {
  const clock = useCalmClock();
  return useContact((contact) => dayIn(instantAt(estimateNow(clock, contact)), timeZone));
}
