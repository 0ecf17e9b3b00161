import type { Declared } from '../sync/command';
import { clearQuarantine, describeFridge, logReading } from './commands';
import { followArrivals } from './quarantine';
import { fridgeContents, fridgeReadings, fridges, quarantines } from './records';

export { logDays } from './log-days';
export { formatDegrees } from './temperature';

export const fridgeWork: Declared = {
  commands: [describeFridge, logReading, clearQuarantine],
  collections: [fridges, fridgeContents, fridgeReadings, quarantines],
  reactions: [followArrivals],
};
