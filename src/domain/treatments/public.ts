import type { Declared } from '../sync/command';
import * as records from './records';

export { type Dose, doses, type Treatment, treatments } from './records';

export const treatmentsWork: Declared = {
  collections: [
    records.treatments,
    records.planItems,
    records.doses,
    records.noteRevisions,
    records.treatmentPhotos,
    records.treatmentEvents,
  ],
};
