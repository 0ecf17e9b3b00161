import type { ReactNode } from 'react';
import type { Day } from '#domain/kernel/dates';
import type { Patient } from '#domain/patients/public';
import { PatientBanner } from '../patients/public';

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
