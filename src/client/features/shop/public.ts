import { lazy } from 'react';
import type { Section } from '../../app/screen';

export const StoreAlerts = lazy(() => import('./alerts'));

export const shopSection: Section = { routes: {} };

export const platformShop: Section = { routes: {} };
