import { CalendarPlus, ClipboardCheck, PenLine } from 'lucide-react';
import { useState } from 'react';
import { addDays, dayIn, formatDay } from '#domain/kernel/dates';
import { Refusal } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { fromDayFirst, toDayFirst } from '#domain/kernel/typed-dates';
import { siteText } from '#domain/treatments/chart';
import { cancelTreatment, OUTCOME_LABELS, recordOutcome, signTreatment } from '#domain/treatments/closing';
import type { Chart } from '#domain/treatments/contracts';
import { currentOf, EDITED_KINDS } from '#domain/treatments/notes';
import { OUTCOMES } from '#domain/treatments/records';
import { useCan, useClinic, useWorkspace } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { ChoiceField, NoteField, TextField, type Values } from '../../ui/fields';
import { Section } from '../../ui/states';
import { BookingDialog } from '../bookings/public';
import { DialogBanner } from '../patients/public';
import type { Charting } from './doses/dose-dialog';
import { stillPlanned } from './doses/plan';
import { readNoteDrafts } from './notes/note-drafts';
import { totalsOf } from './treatment-text';

const OutcomeFields = () => (
  <>
    <ChoiceField
      name="outcome"
      label="Outcome"
      options={OUTCOMES.map((value) => ({ value, label: OUTCOME_LABELS[value] }))}
    />
    <NoteField name="outcomeNote" label="About the outcome" optional />
    <TextField name="nextDueOn" label="Next visit due" inputMode="numeric" optional hint="Such as 27/06/2027" />
  </>
);

function outcomeForm({ chart, formulary, stock }: Charting) {
  const weeks = formulary.types.find(({ id }) => id === chart.treatmentTypeId)?.repeatWeeks;
  const usual =
    weeks && chart.doses.some(({ active }) => active) && addDays(dayIn(chart.occurredAt, chart.timeZone), 7 * weeks);
  const due = chart.outcome ? chart.nextDueOn : usual;
  return {
    defaults: {
      outcome: chart.outcome ?? '',
      outcomeNote: chart.outcomeNote ?? '',
      nextDueOn: due ? toDayFirst(due) : '',
    },
    toPayload: ({ outcome, outcomeNote, nextDueOn = '' }: Values) => ({
      treatmentId: chart.id,
      outcome: outcome || undefined,
      outcomeNote,
      nextDueOn: nextDueOn.trim() ? fromDayFirst(nextDueOn) : undefined,
    }),
    banner: <DialogBanner patient={chart.patient} today={stock.today} />,
  };
}

export function Outcome({ chart, charting }: { chart: Chart; charting?: Charting }) {
  const [open, setOpen] = useState<'outcome' | 'booking'>();
  const onClose = () => setOpen(undefined);
  const { organisationId } = useClinic();
  const mayBook = useCan()('patients.add') && chart.organisationId === organisationId;
  const actions = (
    <>
      {charting && chart.status === 'open' && (
        <Button icon={ClipboardCheck} onClick={() => setOpen('outcome')}>
          Record the outcome
        </Button>
      )}
      {mayBook && (
        <Button icon={CalendarPlus} onClick={() => setOpen('booking')}>
          Book the next visit
        </Button>
      )}
    </>
  );
  return (
    <Section title="Outcome" note={!chart.outcome && 'Not recorded.'} actions={actions}>
      {chart.outcome && (
        <div className="card space-y-1 p-4">
          <p className="font-semibold">{OUTCOME_LABELS[chart.outcome]}</p>
          <p className="whitespace-pre-wrap">{chart.outcomeNote}</p>
          {chart.nextDueOn && <p>Next visit due {formatDay(chart.nextDueOn)}</p>}
        </div>
      )}
      {charting && open === 'outcome' && (
        <OperationDialog
          {...outcomeForm(charting)}
          title="Outcome"
          submitLabel="Save outcome"
          command={recordOutcome}
          draft={`outcome/${chart.id}`}
          onClose={onClose}
        >
          <OutcomeFields />
        </OperationDialog>
      )}
      {open === 'booking' && (
        <BookingDialog
          patientId={chart.patient.id}
          treatmentTypeId={chart.treatmentTypeId}
          day={chart.nextDueOn ?? undefined}
          onClose={onClose}
        />
      )}
    </Section>
  );
}

function SignDialog({ onClose, ...charting }: Charting & { onClose: () => void }) {
  const { chart, context } = charting;
  const { user } = useWorkspace();
  const drafts = useLocal((tables) => readNoteDrafts(tables, user.id, chart.clinicId, chart.id), [user.id, chart.id]);
  const form = outcomeForm(charting);
  const notes = EDITED_KINDS.flatMap((kind) => currentOf(chart.notes, kind));

  function toPayload(values: Values) {
    if (drafts?.length !== 0) throw new Refusal('conflict', 'A note has not been saved. Open Notes to see why.');
    return { ...form.toPayload(values), noteIds: notes.map(({ id }) => id) };
  }

  const missed = stillPlanned(chart).map(siteText);
  const warnings = {
    no_note: !notes.some(({ kind, text }) => kind === 'procedural' && text) && 'There is no procedural note.',
    planned: missed.length > 0 && `Planned, and not charted: ${missed.join('; ')}.`,
    uncharted: context.entries.length > 0 && 'The drugbook has a dose for this patient that is not on the chart.',
  };
  return (
    <OperationDialog
      {...form}
      title="Sign the chart"
      subtitle="After signing, the notes take addenda only."
      submitLabel="Sign"
      command={signTreatment}
      draft={`sign/${chart.id}`}
      toPayload={toPayload}
      warn={() => Object.entries(warnings).flatMap(([code, message]) => (message ? { code, message } : []))}
      onClose={onClose}
    >
      <OutcomeFields />
    </OperationDialog>
  );
}

const CancelDialog = ({ chart, onClose }: { chart: Chart; onClose: () => void }) => (
  <OperationDialog
    title="Cancel this chart?"
    subtitle="For one that was entered by mistake. It leaves the patient’s history."
    submitLabel="Cancel the chart"
    command={cancelTreatment}
    draft={`cancel-chart/${chart.id}`}
    defaults={{ reason: '' }}
    toPayload={({ reason }) => ({ treatmentId: chart.id, reason })}
    onClose={onClose}
  >
    <NoteField name="reason" label="Why" />
  </OperationDialog>
);

export function CancelButton({ chart }: { chart: Chart }) {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Button onClick={() => setOpen(true)}>Cancel this chart</Button>
      {open && <CancelDialog chart={chart} onClose={() => setOpen(false)} />}
    </div>
  );
}

export function Signing(charting: Charting) {
  const { chart } = charting;
  const [signing, setSigning] = useState(false);
  const given = chart.doses.filter(({ active }) => active);
  const photos = chart.photos.filter(({ stage }) => stage !== 'note');
  const summary = [...totalsOf(given), countOf(given.length, 'dose'), countOf(photos.length, 'photo')].join(' · ');
  const actions = (
    <>
      {given.length === 0 && <CancelButton chart={chart} />}
      <Button look="primary" icon={PenLine} onClick={() => setSigning(true)}>
        Sign the chart
      </Button>
    </>
  );
  return (
    <Section title="Sign" note={summary} actions={actions}>
      {signing && <SignDialog {...charting} onClose={() => setSigning(false)} />}
    </Section>
  );
}
