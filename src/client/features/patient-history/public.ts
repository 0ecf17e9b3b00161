import { defineScreen, type Section } from '../../app/screen';

const page = {
  capability: 'patients.read',
  parent: 'patients',
  offline: true,
  load: () => import('./patient-page'),
} as const;

const patient = defineScreen({ ...page, name: 'patient', title: 'Patient' });
const files = defineScreen({ ...page, name: 'patient-files', title: 'Patient' });

export const patientHistorySection: Section = {
  routes: {
    'patients/:patientId': patient,
    'patients/:patientId/details': patient,
    'patients/:patientId/files': files,
  },
};
