import type { Feature } from '#server/platform/feature';
import { contactHandlers } from './contact';
import { pinLocked, tabletPaired } from './events';
import { pairingHandlers } from './pairing';
import { pinHandlers } from './pins';

export { tabletPaired };

export const tablets: Feature = {
  handlers: [...pairingHandlers, ...pinHandlers, ...contactHandlers],
  syncedTables: [],
  events: [tabletPaired, pinLocked],
};
