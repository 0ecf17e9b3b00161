import { ageOn, type Day, formatDay } from '#domain/kernel/dates';
import { type Patient, patientName } from '#domain/patients/patient';
import { Badge } from '../../ui/notice';

type Bannered = Pick<Patient, 'givenName' | 'familyName' | 'dateOfBirth' | 'allergyStatus' | 'allergies'>;

export const birthText = (patient: Bannered, today: Day) =>
  `${formatDay(patient.dateOfBirth)} (${ageOn(today, patient.dateOfBirth)} years)`;

export function AllergyStatus({ patient }: { patient: Pick<Patient, 'allergyStatus' | 'allergies'> }) {
  if (patient.allergyStatus === 'recorded') return <Badge tone="danger">Allergies: {patient.allergies}</Badge>;
  return patient.allergyStatus === 'none-known' ? (
    <Badge tone="success">No known allergies</Badge>
  ) : (
    <Badge tone="warning">Allergies not asked</Badge>
  );
}

export function PatientBanner({ patient, today }: { patient: Bannered; today: Day }) {
  return (
    <div className="flex min-w-0 flex-wrap items-center gap-x-4 gap-y-1">
      <strong className="min-w-0 text-lg font-semibold">{patientName(patient)}</strong>
      <span>Born {birthText(patient, today)}</span>
      <AllergyStatus patient={patient} />
    </div>
  );
}
