import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';

export async function seedNotifications(_tx: Db, _services: Services, _history: boolean): Promise<void> {}
