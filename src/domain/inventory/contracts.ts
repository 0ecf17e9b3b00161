import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { quantity } from '../kernel/quantity';
import { optionalText } from '../kernel/text';
import { commandContract } from '../sync/command-contract';
import { closeRequest, requestStock, setReorderLevel } from './commands';
import { decideRequest } from './decision';
import { CONCERNS } from './position';
import { REQUEST_STATUSES, requestLine, requestRow } from './records';

const CLINIC = '/api/v2/clinics/{clinicId}';
const REQUESTS = '/api/v2/inventory-requests';
const reading = { method: 'GET', access: { anywhere: 'drugbook.read' } } as const;

export const stockFilter = z.object({
  clinicId: id.optional(),
  search: optionalText(100).optional(),
  show: z.enum(CONCERNS).optional(),
  sort: z.enum(['clinicName', 'medicineName', 'nextExpiry']).default('clinicName'),
  dir: z.enum(['asc', 'desc']).default('asc'),
});

const stockItem = z.object({
  id: z.string(),
  clinicId: z.string(),
  clinicName: z.string(),
  organisationName: z.string(),
  medicineId: z.string(),
  medicineName: z.string(),
  unit: z.string(),
  onHand: quantity,
  /** What is on hand, less what has expired or is in quarantine. */
  usable: quantity,
  level: quantity.nullable(),
  orderQuantity: quantity.nullable(),
  nextExpiry: z.string().nullable(),
  concerns: z.array(z.enum(CONCERNS)),
  batches: z.array(
    z.object({
      id: z.string(),
      batch: z.string().nullable(),
      expiry: z.string().nullable(),
      balance: quantity,
      quarantined: z.boolean(),
    }),
  ),
});
export type StockItem = z.infer<typeof stockItem>;

export const listInventory = defineContract({
  ...reading,
  name: 'listInventory',
  summary: 'List stock on hand by clinic, medicine and batch, at every clinic the caller reads',
  path: '/api/v2/inventory',
  input: stockFilter.extend(paging),
  output: listOf(stockItem),
});

export const exportInventory = defineContract({
  ...reading,
  name: 'exportInventory',
  summary: 'Download the same list as CSV, with a row for each batch',
  path: '/api/v2/inventory/csv',
  input: stockFilter,
  output: new Media('text/csv'),
});

export const saveReorderLevel = commandContract(setReorderLevel, {
  name: 'saveReorderLevel',
  summary: 'Set a medicine’s reorder level, or clear it with null',
  method: 'PUT',
  path: `${CLINIC}/reorder-levels/{medicineId}`,
});

export const createInventoryRequest = commandContract(requestStock, {
  name: 'createInventoryRequest',
  summary: 'Ask the clinic’s managers for more stock. The request takes the `id` sent',
  method: 'POST',
  path: `${CLINIC}/inventory-requests`,
});

export const decideInventoryRequest = commandContract(decideRequest, {
  name: 'decideInventoryRequest',
  summary: 'Approve a request, or decline it with a note',
  method: 'POST',
  path: `${CLINIC}/inventory-requests/{requestId}/decision`,
});

export const closeInventoryRequest = commandContract(closeRequest, {
  name: 'closeInventoryRequest',
  summary: 'Cancel a request, or mark an approved one received. Neither moves stock',
  method: 'POST',
  path: `${CLINIC}/inventory-requests/{requestId}/closure`,
});

const requestInFull = requestRow.extend({ clinicName: z.string(), timeZone: z.string(), lines: z.array(requestLine) });
export type RequestInFull = z.infer<typeof requestInFull>;

export const listInventoryRequests = defineContract({
  ...reading,
  name: 'listInventoryRequests',
  summary: 'List requests for stock at every clinic the caller reads, latest first',
  path: REQUESTS,
  input: z.object({ clinicId: id.optional(), status: z.enum(REQUEST_STATUSES).optional(), ...paging }),
  output: listOf(requestInFull),
});

export const getInventoryRequest = defineContract({
  ...reading,
  name: 'getInventoryRequest',
  summary: 'Get one request for stock',
  path: `${REQUESTS}/{requestId}`,
  input: z.object({ requestId: id }),
  output: requestInFull,
});

const token = optionalText(200);

export const openRequestLink = defineContract({
  name: 'openRequestLink',
  summary: 'Read a request with the token from an approver’s email. This decides nothing',
  method: 'GET',
  path: `${REQUESTS}/{requestId}/link`,
  access: 'public',
  input: z.object({ requestId: id, token }),
  output: requestInFull.extend({ approverName: z.string() }),
});

export const decideByRequestLink = defineContract({
  name: 'decideByRequestLink',
  summary: 'Approve or decline a request, once, as the approver whose token this is',
  method: 'POST',
  path: `${REQUESTS}/{requestId}/link/decision`,
  access: 'public',
  input: decideRequest.payload.extend({ token }),
  output: requestInFull,
});
