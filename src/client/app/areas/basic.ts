import { clinicDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const basic: Area = {
  prefix: '/basic',
  label: 'Clinic staff',
  roles: ['basic'],
  landing: ['notice-board'],
  rewritesOtherAreas: true,
  menu: [clinicDrugbook.menu, syncMenu],
  routes: { ...clinicDrugbook.routes, ...syncRoutes },
};
