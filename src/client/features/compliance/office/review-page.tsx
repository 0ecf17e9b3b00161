import { CalendarClock, Check, MessageSquarePlus, Undo2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormProvider, useForm, useFormContext, useWatch } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { askForChanges, type Details, getPreviousCompliance } from '#domain/compliance/contracts';
import { formatPeriod } from '#domain/compliance/periods';
import type { Compliance } from '#domain/compliance/records';
import { isDecided, mayBecome } from '#domain/compliance/status';
import { formatInstant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { usePathTo } from '../../../app/context';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button, ButtonLink } from '../../../ui/button';
import { MoreFields, NoteField, type Values } from '../../../ui/fields';
import { submitForm } from '../../../ui/form-dialog';
import { ErrorSummary } from '../../../ui/form-errors';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { Section } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { History } from '../history';
import { RequestText } from '../request-text';
import { StatusBadge } from '../status-badge';
import { FridgeSummary, ItemFiles, type Pair, SideBySide, StocktakeSummary } from './comparison';
import { DetailsPage } from './details-page';
import { type ReviewAction, ReviewDialog } from './review-dialogs';

/** The form has a field for each item, named by its id, and this one. */
const STOCKTAKE = 'stocktake';

interface Props {
  details: Details;
  record: Compliance;
}

function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="card space-y-3 p-4">
      <div>
        <h2 className="text-lg font-semibold">{title}</h2>
        {note && <p className="text-muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}

function Changes({ field, subject, details, record }: Props & { field: string; subject: string }) {
  const asked = details.changeRequests.filter(({ checklistItemId }) => (checklistItemId ?? STOCKTAKE) === field);
  return (
    <>
      {asked.map((request) => (
        <Notice
          key={request.id}
          tone={request.closedAt ? 'neutral' : 'warning'}
          title={request.closedAt ? 'Asked for earlier' : 'Change requested'}
        >
          <RequestText request={request} />
        </Notice>
      ))}
      {mayBecome(record, 'changes-requested') && (
        <MoreFields label="Ask for a change" names={[field]}>
          <NoteField name={field} label={`What must change: ${subject}`} />
        </MoreFields>
      )}
    </>
  );
}

const changesIn = (values: Partial<Values>) =>
  Object.entries(values).flatMap(([field, message = '']) =>
    message.trim() ? { checklistItemId: field === STOCKTAKE ? null : field, message } : [],
  );

function Decision({ details, record, onAct }: Props & { onAct: (action: ReviewAction) => void }) {
  const form = useFormContext<Values>();
  const changes = changesIn(useWatch<Values>());
  const ask = useApiAction(askForChanges);
  const [id, setId] = useState(() => newId());

  async function send(): Promise<void> {
    await ask.mutateAsync({ id, complianceId: record.id, changes });
    announce({ tone: 'success', title: 'Changes requested', detail: details.clinicName });
    form.reset();
    setId(newId());
  }

  if (isDecided(record) || (record.status === 'in-progress' && !details.overdue)) return null;
  return (
    <section
      aria-label="Decision"
      className="card sticky bottom-18 z-10 flex flex-wrap items-center justify-end gap-2 p-3 shadow-lg lg:bottom-3"
    >
      <p className="min-w-0 flex-1 pl-1 max-sm:hidden">
        <span className="font-semibold">{details.clinicName}</span> <StatusBadge {...details} />
      </p>
      <Button icon={X} onClick={() => onAct('rejected')}>
        Reject
      </Button>
      {changes.length > 0 ? (
        <Button look="primary" icon={Undo2} disabled={ask.isPending} onClick={() => void submitForm(form, send)}>
          Send back with {countOf(changes.length, 'change')}
        </Button>
      ) : (
        <Button look="primary" icon={Check} disabled={!mayBecome(record, 'approved')} onClick={() => onAct('approved')}>
          Approve
        </Button>
      )}
    </section>
  );
}

function Overview({ details, record }: Props) {
  const { clinicId, period, timeZone, missing, items } = details;
  const pathTo = usePathTo();
  const unconfirmed = items.flatMap(({ files }) => files).filter(({ confirmed }) => !confirmed).length;
  const reschedule = !isDecided(record) && (
    <ButtonLink icon={CalendarClock} to={pathTo('compliance-reschedule', { clinicId, period })}>
      {record.reviewAt ? 'Reschedule' : 'Book a time'}
    </ButtonLink>
  );
  const submitted = record.submittedAt
    ? `Submitted by ${record.submittedByName} on ${formatInstant(record.submittedAt, timeZone)}`
    : 'Not submitted yet';
  return (
    <>
      <Notice title={submitted} actions={reschedule}>
        {record.reviewAt
          ? `The review is booked for ${formatInstant(record.reviewAt, timeZone)} (the clinic’s time), with ${record.reviewerName}.`
          : 'No review time is booked.'}
      </Notice>
      {record.status === 'incomplete' && (
        <Notice tone="warning" title={`${countOf(unconfirmed, 'file has', 'files have')} not arrived`}>
          It can be approved once the clinic’s devices have sent them.
        </Notice>
      )}
      {missing.length > 0 && (
        <Notice tone="warning" title="The clinic still has to add">
          <ul>
            {missing.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

function Review({ record, ...pair }: Props & Pair) {
  const { details, previous } = pair;
  const fields = [...details.items.map(({ checklistItemId }) => checklistItemId), STOCKTAKE];
  const form = useForm<Values>({ defaultValues: Object.fromEntries(fields.map((field) => [field, ''])) });
  const [action, setAction] = useState<ReviewAction>();
  const about = { details, record };
  const noteButton = (
    <Button icon={MessageSquarePlus} onClick={() => setAction('note')}>
      Add a note
    </Button>
  );
  return (
    <FormProvider {...form}>
      <ErrorSummary title="The changes were not sent" />
      <Overview {...about} />
      {details.items.map(({ id, name, guidance, checklistItemId }) => (
        <Part key={id} title={name} note={guidance}>
          <SideBySide {...pair} show={(of) => <ItemFiles of={of} checklistItemId={checklistItemId} {...pair} />} />
          <Changes field={checklistItemId} subject={name} {...about} />
        </Part>
      ))}
      <Part title="Stocktake">
        <SideBySide {...pair} show={(of) => <StocktakeSummary of={of} />} />
        <Changes field={STOCKTAKE} subject="Stocktake" {...about} />
      </Part>
      {(details.fridge ?? previous?.fridge) && (
        <Part title="Fridge log">
          <SideBySide {...pair} show={(of) => <FridgeSummary of={of} />} />
        </Part>
      )}
      <Section title="Notes and history" actions={noteButton}>
        <SideBySide {...pair} show={(of) => <History events={of.events} timeZone={of.timeZone} />} />
      </Section>
      <Decision {...about} onAct={setAction} />
      {action && (
        <ReviewDialog
          action={action}
          record={record}
          subject={`${details.clinicName}, ${formatPeriod(details)}`}
          onClose={() => setAction(undefined)}
        />
      )}
    </FormProvider>
  );
}

function BesideLast(props: Props) {
  const { clinicId, period } = props.details;
  return (
    <OnlineResult query={useApi(getPreviousCompliance, { clinicId, period })}>
      {(previous) => <Review key={props.record.id} previous={previous} {...props} />}
    </OnlineResult>
  );
}

export default function ReviewPage() {
  return <DetailsPage>{(details, record) => <BesideLast details={details} record={record} />}</DetailsPage>;
}
