import { networkDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const orgOwner: Area = {
  prefix: '/org-owner',
  label: 'Organisation owner',
  roles: ['orgOwner'],
  landing: ['home', 'nurse-dashboard', 'notice-board'],
  menu: [networkDrugbook.menu, syncMenu],
  routes: { ...networkDrugbook.routes, ...syncRoutes },
};
