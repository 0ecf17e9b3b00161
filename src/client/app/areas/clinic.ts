import { clinicDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const clinic: Area = {
  prefix: '/clinic',
  label: 'Clinic',
  roles: ['clinic', 'subClinic'],
  landing: ['notice-board'],
  menu: [clinicDrugbook.menu, syncMenu],
  routes: { ...clinicDrugbook.routes, ...syncRoutes },
};
