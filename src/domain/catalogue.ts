import { complianceWork } from './compliance/public';
import { drugbookWork } from './drugbook/public';
import { filesWork } from './files/public';
import { fridgeWork } from './fridge/public';
import { inventoryWork } from './inventory/public';
import { stocktakeWork } from './stocktake/public';
import { featureFlags } from './flags/public';
import { clinics, colleagues } from './network/public';
import { patientsWork } from './patients/public';
import { formularyWork } from './formulary/public';
import { consentWork } from './consent/public';
import { bookingsWork } from './bookings/public';
import { scriptsWork } from './scripts/public';
import { treatmentsWork } from './treatments/public';
import { aftercareWork } from './aftercare/public';
import { emergenciesWork } from './emergencies/public';
import { dispenseWork } from './dispense/public';
import { recallWork } from './recall/public';
import { movingInWork } from './moving-in/public';
import { barcodes, linkBarcode } from './scanning/public';
import type { Catalogue, Declared } from './sync/command';

/** A feature joins the sync engine here, after those that its rows refer to. */
const declared: Declared[] = [
  { collections: [clinics, colleagues, featureFlags] },
  filesWork,
  patientsWork,
  drugbookWork,
  stocktakeWork,
  fridgeWork,
  { commands: [linkBarcode], collections: [barcodes] },
  inventoryWork,
  complianceWork,
  formularyWork,
  consentWork,
  bookingsWork,
  scriptsWork,
  treatmentsWork,
  aftercareWork,
  emergenciesWork,
  dispenseWork,
  recallWork,
  movingInWork,
];

export const catalogue: Catalogue = {
  deviceVersion: 3,
  commands: declared.flatMap(({ commands = [] }) => commands),
  collections: declared.flatMap(({ collections = [] }) => collections),
  reactions: declared.flatMap(({ reactions = [] }) => reactions),
};
