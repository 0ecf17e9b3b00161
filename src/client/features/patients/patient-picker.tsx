import { UserPlus } from 'lucide-react';
import { useId, useState } from 'react';
import type { Day } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { patientName } from '#domain/patients/patient';
import { useCan, useClinic } from '../../app/context';
import { Button } from '../../ui/button';
import { FieldError, useField } from '../../ui/fields';
import { Badge } from '../../ui/notice';
import { NewPatientDialog } from './new-patient-dialog';
import { birthText, PatientBanner } from './patient-banner';
import { usePatient } from './use-patient';
import { usePatientSearch } from './use-patient-search';

const MOST_SHOWN = 5;

/** The banner of the patient chosen in a form's `patientId`, with a way to choose again unless she is `fixed`. */
export function ChosenPatientBanner({ today, fixed }: { today: Day; fixed?: boolean }) {
  const { value, onChange } = useField('patientId');
  const allowed = useCan()('patients.read');
  const found = usePatient(allowed ? value : undefined);
  if (!allowed) return null;
  const absent = value ? found && 'This patient is not on this device.' : 'No patient chosen';
  return (
    <section
      aria-label="Chosen patient"
      className="flex min-h-17 shrink-0 items-center justify-between gap-3 border-b border-line bg-canvas py-2 pr-2 pl-5"
    >
      {found?.patient ? (
        <PatientBanner patient={found.patient} today={today} />
      ) : (
        <p className="text-muted">{absent}</p>
      )}
      {value && !fixed && (
        <Button className="shrink-0" aria-label="Change patient" onClick={() => onChange('')}>
          Change
        </Button>
      )}
    </section>
  );
}

/** With `otherThan` it looks for a second record beside that one, and does not offer to make one. */
export function PatientSearch({ today, otherThan }: { today: Day; otherThan?: string }) {
  const { onChange, error } = useField('patientId');
  const { organisationId } = useClinic();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [adding, setAdding] = useState(false);
  const search = usePatientSearch(organisationId);
  const found = typed.trim() ? search?.(typed) : undefined;
  const matches = found?.exact.concat(found.near).filter((patient) => patient.id !== otherThan);

  return (
    <div className="space-y-1.5">
      <label htmlFor={id} className="block font-medium">
        Patient
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          type="search"
          className="control"
          placeholder="Name, birth date or phone"
          autoComplete="off"
          autoCorrect="off"
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-error`}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        {!otherThan && (
          <Button icon={UserPlus} className="shrink-0" aria-label="New patient" onClick={() => setAdding(true)}>
            New
          </Button>
        )}
      </div>
      <FieldError id={`${id}-error`}>{error}</FieldError>
      {matches && matches.length > 0 && (
        <ul aria-label="Matching patients" className="card divide-y divide-line overflow-hidden">
          {matches.slice(0, MOST_SHOWN).map((patient) => (
            <li key={patient.id}>
              <button
                type="button"
                className="min-h-12 w-full px-3 py-2 text-left -outline-offset-3 hover:bg-wash"
                onClick={() => onChange(patient.id)}
              >
                <span className="font-medium">{patientName(patient)}</span>{' '}
                {found?.near.includes(patient) && <Badge>Similar spelling</Badge>}{' '}
                <span className="block text-muted">{birthText(patient, today)}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <p aria-live="polite" className="text-muted">
        {matches?.length === 0 && `Nobody matches. Check the spelling${otherThan ? '' : ', or add a new patient'}.`}
        {matches &&
          matches.length > MOST_SHOWN &&
          `${countOf(matches.length, 'patient')} match. Type more to narrow the list.`}
      </p>
      {adding && <NewPatientDialog onSaved={onChange} onClose={() => setAdding(false)} />}
    </div>
  );
}

/** Fills a form's `patientId`. Once it has a patient it gives way to their banner. */
export function PatientPicker({ today }: { today: Day }) {
  return useField('patientId').value ? null : <PatientSearch today={today} />;
}
