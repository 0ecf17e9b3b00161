import type { Declared } from '../sync/command';

export const complianceWork: Declared = {};
