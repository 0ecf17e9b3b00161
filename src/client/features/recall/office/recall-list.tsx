import { useState } from 'react';
import { Link } from 'react-router';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { sentence } from '#domain/kernel/text';
import type { Recall } from '#domain/recall/records';
import { usePathTo, useWorkspace } from '../../../app/context';
import { Button } from '../../../ui/button';
import { Badge } from '../../../ui/notice';
import { LiftDialog } from './dialogs';

export function RecallList({ recalls }: { recalls: readonly Recall[] }) {
  const { user, clinic } = useWorkspace();
  const pathTo = usePathTo();
  const [lifting, setLifting] = useState<Recall>();
  const on = (at: string) => formatDay(dayIn(at, clinic?.timeZone ?? 'Australia/Sydney'));
  const mayLift = ({ organisationId }: Recall) =>
    user.capabilities.includes('drugbook.oversee') ||
    user.clinics.some((own) => own.organisationId === organisationId && own.capabilities.includes('patients.manage'));
  return (
    <>
      <ul aria-label="Recalls" className="card divide-y divide-line">
        {recalls.map((recall) => (
          <li key={recall.id} className="flex flex-wrap items-center justify-between gap-3 px-4 py-3">
            <div className="min-w-0 flex-1 basis-64">
              <p>
                <Link className="link mr-2" to={pathTo('recall', { batch: recall.batch, medicine: recall.medicineId })}>
                  {recall.medicineName}, batch {recall.batch}
                </Link>
                <Badge tone={recall.liftedAt ? 'neutral' : 'danger'}>{recall.liftedAt ? 'Lifted' : 'Recalled'}</Badge>
              </p>
              <p>{sentence(recall.reason)}</p>
              <p className="text-muted">
                By {recall.organisationId === PLATFORM_ID ? 'the platform' : recall.recalledByName} on{' '}
                {on(recall.recalledAt)}.
                {recall.liftedAt &&
                  ` Lifted by ${recall.liftedByName} on ${on(recall.liftedAt)}: ${recall.liftedReason}`}
              </p>
            </div>
            {!recall.liftedAt && mayLift(recall) && (
              <Button look="quiet" onClick={() => setLifting(recall)}>
                Lift recall
              </Button>
            )}
          </li>
        ))}
      </ul>
      {lifting && <LiftDialog recall={lifting} onClose={() => setLifting(undefined)} />}
    </>
  );
}
