import type { Screen, Section } from '../../app/screen';

export const clinicInventory: Section = { routes: {} };
export const platformInventory: Section = { routes: {} };
export const inventoryPublicPages: Record<string, Screen> = {};
