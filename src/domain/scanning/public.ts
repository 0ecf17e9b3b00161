import * as z from 'zod';
import { defineContract } from '../api/contract';
import { medicines } from '../drugbook/public';
import { deriveId, id, idOf } from '../kernel/ids';
import { defineCommand } from '../sync/command';
import { commandContract } from '../sync/command-contract';
import { hasCheckDigit } from './gs1';
import { barcodes } from './records';

export { type Pack, readPack } from './gs1';
export { barcodes };

export const barcodeId = (organisationId: string, gtin: string) => deriveId('barcode', organisationId, gtin);

export const linkBarcode = defineCommand({
  name: 'scanning.link',
  version: 1,
  title: 'Barcode linked',
  capability: 'drugbook.record',
  reviewWith: 'drugbook.record',
  payload: z.object({
    gtin: z
      .string()
      .refine(
        (digits) => digits.length === 14 && hasCheckDigit(digits),
        'Must be 14 digits, ending in their check digit.',
      ),
    medicineId: idOf('Choose a medicine.'),
  }),
  describe: ({ gtin, medicineId }, records) =>
    `Linked barcode ${gtin} to ${records.get(medicines, medicineId)?.name ?? 'a medicine'}`,
  decide({ gtin, medicineId }, decider) {
    const { organisationId } = decider.clinic;
    const link = {
      id: barcodeId(organisationId, gtin),
      organisationId,
      gtin,
      medicineId: decider.need(medicines, medicineId, 'medicineId').id,
    };
    const before = decider.get(barcodes, link.id);
    if (before && before.medicineId !== medicineId) {
      decider.flag(
        'barcode_moved',
        `This barcode was linked to ${decider.get(medicines, before.medicineId)?.name ?? 'another medicine'}.`,
      );
    }
    decider.put(barcodes, link);
  },
});

export const readBarcode = defineContract({
  name: 'readBarcode',
  summary: 'Read a scanned code, and say which medicine it is linked to, if any',
  method: 'GET',
  path: '/api/v2/clinics/{clinicId}/barcodes',
  access: { atClinic: 'drugbook.read' },
  input: z.object({ clinicId: id, code: z.string({ error: 'Give the scanned code.' }) }),
  output: z.object({
    gtin: z.string(),
    batch: z.string().optional(),
    expiry: z.string().optional(),
    serial: z.string().optional(),
    medicineId: z.string().nullable(),
  }),
});

export const createBarcodeLink = commandContract(linkBarcode, {
  name: 'createBarcodeLink',
  summary: 'Link a barcode to a medicine, for the whole organisation',
  method: 'POST',
  path: '/api/v2/clinics/{clinicId}/barcodes',
});
