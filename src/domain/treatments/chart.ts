import * as z from 'zod';
import { type Medicine, medicines } from '../drugbook/public';
import { SITES, treatmentAreas } from '../formulary/public';
import { deriveId, idOf } from '../kernel/ids';
import { formatQuantity } from '../kernel/quantity';
import { invalidField, Refusal } from '../kernel/refusal';
import { patientName, patients } from '../patients/public';
import type { Decider, Reader } from '../sync/command';
import { type Dose, doses, SIDES, type Treatment, type TreatmentEvent, treatmentEvents, treatments } from './records';

// What the chart's commands have in common.

export const CHARTING = { version: 1, capability: 'treatments.chart', reviewWith: 'patients.read' } as const;

/** A dose moves stock, and its warnings tell what is on the chart. */
export const DOSING = { ...CHARTING, reviewWith: ['drugbook.record', 'patients.read'] } as const;

export const onChart = z.object({ treatmentId: idOf('Name the treatment.') });

export const sitePayload = z.object({
  areaId: idOf('Choose the site.'),
  side: z.enum(SIDES).optional(),
  medicineId: idOf('Choose a medicine.'),
});

export function needChart(decider: Decider, treatmentId: string): Treatment {
  const treatment = decider.need(treatments, treatmentId, 'treatmentId');
  if (treatment.status !== 'historical') return treatment;
  throw new Refusal('conflict', 'This treatment came from another system, and can only be added to or cancelled.', {
    code: 'wrong_status',
  });
}

export const partOf = ({ clinic }: Decider, treatment: Treatment) => ({
  organisationId: clinic.organisationId,
  clinicId: clinic.id,
  treatmentId: treatment.id,
});

/** One operation leaves one entry about each subject, so a later word on it replaces an earlier one. */
export function log(decider: Decider, treatment: Treatment, kind: TreatmentEvent['kind'], text: string, subject = '') {
  const { author, savedAt: at } = decider;
  const entry = { id: deriveId(decider.id, 'log', subject), kind, text, at };
  decider.put(treatmentEvents, {
    ...partOf(decider, treatment),
    ...entry,
    authorId: author.id,
    authorName: author.name,
  });
}

export const medicineFields = ({ id, name, unit }: Medicine) => ({ medicineId: id, medicineName: name, unit });

export function siteOf(decider: Decider, { areaId, side, medicineId }: z.output<typeof sitePayload>) {
  const area = decider.need(treatmentAreas, areaId, 'areaId');
  if (area.site && SITES[area.site].paired && !side) throw invalidField('side', 'Choose the side.');
  const medicine = decider.need(medicines, medicineId, 'medicineId');
  return { areaId, areaName: area.name, side: side ?? null, ...medicineFields(medicine) };
}

export const standingDoses = (records: Reader, treatmentId: string) =>
  records.find(doses, 'treatmentId', treatmentId).filter(({ active }) => active);

type Placed = { side: string | null };

/** A dose over both sides, or with no side, meets either. */
export const sidesMeet = (a: Placed, b: Placed) =>
  !a.side || !b.side || a.side === b.side || [a.side, b.side].includes('both');

/** `Cheek, left`. */
export const siteText = ({ areaName, side }: Pick<Dose, 'areaName' | 'side'>) =>
  side ? `${areaName}, ${side === 'both' ? 'both sides' : side}` : areaName;

export const doseText = (dose: Dose) =>
  `${formatQuantity(dose.quantity, dose.unit)} of ${dose.medicineName}${dose.batch ? `, batch ${dose.batch}` : ''} (${siteText(dose)})`;

/** ` for FAMILY, Given`, if the chart is at hand. */
export function forWhom(records: Reader, treatmentId: string | undefined): string {
  const treatment = treatmentId ? records.get(treatments, treatmentId) : undefined;
  const patient = treatment && records.get(patients, treatment.patientId);
  return patient ? ` for ${patientName(patient)}` : '';
}
