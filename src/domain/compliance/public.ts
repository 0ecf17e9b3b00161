import type { Declared } from '../sync/command';
import {
  attachEvidence,
  chooseStocktake,
  countForCompliance,
  removeEvidence,
  replyToRequest,
  startCompliance,
} from './commands';
import * as records from './records';
import { confirmEvidence, submitCompliance } from './submission';

export const complianceWork: Declared = {
  commands: [
    startCompliance,
    attachEvidence,
    removeEvidence,
    countForCompliance,
    chooseStocktake,
    replyToRequest,
    submitCompliance,
  ],
  collections: [
    records.cadences,
    records.checklistItems,
    records.compliances,
    records.complianceItems,
    records.evidence,
    records.changeRequests,
    records.complianceEvents,
  ],
  reactions: [confirmEvidence],
};
