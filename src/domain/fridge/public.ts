import type { Declared } from '../sync/command';
import { clearQuarantine, describeFridge, logReading } from './commands';
import { fridgeContents, fridgeReadings, fridges, quarantines } from './records';

export const fridgeWork: Declared = {
  commands: [describeFridge, logReading, clearQuarantine],
  collections: [fridges, fridgeContents, fridgeReadings, quarantines],
};
