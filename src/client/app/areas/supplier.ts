import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const supplier: Area = {
  prefix: '/supplier',
  label: 'Supplier',
  roles: ['supplier'],
  landing: ['insights'],
  menu: [syncMenu],
  routes: syncRoutes,
};
