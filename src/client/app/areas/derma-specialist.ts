import { clinicDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const dermaSpecialist: Area = {
  prefix: '/derma-specialist',
  label: 'Derma specialist',
  roles: ['dermaSpecialist'],
  landing: ['shop'],
  menu: [clinicDrugbook.menu, syncMenu],
  routes: { ...clinicDrugbook.routes, ...syncRoutes },
};
