export { PatientPicker, ChosenPatientBanner } from './patient-picker';
export { PatientBanner } from './patient-banner';
export { usePatient } from './use-patient';
