import { clinicDrugbook } from '../../features/drugbook/public';
import { syncMenu, syncRoutes } from '../../features/sync/public';
import type { Area } from '../screen';

export const doctorClinic: Area = {
  prefix: '/doctor-clinic',
  label: 'Doctor clinic',
  roles: ['doctorClinic'],
  landing: ['shop'],
  menu: [clinicDrugbook.menu, syncMenu],
  routes: { ...clinicDrugbook.routes, ...syncRoutes },
};
