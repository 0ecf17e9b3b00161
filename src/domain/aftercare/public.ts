import type { Declared } from '../sync/command';

export const aftercareWork: Declared = {};
