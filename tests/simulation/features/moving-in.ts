import { patients } from '#domain/patients/public';
import { TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import type { Generators } from '../scene';

const given = [{ medicineId: MEDICINES.lipFiller.id, quantity: '1' }];

/** In the month before a run begins, and so inside what a device keeps. */
const lately = (chance) => `2027-02-${chance.between(10, 27)}T01:00:00Z`;

export const generators: Generators = {
  async 'moving-in.treatment@1'({ any, chance }) {
    const patient = await any(patients);
    const past = {
      treatmentTypeId: TYPES.booster.id,
      occurredAt: lately(chance),
      injectorName: 'Maren Tull',
      doses: given,
    };
    return patient && { payload: { patientId: patient.id, ...past } };
  },
  async 'moving-in.script@1'({ any, chance }) {
    const patient = await any(patients);
    const script = { prescriberName: 'Dr Ellery', consultedAt: lately(chance), treatments: 2, items: given };
    return patient && { payload: { patientId: patient.id, ...script } };
  },
};
