import type { Section } from '../../app/screen';

export { type Formulary, useFormulary } from './read-formulary';

export const formularySection: Section = { routes: {} };
