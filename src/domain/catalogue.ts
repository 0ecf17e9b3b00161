import { complianceWork } from './compliance/public';
import { drugbookWork } from './drugbook/public';
import { filesWork } from './files/public';
import { fridgeWork } from './fridge/public';
import { inventoryWork } from './inventory/public';
import { stocktakeWork } from './stocktake/public';
import { featureFlags } from './flags/public';
import { clinics, colleagues } from './network/public';
import { addPatient, notePatientOpened, patients } from './patients/public';
import { barcodes, linkBarcode } from './scanning/public';
import type { Catalogue, Declared } from './sync/command';

/** A feature joins the sync engine here, after those that its rows refer to. */
const declared: Declared[] = [
  { collections: [clinics, colleagues, featureFlags] },
  filesWork,
  { commands: [addPatient, notePatientOpened], collections: [patients] },
  drugbookWork,
  stocktakeWork,
  fridgeWork,
  { commands: [linkBarcode], collections: [barcodes] },
  inventoryWork,
  complianceWork,
];

export const catalogue: Catalogue = {
  deviceVersion: 2,
  commands: declared.flatMap(({ commands = [] }) => commands),
  collections: declared.flatMap(({ collections = [] }) => collections),
  reactions: declared.flatMap(({ reactions = [] }) => reactions),
};
