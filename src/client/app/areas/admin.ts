import { networkDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const admin: Area = {
  prefix: '/admin',
  label: 'Admin',
  roles: ['admin'],
  landing: ['dashboard'],
  menu: [networkDrugbook.menu, syncMenu],
  routes: { ...networkDrugbook.routes, ...syncRoutes },
};
