export { PatientPicker, ChosenPatientBanner } from './patient-picker';
