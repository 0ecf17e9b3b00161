import type { Screen, Section } from '../../app/screen';

export const notifications: Section = { routes: {} };
export const notificationPublicPages: Record<string, Screen> = {};
