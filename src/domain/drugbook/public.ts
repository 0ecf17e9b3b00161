import type { Declared } from '../sync/command';
import { correctEntry } from './corrections';
import { administerDose, discardStock, receiveStock, recordOpening, reportLoss, returnStock } from './movements';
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
import { closeVial, mixVial } from './vials';

export { EMERGENCY_FLAG, markNewLine, postEmergencyLine } from './emergency-line';
export { warningsOf } from './line-text';
export { correctEntry, replacementId } from './corrections';
export { administerDose, describeStock } from './movements';
export { needsWitness, requiredWitnessOf, timeOf } from './entry-rules';
export { byExpiry, EXPIRING_WITHIN_DAYS, expiryState } from './expiry';
export { batchOf, isArrival, ownedBy, postLine } from './post-line';
export {
  batchKeyOf,
  lineRow,
  type Medicine,
  medicineRow,
  medicines,
  SCHEDULES,
  prescribers,
  UNITS,
  type RegisterLine,
  registerLines,
  type StockBatch,
  stockBatches,
  stockBatchId,
  type Vial,
  vials,
} from './records';
export { medicineFields } from './setup';
export { unitNamed } from './stock-list-words';
export { contentOf } from './vial-contents';
export { acceptVialCount } from './vials';

export const drugbookWork: Declared = {
  commands: [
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
    mixVial,
    closeVial,
  ],
};
