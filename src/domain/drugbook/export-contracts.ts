import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { switchValue } from '../api/lists';
import { day } from '../kernel/dates';
import { id } from '../kernel/ids';
import { timeZone } from '../kernel/periods';
import { ENTRIES, monthFields, reading } from './entry-contracts';
import { CLINIC } from './stock-contracts';

const exporting = { ...reading, readsPatients: true } as const;

const scope = {
  clinicId: id,
  /** Repeated, or separated by commas. Left out, it means every medicine. */
  productId: z
    .union([z.string(), z.array(z.string())])
    .transform((given) => [given].flat().flatMap((part) => part.split(',')))
    .pipe(z.array(id).max(200))
    .optional(),
  maskPatients: switchValue.optional(),
};

const range = z.object({ ...scope, startDate: day, endDate: day, timeZone: timeZone.optional() });

export const exportMonthPdf = defineContract({
  ...exporting,
  name: 'exportMonthPdf',
  summary: 'A month of the register as a PDF, by default the current one. It holds every line, whatever `limit` says',
  path: `${ENTRIES}/pdf`,
  input: z.object({ ...scope, ...monthFields }),
  output: new Media('application/pdf'),
});

export const exportRangePdf = defineContract({
  ...exporting,
  name: 'exportRangePdf',
  summary: 'The register between two days, both included, as a PDF',
  path: `${ENTRIES}/export-custom-pdf`,
  input: range,
  output: new Media('application/pdf'),
});

export const exportRangeCsv = defineContract({
  ...exporting,
  name: 'exportRangeCsv',
  summary: 'The register between two days, both included, as CSV',
  path: `${CLINIC}/drugbook/entries.csv`,
  input: range,
  output: new Media('text/csv'),
});
