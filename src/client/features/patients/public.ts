export { EditPatientDialog } from './edit-patient-dialog';
export { PatientPicker, ChosenPatientBanner } from './patient-picker';
export { PatientBanner } from './patient-banner';
export { readPatient, usePatient } from './use-patient';
