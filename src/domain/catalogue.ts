import { complianceWork } from './compliance/public';
import { drugbookWork } from './drugbook/public';
import { fridgeWork } from './fridge/public';
import { inventoryWork } from './inventory/public';
import { stocktakeWork } from './stocktake/public';
import { holdings } from './holdings';
import { patientsWork } from './patients/public';
import { consentWork } from './consent/public';
import { bookingsWork } from './bookings/public';
import { scriptsWork } from './scripts/public';
import { treatmentsWork } from './treatments/public';
import { aftercareWork } from './aftercare/public';
import { emergenciesWork } from './emergencies/public';
import { dispenseWork } from './dispense/public';
import { recallWork } from './recall/public';
import { movingInWork } from './moving-in/public';
import { cartWork } from './cart/public';
import { deliveriesWork } from './deliveries/public';
import { posWork } from './pos/public';
import { linkBarcode } from './scanning/public';
import type { Catalogue, Declared } from './sync/command';

const declared: Declared[] = [
  patientsWork,
  drugbookWork,
  stocktakeWork,
  fridgeWork,
  { commands: [linkBarcode] },
  inventoryWork,
  complianceWork,
  consentWork,
  bookingsWork,
  scriptsWork,
  treatmentsWork,
  aftercareWork,
  emergenciesWork,
  dispenseWork,
  recallWork,
  movingInWork,
  cartWork,
  deliveriesWork,
  posWork,
];

export const catalogue: Catalogue = {
  ...holdings,
  commands: declared.flatMap(({ commands = [] }) => commands),
  reactions: declared.flatMap(({ reactions = [] }) => reactions),
};
