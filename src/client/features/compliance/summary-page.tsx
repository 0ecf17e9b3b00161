import { Send } from 'lucide-react';
import { Link } from 'react-router';
import { filesOf } from '#domain/compliance/missing';
import { isWithClinic } from '#domain/compliance/status';
import { submitCompliance } from '#domain/compliance/submission';
import { formatInstant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { useCan, useClinic } from '../../app/context';
import { useQuickSave } from '../../app/use-save';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/states';
import { readFileStates } from '../files/public';
import { History } from './history';
import { type StepProps, stepScreen } from './step-screen';
import { useStepPath } from './steps';

const WHEREABOUTS = {
  stored: 'being checked',
  queued: 'still on this device',
  refused: 'refused by the server. Add another, then remove this one',
  missing: 'on another device',
};

function StillToArrive({ record, submission: { items, evidence } }: StepProps) {
  const pathOf = useStepPath();
  const waiting = items.flatMap(({ name, checklistItemId }) =>
    filesOf(evidence, checklistItemId).flatMap((file, at) =>
      file.confirmed ? [] : { ...file, label: `${name}, ${file.kind} ${at + 1}` },
    ),
  );
  const hashes = waiting.map(({ sha256 }) => sha256);
  const states = useLocal(
    (tables) => readFileStates(tables, record.clinicId, 'compliance', hashes),
    [record.id, hashes],
  );
  return (
    <Notice
      tone="warning"
      title={`Incomplete until ${countOf(waiting.length, 'file reaches', 'files reach')} the server`}
      actions={<ButtonLink to={pathOf('compliance-photos', record)}>See the photos</ButtonLink>}
    >
      <p>Keep Ampoule open, with a network, on each device that took them. You need not submit again.</p>
      <ul className="mt-1 list-disc pl-5">
        {waiting.map(({ id, label, sha256 }) => (
          <li key={id}>
            {label}: {WHEREABOUTS[states?.get(sha256) ?? 'stored']}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function ToSubmit({ record, submission: { missing } }: StepProps) {
  const save = useQuickSave();
  const pathOf = useStepPath();
  const maySubmit = useCan()('compliance.submit');
  if (missing.length > 0) {
    return (
      <Notice tone="warning" title="Still missing, before this can be submitted">
        <ul>
          {missing.map(({ checklistItemId, message }) => (
            <li key={checklistItemId}>
              <Link
                className="link inline-flex min-h-12 items-center"
                to={pathOf(checklistItemId ? 'compliance-photos' : 'compliance-stocktake', record)}
              >
                {message}
              </Link>
            </li>
          ))}
        </ul>
      </Notice>
    );
  }
  if (!maySubmit)
    return (
      <Notice title="The photos are done">A colleague with the Drug permission counts the stock and submits.</Notice>
    );
  return (
    <div className="card flex flex-wrap items-center justify-between gap-3 p-4">
      <p className="min-w-0 flex-1 basis-64">
        <span className="block text-lg font-semibold">Ready to submit</span>
        <span className="text-muted">After that, the photos can be changed only if the reviewer asks.</span>
      </p>
      <Button
        look="primary"
        icon={Send}
        onClick={() => save(submitCompliance, { complianceId: record.id, after: record.submissions })}
      >
        {record.submissions > 0 ? 'Submit again' : 'Submit for review'}
      </Button>
    </div>
  );
}

function Outcome(props: StepProps) {
  const { record, submission } = props;
  const { timeZone } = useClinic();
  const pathOf = useStepPath();
  if (isWithClinic(record)) return <ToSubmit {...props} />;
  if (record.status === 'incomplete') return <StillToArrive {...props} />;
  if (record.decidedAt) {
    const approved = record.status === 'approved';
    const title = `${approved ? 'Approved' : 'Rejected'} on ${formatInstant(record.decidedAt, timeZone)}`;
    return (
      <Notice tone={approved ? 'success' : 'danger'} title={title}>
        <p className="whitespace-pre-line">{submission.events.find(({ kind }) => kind === record.status)?.text}</p>
      </Notice>
    );
  }
  if (record.pending)
    return <Notice title="Saved on this device">It goes to the reviewer as soon as there is a network.</Notice>;
  return (
    <Notice
      tone="success"
      title="Submitted, and every file has arrived"
      actions={!record.reviewAt && <ButtonLink to={pathOf('compliance-booking', record)}>Book the review</ButtonLink>}
    >
      You will be told when it has been reviewed.
    </Notice>
  );
}

function SummaryPage(props: StepProps) {
  const { record, submission } = props;
  const { timeZone } = useClinic();
  return (
    <>
      <Outcome {...props} />
      <Section
        title="History"
        note={`Started by ${record.startedByName} on ${formatInstant(record.startedAt, timeZone)}.`}
      >
        <History events={submission.events} timeZone={timeZone} />
      </Section>
    </>
  );
}

export default stepScreen(SummaryPage);
