import { correctEntry } from './corrections';
import { administerDose, discardStock, receiveStock, recordOpening, reportLoss, returnStock } from './movements';
import * as records from './records';
import { reviewDiscrepancy } from './review-discrepancy';
import {
  addCustomMedicine,
  addPrescriber,
  completeSetup,
  offerPrescriber,
  setWitnessRule,
  stockMedicine,
} from './setup';
import { confirmTransfer, sendTransfer } from './transfers';

export const drugbookCommands = [
  recordOpening,
  receiveStock,
  administerDose,
  discardStock,
  returnStock,
  reportLoss,
  sendTransfer,
  confirmTransfer,
  correctEntry,
  reviewDiscrepancy,
  stockMedicine,
  addCustomMedicine,
  addPrescriber,
  offerPrescriber,
  setWitnessRule,
  completeSetup,
];

export const drugbookCollections = [
  records.medicines,
  records.prescribers,
  records.drugbookSettings,
  records.registers,
  records.stockBatches,
  records.transfers,
  records.registerLines,
  records.discrepancies,
  records.discrepancySteps,
];
