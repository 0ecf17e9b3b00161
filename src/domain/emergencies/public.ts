import type { Declared } from '../sync/command';

export const emergenciesWork: Declared = {};
