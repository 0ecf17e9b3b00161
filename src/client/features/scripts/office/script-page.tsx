import { FileSignature, UserRound } from 'lucide-react';
import { useState } from 'react';
import { useParams } from 'react-router';
import { ageOn, formatDay, formatInstant } from '#domain/kernel/dates';
import { exportScriptPdf, getScript, type ScriptInFull } from '#domain/scripts/contracts';
import { courseText, MODE_LABELS, ORIGIN_LABELS } from '#domain/scripts/script-text';
import { isMinor, standingOf, treatmentsLeft, UNDER_18 } from '#domain/scripts/standing';
import { LoadingPage, WithClinic } from '../../../app/clinic-page';
import { usePathTo, useWorkspace } from '../../../app/context';
import { DownloadButton } from '../../../ui/download-button';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { Button, ButtonLink } from '../../../ui/button';
import { Facts } from '../../../ui/facts';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { type Stock, useStock } from '../../drugbook/public';
import { AllergyStatus } from '../../patients/public';
import { CancelDialog } from '../nurse-dialogs';
import { useScriptChanges } from '../read-scripts';
import { ItemList, ScriptPhotos, StandingBadge } from '../script-parts';
import { AmendDialog, DeclineDialog, SignDialog } from './decision-dialogs';

const DIALOGS = { sign: SignDialog, decline: DeclineDialog, amend: AmendDialog, cancel: CancelDialog };

function Actions({ script, open }: { script: ScriptInFull; open: (dialog: keyof typeof DIALOGS) => void }) {
  const { user } = useWorkspace();
  const { id, status, clinicId, prescriberUserId, signedAt, closedAt } = script;
  const allowed = user.clinics.find((clinic) => clinic.id === clinicId)?.capabilities ?? [];
  const [signs, charts] = [allowed.includes('scripts.sign'), allowed.includes('treatments.chart')];
  const decides = signs && (status === 'requested' || (status === 'unconfirmed' && prescriberUserId === user.id));
  return (
    <div className="flex flex-wrap gap-2">
      {decides && (
        <>
          <Button look="primary" icon={FileSignature} onClick={() => open('sign')}>
            {status === 'requested' ? 'Consult and sign' : 'Confirm'}
          </Button>
          <Button onClick={() => open('decline')}>Decline</Button>
        </>
      )}
      {!decides && charts && status === 'requested' && <Button onClick={() => open('amend')}>Change request</Button>}
      <ButtonLink icon={UserRound} to={usePathTo()('patient', { patientId: script.patientId })}>
        Patient’s record
      </ButtonLink>
      {status !== 'requested' && (
        <DownloadButton contract={exportScriptPdf} input={{ scriptId: id }}>
          Download PDF
        </DownloadButton>
      )}
      {!decides && !closedAt && (signedAt ? signs : charts) && (
        <Button look="quiet" onClick={() => open('cancel')}>
          {status === 'requested' ? 'Withdraw request' : 'Cancel script'}
        </Button>
      )}
    </div>
  );
}

function Details({ script, stock }: { script: ScriptInFull; stock: Stock }) {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const { dateOfBirth, consultedAt, mode, expiresOn, signedAt, closedAt } = script;
  const when = (at: string) => formatInstant(at, script.timeZone);
  const Opened = dialog && DIALOGS[dialog];
  return (
    <>
      <div className="card flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-3">
        <strong className="text-lg font-semibold">{script.patientName}</strong>
        <span>
          Born {formatDay(dateOfBirth)} ({ageOn(stock.today, dateOfBirth)} years)
        </span>
        <AllergyStatus patient={script} />
      </div>
      {isMinor(dateOfBirth, stock.today) && <Notice tone="warning">{UNDER_18.message}</Notice>}
      <Actions script={script} open={setDialog} />
      <div className="card space-y-4 p-4">
        <Facts
          facts={[
            ['Status', <StandingBadge key="status" standing={standingOf(script, stock.today)} />],
            ['Closed', closedAt && `${when(closedAt)} by ${script.closedByName}: ${script.closedReason}`],
            ['Medicines', <ItemList key="items" items={script.items} />],
            ['Course', expiresOn ? `${courseText(script)} (${treatmentsLeft(script)} left)` : courseText(script)],
            ['Expires', expiresOn && formatDay(expiresOn)],
            ['Address', script.patientAddress],
            ['Premises', script.premises],
            [
              'Source',
              `${ORIGIN_LABELS[script.origin]}. Recorded by ${script.recordedByName}, ${when(script.recordedAt)}`,
            ],
            ['Nurse’s note', script.note],
            [
              'Prescriber',
              [script.prescriberName, script.prescriberAhpraNumber, script.prescriberPhone].filter(Boolean).join(' · '),
            ],
            ['Consultation', consultedAt && [when(consultedAt), mode && MODE_LABELS[mode]].filter(Boolean).join(' · ')],
            ['Consultation notes', script.consultationNote],
            ['Under 18', script.minorReason],
            ['Signed', signedAt && when(signedAt)],
          ]}
        />
        <ScriptPhotos script={script} />
      </div>
      {Opened && <Opened script={script} stock={stock} onClose={() => setDialog(undefined)} />}
    </>
  );
}

function ScriptPage() {
  const { scriptId = '' } = useParams();
  const stock = useStock();
  const query = useApi(getScript, { scriptId });
  useScriptChanges(getScript, scriptId);
  if (!stock) return <LoadingPage />;
  return (
    <Page subtitle={query.data && `${query.data.reference} at ${query.data.clinicName}`}>
      {/* A refresh that fails must not take away the form that is being filled in. */}
      {query.data ? (
        <Details script={query.data} stock={stock} />
      ) : (
        <OnlineResult query={query}>{() => null}</OnlineResult>
      )}
    </Page>
  );
}

export default function ScriptScreen() {
  return (
    <WithClinic>
      <ScriptPage />
    </WithClinic>
  );
}
