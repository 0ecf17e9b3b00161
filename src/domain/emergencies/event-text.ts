import { formatQuantity } from '../kernel/quantity';
import type { AdverseEntry, AdverseEvent, EmergencyDose } from './records';

export const KIND_LABELS: Record<AdverseEvent['kind'], string> = {
  'vascular-occlusion': 'Vascular occlusion',
  anaphylaxis: 'Anaphylaxis',
  'visual-change': 'Change in vision',
  'allergic-reaction': 'Other allergic reaction',
  faint: 'Faint',
  infection: 'Infection',
  nodule: 'Nodule or lump',
  ptosis: 'Drooping brow or eyelid',
  other: 'Other event',
};

export const SEVERITY_LABELS: Record<AdverseEvent['severity'], string> = {
  mild: 'Mild',
  moderate: 'Moderate',
  severe: 'Severe',
};

export const ENTRY_LABELS: Record<AdverseEntry['kind'], string> = {
  observation: 'Observation',
  photo: 'Photo',
  'follow-up': 'Follow-up',
  closing: 'Closed',
};

export const signsText = ({ pulse, systolic, diastolic, oxygen }: AdverseEntry) =>
  [
    pulse !== null && `Pulse ${pulse}`,
    (systolic ?? diastolic) !== null && `Blood pressure ${systolic ?? '?'}/${diastolic ?? '?'}`,
    oxygen !== null && `Oxygen ${oxygen}%`,
  ]
    .filter(Boolean)
    .join(' · ');

export const givenText = (dose: Pick<EmergencyDose, 'quantity' | 'unit' | 'medicineName' | 'batch'>) =>
  `${formatQuantity(dose.quantity, dose.unit)} of ${dose.medicineName}, ${dose.batch ? `batch ${dose.batch}` : 'no batch'}`;

export const suspectText = ({ medicineName, batch }: AdverseEvent) =>
  medicineName && (batch ? `${medicineName}, batch ${batch}` : medicineName);
