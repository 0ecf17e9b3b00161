import { Syringe, UserX } from 'lucide-react';
import { useState } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import type { Patient } from '#domain/patients/public';
import { startTreatment } from '#domain/treatments/starting';
import { LoadingPage } from '../../app/clinic-page';
import { useClinic, usePathTo, useWorkspace } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { Page } from '../../app/page';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { ChoiceField, MoreFields, SelectField, TickField, type Values } from '../../ui/fields';
import { Empty, Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { asOptions, DateAndTime, type Stock, stockScreen, timeOf, useValue } from '../drugbook/public';
import { type Formulary, useFormulary } from '../formulary/public';
import { DialogBanner, FixedBanner, usePatient } from '../patients/public';
import { lastOfKind, readTreatments, type Summary } from './read-chart';
import { TreatmentCard } from './treatment-card';
import { dayText, SiteDoses, whereAndWho } from './treatment-text';

interface Props {
  patient: Patient;
  earlier: Summary[];
  stock: Stock;
  formulary: Formulary;
}

function Fields({ earlier, stock, formulary }: Props) {
  const { user } = useWorkspace();
  const last = lastOfKind(earlier, useValue('treatmentTypeId'));
  return (
    <>
      <ChoiceField inline name="treatmentTypeId" label="Treatment" options={asOptions(formulary.types)} />
      {last && (
        <div className="rounded-xl bg-wash px-4 pt-3 pb-1">
          <p className="font-semibold">Last time: {dayText(last)}</p>
          <p className="text-muted">{whereAndWho(last)}</p>
          <SiteDoses doses={last.doses} />
          <TickField name="repeat" label="Plan the same sites" />
        </div>
      )}
      <MoreFields label="It was charted on paper" names={['date', 'occurredAt', 'injectorId']}>
        <DateAndTime />
        <SelectField
          name="injectorId"
          label="Injector"
          blank="Me"
          options={asOptions(stock.witnesses.filter(({ id }) => id !== user.id))}
        />
      </MoreFields>
    </>
  );
}

function StartDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  const { patient, earlier, stock, formulary } = props;
  const { timeZone } = useClinic();
  const [url, navigate, pathTo] = [useUrlState(), useNavigate(), usePathTo()];

  function toPayload(values: Values) {
    const { treatmentTypeId = '', repeat, injectorId } = values;
    const sites = (repeat && lastOfKind(earlier, treatmentTypeId)?.doses) || [];
    const plan = sites.flatMap(({ areaId, side, medicineId }) =>
      formulary.areas.some(({ id }) => id === areaId) ? { areaId, side: side ?? undefined, medicineId } : [],
    );
    const onPaper = { occurredAt: timeOf(values, stock, timeZone), injectorId: injectorId || undefined };
    return { ...onPaper, patientId: patient.id, treatmentTypeId, bookingId: url.get('bookingId'), plan };
  }

  return (
    <OperationDialog
      title="Start a treatment"
      submitLabel="Start the chart"
      command={startTreatment}
      draft={`start-chart/${patient.id}`}
      defaults={{
        treatmentTypeId: url.get('treatmentTypeId') ?? '',
        repeat: 'yes',
        date: '',
        occurredAt: '',
        injectorId: '',
      }}
      toPayload={toPayload}
      banner={<DialogBanner patient={patient} today={stock.today} />}
      onSaved={(checkinId) =>
        void navigate(pathTo('treatment', { patientId: patient.id, checkinId }), { replace: true })
      }
      onClose={onClose}
    >
      <Fields {...props} />
    </OperationDialog>
  );
}

function Start(props: Props) {
  const { patient, earlier, stock } = props;
  const bookingId = useUrlState().get('bookingId');
  const pathTo = usePathTo();
  const unsigned = earlier.filter(({ status }) => status === 'open');
  // An unsigned chart may be the one that she means, so it is shown first.
  const [starting, setStarting] = useState(unsigned.length === 0);
  const booked = bookingId && earlier.find((one) => one.bookingId === bookingId);
  if (booked) return <Navigate replace to={pathTo('treatment', { patientId: patient.id, checkinId: booked.id })} />;
  const start = (
    <Button look="primary" icon={Syringe} onClick={() => setStarting(true)}>
      Start a new chart
    </Button>
  );
  const shown = unsigned.length > 0 ? unsigned : earlier.slice(0, 3);
  return (
    <Page actions={start}>
      <FixedBanner patient={patient} today={stock.today} />
      <Section
        title={unsigned.length > 0 ? 'Already open for this patient' : 'Last treatments'}
        note={shown.length === 0 && 'None so far.'}
      >
        {shown.map((treatment) => (
          <TreatmentCard key={treatment.id} treatment={treatment} />
        ))}
      </Section>
      {starting && <StartDialog {...props} onClose={() => setStarting(false)} />}
    </Page>
  );
}

export default stockScreen(function StartPage({ stock }) {
  const found = usePatient(useParams().patientId);
  const patient = found?.patient;
  const formulary = useFormulary();
  const earlier = useLocal(async (tables) => (patient ? readTreatments(tables, patient) : []), [patient?.id]);
  if (!found || !formulary || !earlier) return <LoadingPage />;
  if (patient) return <Start {...{ patient, earlier, stock, formulary }} />;
  return (
    <Page>
      <Empty icon={UserX} title="That patient is not on this device">
        She may be archived, or belong to another organisation.
      </Empty>
    </Page>
  );
});
