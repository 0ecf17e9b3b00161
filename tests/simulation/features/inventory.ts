import type { Generators } from '../scene';

export const generators: Generators = {};
