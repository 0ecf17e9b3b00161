import { PLATFORM_ID } from '#domain/kernel/ids';
import { readPack } from '#domain/scanning/gs1';
import { barcodeId, barcodes as syncedBarcodes, createBarcodeLink, readBarcode } from '#domain/scanning/public';
import { among } from '#server/platform/database/database';
import type { Feature } from '#server/platform/feature';
import { handle } from '#server/platform/http/handler';
import { handleCommand } from '#server/platform/sync/direct';
import { syncedTable } from '#server/platform/sync/registry';
import { barcodes } from './tables';

export { barcodes };

export const scanning: Feature = {
  syncedTables: [syncedTable(syncedBarcodes, barcodes)],
  handlers: [
    handleCommand(createBarcodeLink),
    handle(readBarcode, async ({ code }, { tx, clinic }) => {
      const pack = readPack(code);
      const ids = [clinic.organisationId, PLATFORM_ID].map((owner) => barcodeId(owner, pack.gtin));
      const links = await tx.select().from(barcodes).where(among(barcodes.id, ids));
      const link = links.find(({ organisationId }) => organisationId === clinic.organisationId) ?? links[0];
      return { ...pack, medicineId: link?.medicineId ?? null };
    }),
  ],
};
