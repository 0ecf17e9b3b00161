export { addPatient, notePatientOpened } from './commands';
export { maskName, type Patient, patientName, patients } from './patient';
