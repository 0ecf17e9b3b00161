import type { Declared } from '../sync/command';
import {
  attachEvidence,
  chooseStocktake,
  countForCompliance,
  removeEvidence,
  replyToRequest,
  startCompliance,
} from './commands';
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

  reactions: [confirmEvidence],
};
