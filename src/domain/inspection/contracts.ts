import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { switchValue } from '../api/lists';
import { day } from '../kernel/dates';
import { id } from '../kernel/ids';

export const exportInspectionPack = defineContract({
  name: 'exportInspectionPack',
  summary: 'What an inspector asks for, for a clinic between two days, as a ZIP of PDFs and CSVs',
  method: 'GET',
  path: '/api/v2/clinics/{clinicId}/inspection-pack',
  access: { atClinic: 'drugbook.read' },
  readsPatients: true,
  input: z.object({
    clinicId: id,
    startDate: day,
    endDate: day,
    /** Shows patients by their initials, and leaves out the copies of scripts. */
    maskPatients: switchValue.optional(),
  }),
  output: new Media('application/zip'),
});
