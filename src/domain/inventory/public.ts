import type { Declared } from '../sync/command';
import { closeRequest, requestStock, setReorderLevel } from './commands';

export const inventoryWork: Declared = {
  commands: [setReorderLevel, requestStock, closeRequest],
};
