import type { Section } from '../../app/screen';

export const ordersSection: Section = { routes: {} };

export const platformOrders: Section = { routes: {} };
