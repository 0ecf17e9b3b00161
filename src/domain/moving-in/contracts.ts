import * as z from 'zod';
import { defineContract } from '../api/contract';
import { switchValue } from '../api/lists';
import { importResult } from '../kernel/csv-report';
import { CSV_MOST_BYTES } from '../kernel/csv-text';
import { id } from '../kernel/ids';
import { commandContract } from '../sync/command-contract';
import { bringInScript, bringInTreatment } from './commands';

export const IMPORT_KINDS = ['patients', 'scripts', 'treatments', 'bookings'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** Elsewhere several rows make one record, which would be left incomplete if one of them were skipped. */
export const rowsStandAlone = (kind: ImportKind) => kind === 'patients' || kind === 'bookings';

const CLINIC = '/api/v2/clinics/{clinicId}';

export const importList = defineContract({
  name: 'importList',
  summary: 'Import patients, scripts, treatments or bookings from a CSV file. A repeat changes nothing',
  method: 'POST',
  path: `${CLINIC}/imports/{kind}`,
  access: { anywhere: 'patients.manage' },
  input: z.object({
    clinicId: id,
    kind: z.enum(IMPORT_KINDS),
    dryRun: switchValue.default(false),
    /** For patients and bookings. Without it, one bad row stops the import. */
    skipBadRows: switchValue.default(false),
  }),
  files: { field: 'file', most: 1, largest: CSV_MOST_BYTES },
  output: importResult,
});

export const createPastTreatment = commandContract(bringInTreatment, {
  name: 'createPastTreatment',
  summary: 'Record a treatment from another system. It shows in history and recall, and moves no stock',
  method: 'POST',
  path: `${CLINIC}/past-treatments`,
});

export const createImportedScript = commandContract(bringInScript, {
  name: 'createImportedScript',
  summary: 'Record a current script from another system. It covers doses, and accrues no fee',
  method: 'POST',
  path: `${CLINIC}/imported-scripts`,
});
