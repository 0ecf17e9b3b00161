import { FileSignature } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export const PatientScripts = lazy(() => import('./patient-scripts'));
export const ScriptTasks = lazy(() => import('./script-tasks'));

const list = defineScreen({
  name: 'scripts',
  title: 'Scripts',
  capability: 'patients.read',
  offline: false,
  load: () => import('./office/list-page'),
});
const script = defineScreen({
  name: 'script',
  title: 'Script',
  parent: 'scripts',
  capability: 'patients.read',
  offline: false,
  load: () => import('./office/script-page'),
});

export const scriptsSection: Section = {
  routes: { scripts: list, 'scripts/:scriptId': script },
  menu: [{ label: 'Clinic', items: [{ screen: list, label: 'Scripts', icon: FileSignature }] }],
};
