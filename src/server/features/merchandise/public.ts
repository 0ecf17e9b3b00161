import { choicesHandler } from '#server/features/store/public';
import type { Feature } from '#server/platform/feature';

export const merchandiseFeature: Feature = { handlers: [choicesHandler], syncedTables: [] };
