import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { commandContract } from '../sync/command-contract';
import { attachCreditPhoto, disposeOfPacks, undoArrival } from './afterwards';
import { receiveDelivery } from './receive';
import { arrivalRow } from './records';

const CLINIC = '/api/v2/clinics/{clinicId}';

export const listArrivals = defineContract({
  name: 'listArrivals',
  summary: 'List the packs of an order that have been accounted for, earliest first',
  method: 'GET',
  path: `${CLINIC}/orders/{orderId}/deliveries`,
  access: { atClinic: 'orders.read' },
  input: z.object({ clinicId: id, orderId: id, ...paging }),
  output: listOf(arrivalRow),
});

export const createDelivery = commandContract(receiveDelivery, {
  name: 'createDelivery',
  summary:
    'Receive packs of an order. Good medicines enter the drugbook, and any other condition opens a credit request',
  method: 'POST',
  path: `${CLINIC}/orders/{orderId}/deliveries`,
});

export const undoDelivery = commandContract(undoArrival, {
  name: 'undoDelivery',
  summary: 'Take back packs that are not in the drugbook, and withdraw their credit request',
  method: 'POST',
  path: `${CLINIC}/arrivals/{arrivalId}/undoing`,
});

export const recordDisposal = commandContract(disposeOfPacks, {
  name: 'recordDisposal',
  summary: 'Record that damaged or warm packs were returned or destroyed',
  method: 'POST',
  path: `${CLINIC}/credit-requests/{creditId}/disposal`,
});

export const addCreditPhoto = commandContract(attachCreditPhoto, {
  name: 'addCreditPhoto',
  summary: 'Attach a photo to a credit request',
  method: 'POST',
  path: `${CLINIC}/credit-requests/{creditId}/photos`,
});
