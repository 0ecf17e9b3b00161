import type { Declared } from '../sync/command';

export const scriptsWork: Declared = {};
