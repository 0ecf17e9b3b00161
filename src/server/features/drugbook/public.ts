import * as records from '#domain/drugbook/records';
import * as setup from '#domain/drugbook/setup-contracts';
import { createVial, finishVial, progressDiscrepancy, receiveTransfer } from '#domain/drugbook/stock-contracts';
import type { Feature } from '#server/platform/feature';
import { handleCommand } from '#server/platform/sync/direct';
import { syncedTable } from '#server/platform/sync/registry';
import { exporters } from './exports';
import { chainLines } from './hash-chain';
import { oversightReaders } from './oversight';
import { entryReaders } from './read-entries';
import { setupReaders } from './read-setup';
import { stockReaders } from './read-stock';
import * as tables from './tables';
import { verifier } from './verify';
import { entryWriters } from './write-entries';

export { type Extract, readerOf } from './extract';
export { everyPage, registerCsv } from './register-csv';
export { daysOf, registerPdf } from './register-pdf';
export { importOpeningStock } from './import-opening-stock';
export {
  batchKeyIn,
  discrepancies,
  discrepancySteps,
  transfers,
  medicineColumn,
  medicines,
  prescribers,
  registerLines,
  registers,
  stockBatches,
} from './tables';
export { verifyClinic } from './verify';

const commands = [
  progressDiscrepancy,
  receiveTransfer,
  createVial,
  finishVial,
  setup.createCustomMedicine,
  setup.setMedicineStocked,
  setup.createPrescriber,
  setup.setPrescriberOffered,
  setup.changeWitnessRule,
  setup.finishSetup,
];

export const drugbook: Feature = {
  handlers: [
    ...entryReaders,
    ...entryWriters,
    ...stockReaders,
    ...setupReaders,
    ...oversightReaders,
    ...exporters,
    verifier,
    ...commands.map(handleCommand),
  ],
  syncedTables: [
    syncedTable(records.medicines, tables.medicines),
    syncedTable(records.prescribers, tables.prescribers),
    syncedTable(records.drugbookSettings, tables.drugbookSettings),
    syncedTable(records.registers, tables.registers),
    syncedTable(records.stockBatches, tables.stockBatches, { withheld: ['batchKey'] }),
    syncedTable(records.vials, tables.vials),
    syncedTable(records.transfers, tables.transfers),
    syncedTable(records.registerLines, tables.registerLines, {
      appendOnly: true,
      withheld: ['hash'],
      complete: chainLines,
    }),
    syncedTable(records.discrepancies, tables.discrepancies),
    syncedTable(records.discrepancySteps, tables.discrepancySteps, { appendOnly: true }),
  ],
};
