import { HeartHandshake } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export const AftercarePanel = lazy(() => import('./aftercare-panel'));

const office = { capability: 'consent.design', offline: false } as const;
const aftercare = defineScreen({
  ...office,
  name: 'aftercare',
  title: 'Aftercare',
  load: () => import('./office/aftercare-page'),
});
const editor = { ...office, parent: aftercare.name, load: () => import('./office/template-page') };

export const aftercareSection: Section = {
  routes: {
    aftercare,
    'aftercare/templates/create': defineScreen({ ...editor, name: 'aftercare-template-add', title: 'New template' }),
    'aftercare/templates/:templateId': defineScreen({ ...editor, name: 'aftercare-template', title: 'Edit template' }),
  },
  menu: [{ label: 'Clinical set-up', items: [{ screen: aftercare, label: 'Aftercare', icon: HeartHandshake }] }],
};
