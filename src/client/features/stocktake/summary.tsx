import { FileDown } from 'lucide-react';
import { useState } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { cancelStocktake, submitStocktake } from '#domain/stocktake/closing';
import { exportStocktakePdf } from '#domain/stocktake/contracts';
import { useCan, useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { useOffline } from '../../data/scheduler';
import { Button } from '../../ui/button';
import { DownloadButton } from '../../ui/download-button';
import { NoteField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/states';
import { type Stock, withBatch } from '../drugbook/public';
import { Approval } from './approval';
import type { Sheet } from './read-stocktakes';
import { StageBadge } from './stage-badge';

function FinishForm({ sheet, onClose }: { sheet: Sheet; onClose: () => void }) {
  const uncounted = sheet.medicines.flatMap(({ medicine, rows }) =>
    rows.filter(({ counts }) => counts.length === 0).map(({ batch }) => ({ ...batch, name: medicine.name })),
  );
  return (
    <OperationDialog
      title="Finish counting"
      submitLabel="Finish counting"
      command={submitStocktake}
      draft={`finish/${sheet.id}`}
      defaults={{}}
      toPayload={() => ({ stocktakeId: sheet.id })}
      onClose={onClose}
    >
      <p>A manager then approves any variances. Until they do, a batch can still be counted again.</p>
      {uncounted.length > 0 && (
        <Notice
          tone="warning"
          title={`${countOf(uncounted.length, 'batch has', 'batches have')} no count on this device`}
        >
          <ul>
            {uncounted.map(({ id, name, batch }) => (
              <li key={id}>{withBatch(name, batch)}</li>
            ))}
          </ul>
          <p className="mt-2">They will stay as the register has them. If the shelf has none, count 0.</p>
        </Notice>
      )}
    </OperationDialog>
  );
}

function waitingFor(
  { recounts, pending, counts, stage }: Sheet,
  manages: boolean,
  offline: boolean,
): string | undefined {
  if (recounts > 0) return `${countOf(recounts, 'batch needs', 'batches need')} a recount before this can be approved.`;
  if (!manages) return `A clinic manager approves ${stage === 'reopened' ? 'the new variance' : 'this'}.`;
  if (offline) return 'Approving needs the network, so that every tablet’s entries are taken into account.';
  return pending || counts.some((count) => count.pending) ? 'Sending this device’s counts first.' : undefined;
}

export function Summary({ stock, sheet }: { stock: Stock; sheet: Sheet }) {
  const { id: clinicId, timeZone } = useClinic();
  const manages = useCan()('drugbook.manage');
  const offline = useOffline();
  const [open, setOpen] = useState<'finish' | 'approve' | 'cancel'>();
  const onClose = () => setOpen(undefined);
  const { stage, counted, batches, closedAt } = sheet;
  const obstacle = sheet.awaitsApproval ? waitingFor(sheet, manages, offline) : undefined;
  return (
    <section aria-label="Summary" className="card space-y-3 p-4">
      <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1">
        <div className="min-w-0">
          <h2 className="text-lg font-semibold">
            {sheet.scope}
            {sheet.blind && ', counted blind'}
          </h2>
          <p className="text-muted">
            Started by {sheet.startedByName} on {formatInstant(sheet.startedAt, timeZone)}
          </p>
          {closedAt && (
            <p className="text-muted">
              {stage === 'cancelled' ? 'Cancelled' : 'Approved'} by {sheet.closedByName} on{' '}
              {formatInstant(closedAt, timeZone)}
              {sheet.cancelReason && `: ${sheet.cancelReason}`}
            </p>
          )}
        </div>
        <StageBadge stage={stage} />
      </div>
      {sheet.isOpen && (
        <div className="space-y-1.5">
          <Progress label="Batches counted" percentage={batches ? (100 * counted) / batches : 0} />
          <p>
            {counted} of {countOf(batches, 'batch', 'batches')} counted
            {sheet.recounts > 0
              ? `, ${sheet.recounts} to recount`
              : sheet.compared && `, ${countOf(sheet.variances.length, 'variance')}`}
          </p>
        </div>
      )}
      {obstacle && <Notice>{obstacle}</Notice>}
      <div className="flex flex-wrap gap-2">
        {stage === 'counting' && (
          <Button look={counted === batches ? 'primary' : 'secondary'} onClick={() => setOpen('finish')}>
            Finish counting
          </Button>
        )}
        {sheet.awaitsApproval && manages && (
          <Button look="primary" disabled={obstacle !== undefined} onClick={() => setOpen('approve')}>
            Review and approve
          </Button>
        )}
        {stage !== 'counting' && (
          <DownloadButton icon={FileDown} contract={exportStocktakePdf} input={{ clinicId, stocktakeId: sheet.id }}>
            PDF report
          </DownloadButton>
        )}
        {(stage === 'counting' || (stage === 'submitted' && manages)) && (
          <Button look="quiet" onClick={() => setOpen('cancel')}>
            Cancel stocktake
          </Button>
        )}
      </div>
      {open === 'finish' && <FinishForm sheet={sheet} onClose={onClose} />}
      {open === 'approve' && <Approval stock={stock} sheet={sheet} onClose={onClose} />}
      {open === 'cancel' && (
        <OperationDialog
          title="Cancel the stocktake"
          submitLabel="Cancel stocktake"
          command={cancelStocktake}
          draft={`cancel/${sheet.id}`}
          defaults={{ reason: '' }}
          toPayload={({ reason }) => ({ stocktakeId: sheet.id, reason })}
          onClose={onClose}
        >
          <NoteField name="reason" label="Reason" hint="Its counts stay on record, and the register is not changed." />
        </OperationDialog>
      )}
    </section>
  );
}
