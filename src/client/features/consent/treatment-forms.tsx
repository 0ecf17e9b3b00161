import { useState } from 'react';
import { concernsIn } from '#domain/consent/answers';
import { formsOffered, inForce } from '#domain/consent/in-force';
import { consentForms, type SignedForm, signedForms } from '#domain/consent/records';
import { answerText } from '#domain/consent/signed-text';
import { FORM_KINDS, type FormKind, KIND_NAMES } from '#domain/consent/wording';
import { treatmentTypes } from '#domain/formulary/public';
import { ageOn, dayIn, formatDay, type Instant } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { idsOf, type Patient, patientName } from '#domain/patients/public';
import { useCan, useClinic } from '../../app/context';
import { readRow, readRows } from '../../data/local-reads';
import { readNow, useLocal, useMinute } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Badge, Notice } from '../../ui/notice';
import { Loading } from '../../ui/states';
import { SignedDialog } from './signed-view';
import { TakeDialog } from './take-dialogs';

const TAKE: Record<FormKind, string> = {
  questionnaire: 'Take questionnaire',
  consent: 'Take consent',
  photo: 'Ask about photos',
};

/** Patient mode replaces the page, which comes back scrolled to its top. */
const returning = { toPanel: false };

function comeBackTo(panel: HTMLElement | null): void {
  if (panel && returning.toPanel) panel.scrollIntoView({ block: 'center' });
  if (panel) returning.toPanel = false;
}

function Concerns({ signed }: { signed: SignedForm }) {
  const concerns = concernsIn(signed);
  const bdd = concerns.some(({ topic }) => topic === 'bdd');
  return (
    concerns.length > 0 && (
      <Notice
        tone="warning"
        title={bdd ? 'Screened positive for body dysmorphic disorder' : 'Discuss these answers before treating'}
      >
        {concerns.map((asked) => (
          <p key={asked.id}>
            {asked.text} <strong className="font-semibold">{answerText(signed.answers, asked)}</strong>
          </p>
        ))}
      </Notice>
    )
  );
}

interface TreatmentFormsProps {
  patient: Patient;
  treatmentTypeId: string;
  at: Instant;
}

/** Where a patient stands with the forms for a treatment, and the way to take each. */
export default function TreatmentForms({ patient, treatmentTypeId, at }: TreatmentFormsProps) {
  const clinic = useClinic();
  const takes = useCan()('patients.add');
  const [taking, setTaking] = useState<FormKind>();
  const [viewing, setViewing] = useState<SignedForm>();
  const local = useLocal(
    async (tables) => ({
      signed: await readRows(tables, signedForms, ['patientId', ...idsOf(patient)]),
      forms: await readRows(tables, consentForms, ['organisationId', clinic.organisationId, PLATFORM_ID]),
      type: await readRow(tables, treatmentTypes, treatmentTypeId),
      today: dayIn(await readNow(tables), clinic.timeZone),
    }),
    [clinic.id, treatmentTypeId, ...idsOf(patient)],
    useMinute(),
  );
  if (!local) return <Loading />;
  const day = dayIn(at, clinic.timeZone);
  const [best, ...others] = taking ? formsOffered(local.forms, taking, treatmentTypeId) : [];
  const about = {
    patientId: patient.id,
    patientName: patientName(patient),
    dateOfBirth: patient.dateOfBirth,
    email: patient.email,
    isMinor: ageOn(day, patient.dateOfBirth) < 18,
    treatmentTypeId,
    treatmentTypeName: local.type?.name ?? null,
  };
  return (
    <>
      <ul ref={comeBackTo} aria-label="Forms for this treatment" className="card divide-y divide-line px-4">
        {FORM_KINDS.map((kind) => {
          const signed = inForce(local.signed, kind, { treatmentTypeId, clinic, at });
          const available = formsOffered(local.forms, kind, treatmentTypeId).length > 0;
          const needed = !signed && kind !== 'photo';
          const absence = available
            ? needed
              ? 'Needed before treating'
              : 'Photos are for the record only'
            : 'No form is set up. Add one under Consent forms';
          return (
            <li key={kind} className="space-y-2 py-3">
              <div className="flex flex-wrap items-center gap-2">
                <p className="min-w-0 flex-1 basis-56">
                  <span className="font-semibold">{KIND_NAMES[kind]}</span>{' '}
                  <Badge tone={signed ? 'success' : needed ? 'warning' : 'neutral'}>
                    {signed ? 'Signed' : 'Not signed'}
                  </Badge>
                  <span className="block text-muted">
                    {signed
                      ? [formatDay(signed.signedOn), signed.practitionerName, signed.cost].filter(Boolean).join(', ')
                      : absence}
                  </span>
                </p>
                {signed && (
                  <Button
                    look="quiet"
                    aria-label={`View ${KIND_NAMES[kind].toLowerCase()}`}
                    onClick={() => setViewing(signed)}
                  >
                    View
                  </Button>
                )}
                {takes && available && (
                  <Button look={needed ? 'primary' : 'secondary'} onClick={() => setTaking(kind)}>
                    {TAKE[kind]}
                    {signed && ' again'}
                  </Button>
                )}
              </div>
              {signed && <Concerns signed={signed} />}
            </li>
          );
        })}
      </ul>
      {best && (
        <TakeDialog
          forms={[best, ...others]}
          about={about}
          day={day}
          past={day < local.today}
          onHandedOver={() => void (returning.toPanel = true)}
          onClose={() => setTaking(undefined)}
        />
      )}
      {viewing && <SignedDialog signed={viewing} onClose={() => setViewing(undefined)} />}
    </>
  );
}
