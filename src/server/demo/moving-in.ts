import { eq } from 'drizzle-orm';
import { DAY, shift } from '#domain/kernel/dates';
import { bringInScript, bringInTreatment } from '#domain/moving-in/commands';
import { patients } from '#server/features/patients/public';
import { applyEvents, type Seed } from './apply-events';
import { areaId, TYPES } from './formulary';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, demoId } from './network';

/** One patient who came over from another clinic's system, with her last treatment and what is left of her script. */
export const seedMovingIn: Seed = async (tx, services) => {
  const [patient] = await tx.select().from(patients).where(eq(patients.givenName, 'Оксана'));
  if (!patient) return;
  const then = shift(services.now(), -110 * DAY);
  const common = { clinic: CLINICS.surryHills, by: ACCOUNTS.orgowner, at: shift(services.now(), -39 * DAY) };
  const given = { medicineId: MEDICINES.aurelox.id, areaId: areaId('glabella'), quantity: '20' };
  const treatment = {
    treatmentTypeId: TYPES.antiWrinkle.id,
    occurredAt: then,
    injectorName: 'Maren Tull',
    doses: [{ ...given, batch: 'AX5B07' }],
  };
  const script = {
    prescriberName: 'Dr Cormac Ellery',
    reference: 'S-1187',
    consultedAt: then,
    treatments: 1,
    items: [given],
  };
  await applyEvents(tx, services, [
    {
      ...common,
      id: demoId('moving in', 'treatment'),
      command: bringInTreatment,
      payload: { ...treatment, patientId: patient.id },
    },
    {
      ...common,
      id: demoId('moving in', 'script'),
      command: bringInScript,
      payload: { ...script, patientId: patient.id },
    },
  ]);
};
