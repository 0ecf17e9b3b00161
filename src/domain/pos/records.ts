import type { Collection } from '../sync/collection';

export const posCollections: Collection[] = [];
