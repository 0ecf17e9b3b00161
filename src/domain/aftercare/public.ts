import type { Declared } from '../sync/command';
import { requestAftercare } from './commands';

export const aftercareWork: Declared = {
  commands: [requestAftercare],
};
