import type { Declared } from '../sync/command';
import { closeRequest, requestStock, setReorderLevel } from './commands';
import { inventoryRequests, reorderLevels, requestLines } from './records';

export const inventoryWork: Declared = {
  commands: [setReorderLevel, requestStock, closeRequest],
  collections: [reorderLevels, inventoryRequests, requestLines],
};
