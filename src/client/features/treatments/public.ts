import { History } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export const PatientTreatments = lazy(() => import('./patient-treatments'));
export const ChartTasks = lazy(() => import('./chart-tasks'));

const chart = defineScreen({
  name: 'treatment',
  title: 'Treatment',
  capability: 'patients.read',
  parent: 'patient',
  offline: true,
  load: () => import('./chart-page'),
});
const start = defineScreen({
  name: 'treatment-start',
  title: 'Check-in',
  capability: 'treatments.chart',
  parent: 'patient',
  offline: true,
  load: () => import('./start-page'),
});
const history = defineScreen({
  name: 'treatment-history',
  title: 'Treatment history',
  capability: 'patients.read',
  offline: false,
  load: () => import('./office/history-page'),
});

const PATHS_TO_A_PATIENT = [
  'patients',
  'nurses',
  'nurses/:nurseId/patients',
  'nurses/:nurseId/patient',
  'doctors/:doctorId/patients',
  'doctors/:doctorId/patient',
];

export const treatmentsSection: Section = {
  routes: {
    ...Object.fromEntries(PATHS_TO_A_PATIENT.map((path) => [`${path}/:patientId/treatment/:checkinId`, chart])),
    'patients/:patientId/check-in': start,
    'treatment-history': history,
    'clinics/:clinicId/treatment-history': history,
  },
  menu: [{ label: 'Clinic', items: [{ screen: history, label: 'Treatment history', icon: History }] }],
};
