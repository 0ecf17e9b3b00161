import { FilePlus, Send } from 'lucide-react';
import { useState } from 'react';
import { formatDay, formatInstant } from '#domain/kernel/dates';
import type { Patient } from '#domain/patients/public';
import { addScriptPhoto } from '#domain/scripts/commands';
import { courseText } from '#domain/scripts/script-text';
import { treatmentsLeft } from '#domain/scripts/standing';
import { useCan, useClinic, usePathTo } from '../../app/context';
import { Button, ButtonLink } from '../../ui/button';
import { Badge } from '../../ui/notice';
import { Loading, Section } from '../../ui/states';
import { Capture } from '../files/public';
import { CancelDialog, OutsideDialog, RequestDialog } from './nurse-dialogs';
import { type HeldScript, useScriptsOf } from './read-scripts';
import { ItemList, ScriptPhotos, StandingBadge } from './script-parts';

const isLive = ({ standing }: HeldScript) => ['requested', 'unconfirmed', 'valid'].includes(standing);

function ScriptCard({ script, onRepeat }: { script: HeldScript; onRepeat: () => void }) {
  const { timeZone } = useClinic();
  const can = useCan();
  const pathTo = usePathTo();
  const [cancelling, setCancelling] = useState(false);
  const { id, reference, standing, prescriberName, expiresOn, closedReason } = script;
  const live = isLive(script);
  const charts = can('treatments.chart');
  return (
    <li aria-label={`Script ${reference}`} className="card space-y-2 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <strong className="font-semibold">{reference}</strong>
        <StandingBadge standing={standing} />
        {script.pending && <Badge>Not sent yet</Badge>}
      </div>
      <ItemList items={script.items} />
      <p className="text-muted">
        {[
          prescriberName,
          expiresOn ? `${treatmentsLeft(script)} left of ${courseText(script)}` : courseText(script),
          expiresOn ? `expiry ${formatDay(expiresOn)}` : `asked ${formatInstant(script.recordedAt, timeZone)}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {closedReason && (
        <p>
          {script.closedByName}: {closedReason}
        </p>
      )}
      {standing === 'unconfirmed' && (
        <p>
          {script.customPrescriberId
            ? 'Its prescriber has no account, so add a photo of the written script.'
            : 'It covers doses while it waits for its prescriber to confirm it.'}
        </p>
      )}
      <ScriptPhotos script={script} />
      {charts && live && script.origin !== 'app' && (
        <Capture
          kind="photo"
          purpose="clinical"
          subject={`Script ${reference}`}
          intentFor={(photo) => ({ command: addScriptPhoto, payload: { scriptId: id, photo } })}
        />
      )}
      <div className="flex flex-wrap gap-2">
        {!script.pending && (
          <ButtonLink to={pathTo('script', { scriptId: id })}>
            {standing === 'requested' && can('scripts.sign') ? 'Review and sign' : 'Details'}
          </ButtonLink>
        )}
        {charts && !live && <Button onClick={onRepeat}>Request again</Button>}
        {charts && live && (!script.signedAt || can('scripts.sign')) && (
          <Button look="quiet" onClick={() => setCancelling(true)}>
            {standing === 'requested' ? 'Withdraw request' : 'Cancel script'}
          </Button>
        )}
      </div>
      {cancelling && <CancelDialog script={script} onClose={() => setCancelling(false)} />}
    </li>
  );
}

export default function PatientScripts({ patient }: { patient: Patient }) {
  const held = useScriptsOf(patient);
  const charts = useCan()('treatments.chart');
  const [writing, setWriting] = useState<{ outside?: true; like?: HeldScript }>();
  if (!held) return <Loading />;
  // A refusal stays in view until something newer has been asked for.
  const current = held.filter((script, at) => isLive(script) || (at === 0 && script.standing === 'declined'));
  const past = held.filter((script) => !current.includes(script));
  const listOf = (shown: HeldScript[]) => (
    <ul className="space-y-3">
      {shown.map((script) => (
        <ScriptCard key={script.id} script={script} onRepeat={() => setWriting({ like: script })} />
      ))}
    </ul>
  );
  const Writer = writing?.outside ? OutsideDialog : RequestDialog;
  return (
    <Section
      title="Scripts"
      note={current.length === 0 && 'No valid script.'}
      actions={
        charts && (
          <>
            <Button icon={Send} onClick={() => setWriting({})}>
              Request a script
            </Button>
            <Button look="quiet" icon={FilePlus} onClick={() => setWriting({ outside: true })}>
              Record an outside script
            </Button>
          </>
        )
      }
    >
      {current.length > 0 && listOf(current)}
      {past.length > 0 && (
        <details>
          <summary className="py-3 font-medium text-primary">Past scripts ({past.length})</summary>
          {listOf(past)}
        </details>
      )}
      {writing && <Writer patient={patient} earlier={held} like={writing.like} onClose={() => setWriting(undefined)} />}
    </Section>
  );
}
