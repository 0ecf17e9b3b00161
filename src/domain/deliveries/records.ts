import type { Collection } from '../sync/collection';

export const deliveriesCollections: Collection[] = [];
