import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging, switchValue } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';
import { ENTRIES, reading } from './entry-contracts';
import { CLINIC } from './stock-contracts';

const clinicSummary = z.object({
  id: z.string(),
  _id: z.string(),
  name: z.string(),
  state: z.string(),
  timeZone: z.string(),
  organisationId: z.string(),
  organisationName: z.string(),
  setupPercentage: z.number(),
  entryCount: z.int(),
  lastEntryAt: z.string().nullable(),
  openDiscrepancies: z.int(),
  expiredBatches: z.int(),
});
export type ClinicSummary = z.infer<typeof clinicSummary>;

export const listUserDrugbooks = defineContract({
  name: 'listUserDrugbooks',
  summary: 'List the clinics of an organisation whose drugbook a user keeps. Another user’s needs the Staff permission',
  method: 'GET',
  path: `${ENTRIES}/get-clinics/{userId}/{orgId}`,
  access: { anywhere: 'drugbook.read' },
  input: z.object({ userId: id, orgId: id, ...paging }),
  output: listOf(clinicSummary),
});

export const listDrugbooks = defineContract({
  name: 'listDrugbooks',
  summary: 'List the state of the drugbook at every clinic the caller reads',
  method: 'GET',
  path: '/api/v2/drugbooks',
  access: { anywhere: 'drugbook.read' },
  input: z.object({
    search: optionalText(100).optional(),
    needsAttention: switchValue.optional(),
    sort: z.enum(['name', 'organisationName', 'lastEntryAt', 'openDiscrepancies']).default('name'),
    dir: z.enum(['asc', 'desc']).default('asc'),
    ...paging,
  }),
  output: listOf(clinicSummary),
});

export const listOrganisationsWithEntries = defineContract({
  name: 'listOrganisationsWithEntries',
  summary: 'List the organisations that keep a drugbook, each with its clinics',
  method: 'GET',
  path: '/api/v1/organization/drugbook/fetchOrgWithDrugEntries',
  access: { anywhere: 'drugbook.oversee' },
  input: z.object({ search: optionalText(100).optional(), ...paging }),
  output: listOf(z.object({ id: z.string(), _id: z.string(), name: z.string(), clinics: z.array(clinicSummary) })),
});

const verification = z.object({
  lines: z.int(),
  /** For each medicine whose chain is broken, its first bad line. */
  faults: z.array(
    z.object({ medicineName: z.string(), number: z.int(), lineId: z.string().nullable(), cause: z.string() }),
  ),
});
export type Verification = z.infer<typeof verification>;

export const verifyDrugbook = defineContract({
  ...reading,
  name: 'verifyDrugbook',
  summary: 'Check the hash chain and balances of a clinic’s register',
  path: `${CLINIC}/drugbook/verification`,
  input: z.object({ clinicId: id }),
  output: verification,
});
