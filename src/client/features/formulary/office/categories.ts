import type { TreatmentType } from '#domain/formulary/records';

export const CATEGORY_NAMES: Record<TreatmentType['category'], string> = {
  toxin: 'Toxin',
  filler: 'Filler',
  other: 'Other',
};
