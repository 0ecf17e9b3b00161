import type { Collection } from '../sync/collection';

export const shopCollections: Collection[] = [];
