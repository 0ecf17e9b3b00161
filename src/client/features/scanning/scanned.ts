import { PLATFORM_ID } from '#domain/kernel/ids';
import { barcodeId, barcodes, type Pack } from '#domain/scanning/public';
import type { Tables } from '../../data/device-database';
import { readRow } from '../../data/local-reads';

export interface Scanned extends Pack {
  medicineId: string;
}

export interface ScanProps {
  /** Those that an unknown code may be linked to. */
  medicines: readonly { id: string; name: string }[];
  /** It may throw a Refusal, which is shown while the scanner stays open. */
  onScan: (pack: Scanned) => void;
}

export async function linkedMedicine(tables: Tables, organisationId: string, gtin: string) {
  const own = await readRow(tables, barcodes, barcodeId(organisationId, gtin));
  return (own ?? (await readRow(tables, barcodes, barcodeId(PLATFORM_ID, gtin))))?.medicineId;
}
