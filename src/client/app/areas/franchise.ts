import { networkDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const franchise: Area = {
  prefix: '/franchise',
  label: 'Franchise',
  roles: ['franchise', 'subFranchise'],
  landing: ['notice-board'],
  menu: [networkDrugbook.menu, syncMenu],
  routes: { ...networkDrugbook.routes, ...syncRoutes },
};
