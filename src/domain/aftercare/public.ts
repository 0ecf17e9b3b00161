import type { Declared } from '../sync/command';
import { requestAftercare } from './commands';
import { aftercareRequests, aftercareSettings, aftercareTemplates } from './records';

export const aftercareWork: Declared = {
  commands: [requestAftercare],
  collections: [aftercareTemplates, aftercareSettings, aftercareRequests],
};
