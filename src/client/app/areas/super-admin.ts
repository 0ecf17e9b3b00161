import { platformDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const superAdmin: Area = {
  prefix: '/super-admin',
  label: 'Super admin',
  roles: ['superAdmin'],
  landing: ['dashboard'],
  menu: [platformDrugbook.menu, syncMenu],
  routes: { ...platformDrugbook.routes, ...syncRoutes },
};
