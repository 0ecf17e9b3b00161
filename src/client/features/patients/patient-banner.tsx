import type { ReactNode } from 'react';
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

/** Stays in view under the shell's header. */
export const FixedBanner = ({ patient, today, children }: { patient: Patient; today: Day; children?: ReactNode }) => (
  <section
    aria-label="Patient"
    className="card sticky top-17 z-10 flex items-center justify-between gap-3 py-2 pr-2 pl-4 shadow-sm"
  >
    <PatientBanner patient={patient} today={today} />
    {children}
  </section>
);

export const DialogBanner = (props: { patient: Patient; today: Day }) => (
  <div className="shrink-0 border-b border-line bg-canvas px-5 py-3">
    <PatientBanner {...props} />
  </div>
);
