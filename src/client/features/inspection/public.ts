import { FolderArchive } from 'lucide-react';
import { defineScreen, type Section } from '../../app/screen';

const inspection = defineScreen({
  name: 'inspection',
  title: 'Inspection pack',
  capability: 'drugbook.read',
  offline: false,
  load: () => import('./office/inspection-page'),
});

export const inspectionSection: Section = {
  routes: { inspection },
  menu: [{ label: 'Safety', items: [{ screen: inspection, label: 'Inspection pack', icon: FolderArchive }] }],
};
