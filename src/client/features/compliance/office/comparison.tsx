import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Details } from '#domain/compliance/contracts';
import { formatPeriod } from '#domain/compliance/periods';
import type { Evidence } from '#domain/compliance/records';
import { formatChange } from '#domain/kernel/quantity';
import { countOf } from '#domain/kernel/text';
import { STAGE_LABELS } from '#domain/stocktake/public';
import { usePathTo } from '../../../app/context';
import { Badge } from '../../../ui/notice';
import { withBatch } from '../../drugbook/public';
import { EvidenceGrid } from '../evidence-grid';

export interface Pair {
  details: Details;
  previous: Details | null;
}

/** One part of a period, beside the same part of the last. */
export function SideBySide({ details, previous, show }: Pair & { show: (of: Details) => ReactNode }) {
  return (
    <div className="grid gap-4 md:grid-cols-2">
      <div className="min-w-0 space-y-2">
        <h3 className="font-medium">{formatPeriod(details)}</h3>
        {show(details)}
      </div>
      <div className="min-w-0 space-y-2 border-line max-md:border-t max-md:pt-4 md:border-l md:pl-4">
        <h3 className="font-medium text-muted">{previous ? `Last time: ${formatPeriod(previous)}` : 'Last time'}</h3>
        {previous ? show(previous) : <p className="text-muted">This is the clinic’s first.</p>}
      </div>
    </div>
  );
}

const allFiles = (of: Details | null) => of?.items.flatMap(({ files }) => files) ?? [];

export function ItemFiles({ of, checklistItemId, details, previous }: Pair & { of: Details; checklistItemId: string }) {
  const item = of.items.find((one) => one.checklistItemId === checklistItemId);
  if (!item?.files.length) return <p className="text-muted">{item ? 'None.' : 'It was not on the checklist.'}</p>;
  const askedAt = of.changeRequests.findLast((one) => one.checklistItemId === checklistItemId)?.requestedAt;

  function remark({ id, sha256, addedAt }: Evidence) {
    if (allFiles(previous).some((file) => file.sha256 === sha256)) return 'Same file as last time';
    if (allFiles(details).some((file) => file.sha256 === sha256 && file.id !== id)) return 'Used for another item';
    return askedAt && addedAt >= askedAt ? 'New since the request' : undefined;
  }
  return (
    <EvidenceGrid
      subject={`${item.name}, ${formatPeriod(of)}`}
      files={item.files}
      className="grid-cols-2 xl:grid-cols-3"
      remark={of === details ? remark : undefined}
    />
  );
}

export function StocktakeSummary({ of: { clinicId, stocktake, compliance } }: { of: Details }) {
  const pathTo = usePathTo();
  if (!stocktake)
    return <p className="text-muted">{compliance?.stocktakeId ? 'Seeing it needs drugbook access.' : 'None.'}</p>;
  const { stage, counted, uncounted, differences } = stocktake;
  return (
    <>
      <p>
        <Badge tone={stage === 'approved' ? 'success' : 'warning'}>{STAGE_LABELS[stage]}</Badge>{' '}
        {countOf(counted, 'batch', 'batches')} counted{uncounted > 0 && `, ${uncounted} not counted`}.{' '}
        {differences.length === 0 && 'No differences.'}
      </p>
      <ul className="space-y-1 empty:hidden">
        {differences.map(({ id, medicine, batch, difference, unit, reason }) => (
          <li key={id}>
            <span className="font-semibold">{formatChange(difference, unit)}</span> {withBatch(medicine, batch)}{' '}
            <span className="block text-muted">{reason ?? 'No reason given'}</span>
          </li>
        ))}
      </ul>
      <Link
        className="link inline-flex min-h-12 items-center"
        to={pathTo('stocktake', { stocktakeId: stocktake.id, clinic: clinicId })}
      >
        See every count
      </Link>
    </>
  );
}

export function FridgeSummary({ of: { fridge } }: { of: Details }) {
  if (!fridge) return <p className="text-muted">No log.</p>;
  return (
    <p>
      {countOf(fridge.readings, 'reading')}, {fridge.missed} missed.{' '}
      <Badge tone={fridge.breaches > 0 ? 'danger' : 'success'}>{countOf(fridge.breaches, 'breach', 'breaches')}</Badge>
    </p>
  );
}
