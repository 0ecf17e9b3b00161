import type { Declared } from '../sync/command';
import { addPatient, notePatientOpened } from './commands';
import { patients } from './patient';

export { addPatient, notePatientOpened } from './commands';
export {
  idsOf,
  maskName,
  needPatient,
  type Patient,
  PATIENT_RECORDS,
  patientName,
  patients,
  recordsOf,
} from './patient';

export const patientsWork: Declared = { commands: [addPatient, notePatientOpened], collections: [patients] };
