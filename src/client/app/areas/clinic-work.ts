import { clinicCompliance } from '../../features/compliance/public';
import { fridge } from '../../features/fridge/public';
import { clinicInventory } from '../../features/inventory/public';
import { notifications } from '../../features/notifications/public';
import { stocktake } from '../../features/stocktake/public';
import { offlineWork } from '../../features/sync/public';
import { tablets } from '../../features/tablets/public';
import { today } from '../../features/today/public';
import { joined, type Section } from '../screen';
import { clinicalSetUp, patientCare } from './clinical';
import { supplies } from './store';

/** What every role that works in clinics has, around its own view of the drugbook. */
export const clinicWork = (drugbook: Section) =>
  joined(
    today,
    patientCare,
    drugbook,
    clinicInventory,
    stocktake,
    fridge,
    clinicCompliance,
    supplies,
    clinicalSetUp,
    offlineWork,
    tablets,
    notifications,
  );
