import { clinicDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const nurse: Area = {
  prefix: '/nurse',
  label: 'Nurse',
  roles: ['nurse'],
  landing: ['home', 'notice-board'],
  rewritesOtherAreas: true,
  menu: [clinicDrugbook.menu, syncMenu],
  routes: { ...clinicDrugbook.routes, ...syncRoutes },
};
