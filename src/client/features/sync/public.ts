import { ClipboardCheck, RefreshCw, Tablet } from 'lucide-react';
import { defineScreen, type Section } from '../../app/screen';

const sync = defineScreen({ name: 'sync', title: 'Sync', offline: true, load: () => import('./sync-page') });

const managing = { capability: 'sync.review', offline: false, parent: 'sync' } as const;
const review = defineScreen({
  ...managing,
  name: 'sync-review',
  title: 'Review work',
  load: () => import('./office/review-page'),
});
const devices = defineScreen({
  ...managing,
  name: 'sync-devices',
  title: 'Devices',
  load: () => import('./office/devices-page'),
});

export const offlineWork: Section = {
  routes: { sync, 'sync/review': review, 'sync/devices': devices },
  menu: [
    {
      label: 'Offline work',
      items: [
        { screen: sync, label: 'Sync', icon: RefreshCw },
        { screen: review, label: 'Review work', icon: ClipboardCheck },
        { screen: devices, label: 'Devices', icon: Tablet },
      ],
    },
  ],
};
