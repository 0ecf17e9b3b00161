import { drugbookCollections, drugbookCommands } from './drugbook/public';
import { featureFlags } from './flags/public';
import { clinics, colleagues } from './network/public';
import { addPatient, notePatientOpened, patients } from './patients/public';
import type { Catalogue } from './sync/command';

/** A feature joins the sync engine here. List a collection after those that its rows refer to. */
export const catalogue: Catalogue = {
  deviceVersion: 1,
  commands: [addPatient, notePatientOpened, ...drugbookCommands],
  collections: [clinics, colleagues, featureFlags, patients, ...drugbookCollections],
};
