import { clinicCompliance } from '../../features/compliance/public';
import { clinicDrugbook } from '../../features/drugbook/public';
import { fridge } from '../../features/fridge/public';
import { clinicInventory } from '../../features/inventory/public';
import { notifications } from '../../features/notifications/public';
import { stocktake } from '../../features/stocktake/public';
import { offlineWork } from '../../features/sync/public';
import { tablets } from '../../features/tablets/public';
import { today } from '../../features/today/public';
import { type Area, joined } from '../screen';

export const doctor: Area = {
  prefix: '/doctor',
  label: 'Doctor',
  roles: ['doctor'],
  landing: ['notice-board'],
  rewritesOtherAreas: true,
  ...joined(
    today,
    clinicDrugbook,
    clinicInventory,
    stocktake,
    fridge,
    clinicCompliance,
    offlineWork,
    tablets,
    notifications,
  ),
};
