import type { Declared } from '../sync/command';
import { followLabels } from './labels';

export const dispenseWork: Declared = { reactions: [followLabels] };
