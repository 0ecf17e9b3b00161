import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { day } from '../kernel/dates';
import { id } from '../kernel/ids';
import { commandContract } from '../sync/command-contract';
import { setReceiptDetails, setRetailPrice } from './price-list';
import { priceRow, refundRow, saleLineRow, saleRow } from './records';
import { recordSale, refundSale } from './selling';

const POS = '/api/v2/clinics/{clinicId}/pos';
const reading = { method: 'GET', access: { atClinic: 'pos.sell' } } as const;
const enabledClinics = listOf(z.object({ id: z.string(), _id: z.string(), name: z.string() }));

export const listPosClinics = defineContract({
  name: 'listPosClinics',
  summary: 'List the caller’s clinics in an organisation that have point of sale',
  method: 'GET',
  path: '/api/v1/clinics/get-pos-enabled-clinics/{orgId}',
  access: { anywhere: 'clinic.enter' },
  input: z.object({ orgId: id, ...paging }),
  output: enabledClinics,
});

export const checkPosClinics = defineContract({
  name: 'checkPosClinics',
  summary: 'Say whether one clinic, or any of the caller’s, has point of sale, and list those that do',
  method: 'GET',
  path: '/api/v1/admins/checkPOSEnabledClinics',
  aliases: [{ method: 'GET', path: '/api/v1/clinics/admins/checkPOSEnabledClinics' }],
  access: { anywhere: 'clinic.enter' },
  input: z.object({ clinicId: id.optional(), ...paging }),
  output: enabledClinics.extend({ enabled: z.boolean() }),
});

export const listRetailPrices = defineContract({
  ...reading,
  name: 'listRetailPrices',
  summary: 'List a clinic’s price list. Its prices include GST',
  path: `${POS}/prices`,
  input: z.object({ clinicId: id, ...paging }),
  output: listOf(priceRow),
});

const receipt = z.object({
  sale: saleRow,
  lines: z.array(saleLineRow),
  refunds: z.array(refundRow),
  footer: z.string().nullable(),
});
export type SaleReceipt = z.infer<typeof receipt>;

export const getSale = defineContract({
  ...reading,
  name: 'getSale',
  summary: 'Get a sale, with its items and refunds',
  path: `${POS}/sales/{saleId}`,
  input: z.object({ clinicId: id, saleId: id }),
  output: receipt,
  readsPatients: true,
});

const amount = z.int();

export const getTakings = defineContract({
  ...reading,
  name: 'getTakings',
  summary: 'Get one day’s sales, refunds and totals. The day is the clinic’s, and by default today',
  path: `${POS}/takings`,
  input: z.object({ clinicId: id, day: day.optional() }),
  output: z.object({
    day: z.string(),
    sales: z.array(saleRow),
    refunds: z.array(refundRow),
    totals: z.object({
      soldCents: amount,
      refundedCents: amount,
      netCents: amount,
      gstCents: amount,
      cashCents: amount,
      terminalCents: amount,
      roundingCents: amount,
    }),
  }),
  readsPatients: true,
});

export const saveRetailPrice = commandContract(setRetailPrice, {
  name: 'saveRetailPrice',
  summary: 'Add to the price list, change a price, or take one off',
  method: 'POST',
  path: `${POS}/prices`,
});

export const saveReceiptDetails = commandContract(setReceiptDetails, {
  name: 'saveReceiptDetails',
  summary: 'Set the seller’s name, ABN and footer for receipts from now on',
  method: 'PUT',
  path: `${POS}/receipt-details`,
});

export const createSale = commandContract(recordSale, {
  name: 'createSale',
  summary: 'Record a sale that was paid in cash or at the clinic’s terminal. Its id is `id`',
  method: 'POST',
  path: `${POS}/sales`,
});

export const createSaleRefund = commandContract(refundSale, {
  name: 'createSaleRefund',
  summary: 'Record money given back on a sale',
  method: 'POST',
  path: `${POS}/sales/{saleId}/refunds`,
});
