import { useEffect, useState } from 'react';
import { MINUTE } from '#domain/kernel/dates';
import { signOut } from '../data/session';
import { device } from '../data/this-device';

// Shared by the tabs, and kept through a restart: an iPad closes apps at will, which should not cost a PIN each time.
const TOUCHED = 'ampoule.touched-at';
const CHECK_EVERY = 5000;

let touchedHere = 0;

function touch(): void {
  touchedHere = device.clock();
  try {
    localStorage.setItem(TOUCHED, String(touchedHere));
  } catch {
    // With storage full, this tab still knows.
  }
}

/** A clock that has been turned back counts as time gone by. */
const isIdle = (minutes: number | undefined) =>
  minutes !== undefined &&
  [touchedHere, Number(localStorage.getItem(TOUCHED))].every((at) => Math.abs(device.clock() - at) > minutes * MINUTE);

/**
 * Locks the device once it has been left alone for `minutes`, which is undefined while there is nothing to lock. It is
 * true from that moment, even on a first render, so that nothing shows while the lock is being stored.
 */
export function useIdleLock(minutes: number | undefined): boolean {
  const [, setNoticed] = useState(0);
  const idle = isIdle(minutes);
  useEffect(() => {
    const stop = new AbortController();
    function check(): boolean {
      if (!isIdle(minutes)) return false;
      setNoticed(performance.now());
      signOut(device).catch(() => undefined);
      return true;
    }
    // The touch that wakes a sleeping tablet comes too late to keep it open.
    for (const event of ['pointerdown', 'keydown', 'wheel', 'input'])
      addEventListener(event, () => check() || touch(), { capture: true, passive: true, signal: stop.signal });
    document.addEventListener('visibilitychange', check, { signal: stop.signal });
    const timer = setInterval(check, CHECK_EVERY);
    if (idle) check();
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [minutes, idle]);
  return idle;
}
