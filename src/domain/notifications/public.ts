import type { Declared } from '../sync/command';

export const notificationsWork: Declared = {};
