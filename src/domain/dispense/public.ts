import type { Declared } from '../sync/command';
import { followLabels } from './labels';
import { stockLabels } from './records';

export const dispenseWork: Declared = { collections: [stockLabels], reactions: [followLabels] };
