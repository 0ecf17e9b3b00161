import type { Declared } from '../sync/command';
import { formularySwitches, medicineAreas, medicineListings, treatmentAreas, treatmentTypes } from './records';

export { type TreatmentArea, treatmentAreas, type TreatmentType, treatmentTypes } from './records';
export { type Site, SITES } from './sites';

export const formularyWork: Declared = {
  collections: [treatmentTypes, treatmentAreas, medicineListings, medicineAreas, formularySwitches],
};
