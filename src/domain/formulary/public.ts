import type { Declared } from '../sync/command';
import { treatmentAreas, treatmentTypes } from './records';

export { type TreatmentArea, treatmentAreas, type TreatmentType, treatmentTypes } from './records';
export { type Site, SITES } from './sites';

export const formularyWork: Declared = { collections: [treatmentTypes, treatmentAreas] };
