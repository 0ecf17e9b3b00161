import type { Collection } from '../sync/collection';

export const cartCollections: Collection[] = [];
