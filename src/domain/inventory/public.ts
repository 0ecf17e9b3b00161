import type { Declared } from '../sync/command';
import { closeRequest, requestStock, setReorderLevel } from './commands';

export { positionOf } from './position';
export { reorderLevels } from './records';

export const inventoryWork: Declared = {
  commands: [setReorderLevel, requestStock, closeRequest],
};
