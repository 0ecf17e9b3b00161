export { type TreatmentArea, treatmentAreas, type TreatmentType, treatmentTypes } from './records';
export { type Site, SITES } from './sites';
