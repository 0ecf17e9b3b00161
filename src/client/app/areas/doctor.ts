import { clinicDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const doctor: Area = {
  prefix: '/doctor',
  label: 'Doctor',
  roles: ['doctor'],
  landing: ['notice-board'],
  rewritesOtherAreas: true,
  menu: [clinicDrugbook.menu, syncMenu],
  routes: { ...clinicDrugbook.routes, ...syncRoutes },
};
