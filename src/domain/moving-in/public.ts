import type { Declared } from '../sync/command';
import { bringInScript, bringInTreatment } from './commands';

export const movingInWork: Declared = { commands: [bringInTreatment, bringInScript] };
