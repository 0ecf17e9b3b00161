import type { Medicine } from '#domain/drugbook/records';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { demoId } from './network';

const medicine = (
  name: string,
  ingredient: string,
  form: string,
  strength: string,
  unit: Medicine['unit'],
  usualMaxDose: string,
  schedule: Medicine['schedule'] = 'S4',
): Medicine => {
  const brand = name.split(' ')[0] ?? name;
  return {
    id: demoId('medicine', name),
    organisationId: PLATFORM_ID,
    name,
    brand,
    ingredient,
    form,
    strength,
    schedule,
    unit,
    usualMaxDose,
  };
};

const TOXIN = ['Botulinum toxin type A', 'Powder for injection'] as const;
const FILLER = ['Hyaluronic acid with lidocaine', 'Gel for injection'] as const;

export const MEDICINES = {
  aurelox: medicine('Aurelox 100', ...TOXIN, '100 units per vial', 'units', '100'),
  calmyra: medicine('Calmyra 300', ...TOXIN, '300 units per vial', 'units', '300'),
  lipFiller: medicine('Dewline Lips', ...FILLER, '20 mg/mL', 'mL', '2'),
  cheekFiller: medicine('Dewline Contour', ...FILLER, '25 mg/mL', 'mL', '4'),
  dissolver: medicine('Hyalease', 'Hyaluronidase', 'Powder for injection', '1,500 units per ampoule', 'units', '1500'),
  anaesthetic: medicine('Lignovale 2%', 'Lidocaine', 'Solution for injection', '20 mg/mL', 'mL', '10'),
  booster: medicine('Silkara Boost', 'Hyaluronic acid', 'Gel for injection', '12 mg/mL', 'mL', '4'),
  opioid: medicine('Veloxane', 'Fentanyl', 'Solution for injection', '100 micrograms in 2 mL', 'ampoules', '1', 'S8'),
};
