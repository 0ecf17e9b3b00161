import type { Day, Instant } from '../kernel/dates';
import { instantOfWallTime } from '../kernel/periods';

/** Noon stands for a time that was not recorded, or on a day whose noon has not come, its start. */
export function instantOn(day: Day, time: string | undefined, timeZone: string, now: Instant): Instant | undefined {
  const at = instantOfWallTime(`${day}T${time ?? '12:00'}`, timeZone);
  return !time && at && at > now ? instantOfWallTime(`${day}T00:00`, timeZone) : at;
}
