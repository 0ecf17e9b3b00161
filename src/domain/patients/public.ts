import type { Declared } from '../sync/command';
import { addPatient, notePatientOpened } from './commands';
import { editPatient } from './edit';
import { addPatientFile, removePatientFile } from './files';

export { addPatient, notePatientOpened } from './commands';
export { aboutPatient, listedPatient, patientDetail, type PatientDetail, patientFilters } from './contracts';
export { type Detail, DETAIL_LABELS, details, type Details } from './details';
export { editPatient } from './edit';
export { addPatientFile, type PatientFile, patientFileRow, patientFiles } from './files';
export { dialled, likenessOf, wordsOf } from './likeness';
export {
  addressOf,
  allergyText,
  GENDER_LABELS,
  idsOf,
  isCurrent,
  maskName,
  nameIn,
  needPatient,
  type Patient,
  PATIENT_RECORDS,
  patientName,
  patientRow,
  patients,
  recordsOf,
} from './patient';
export { setArchived } from './upkeep';

export const patientsWork: Declared = {
  commands: [addPatient, notePatientOpened, editPatient, addPatientFile, removePatientFile],
};
