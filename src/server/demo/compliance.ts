import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';

export async function seedCompliance(_tx: Db, _services: Services, _history: boolean): Promise<void> {}
