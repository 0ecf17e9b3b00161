import { notifications } from '../../features/notifications/public';
import { offlineWork } from '../../features/sync/public';
import { type Area, joined } from '../screen';

export const supplier: Area = {
  prefix: '/supplier',
  label: 'Supplier',
  roles: ['supplier'],
  landing: ['insights'],
  ...joined(offlineWork, notifications),
};
