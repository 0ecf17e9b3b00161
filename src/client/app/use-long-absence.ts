import { useEffect, useState } from 'react';
import { DAY, MINUTE } from '#domain/kernel/dates';
import { device } from '../data/this-device';

const LONGEST_ABSENCE = 14 * DAY;

/** True once the server has not vouched for a session in 14 days. It waits for any open form to be saved or closed. */
export function useLongAbsence(confirmedAt: number | undefined): boolean {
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
  return confirmedAt !== undefined && checkedAt - confirmedAt > LONGEST_ABSENCE;
}
