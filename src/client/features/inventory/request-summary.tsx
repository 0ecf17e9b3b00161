import type { InventoryRequest, RequestLine, RequestStatus } from '#domain/inventory/records';
import { formatInstant } from '#domain/kernel/dates';
import { formatQuantity } from '#domain/kernel/quantity';
import { Badge, type Tone } from '../../ui/notice';

export const STATUS_LOOKS: Record<RequestStatus, { label: string; tone: Tone }> = {
  pending: { label: 'Waiting for approval', tone: 'warning' },
  approved: { label: 'Approved', tone: 'success' },
  declined: { label: 'Declined', tone: 'danger' },
  received: { label: 'Received', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

export type ShownRequest = InventoryRequest & { lines: RequestLine[]; pending?: true };

export function RequestSummary({
  request,
  title,
  timeZone,
}: {
  request: ShownRequest;
  title: string;
  timeZone: string;
}) {
  const { status, decidedAt, closedAt, decisionNote } = request;
  const { label, tone } = STATUS_LOOKS[status];
  const when = (at: string) => formatInstant(at, timeZone);
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1">
        <div className="min-w-0">
          <h2 className="text-lg font-semibold">{title}</h2>
          <p className="text-muted">
            Requested by {request.requestedByName}, {when(request.requestedAt)}
          </p>
        </div>
        <Badge tone={tone}>{request.pending && status === 'pending' ? 'Not sent yet' : label}</Badge>
      </div>
      <dl className="divide-y divide-line border-y border-line">
        {request.lines.map(({ medicineId, medicineName, quantity, unit }) => (
          <div key={medicineId} className="flex justify-between gap-3 py-2">
            <dt className="min-w-0">{medicineName}</dt>
            <dd className="shrink-0 font-semibold">{formatQuantity(quantity, unit)}</dd>
          </div>
        ))}
      </dl>
      {request.note && <p className="whitespace-pre-line">{request.note}</p>}
      {decidedAt && (
        <p className="whitespace-pre-line text-muted">
          {status === 'declined' ? 'Declined' : 'Approved'} by {request.decidedByName}, {when(decidedAt)}
          {decisionNote && `: ${decisionNote}`}
        </p>
      )}
      {closedAt && (
        <p className="text-muted">
          {label} by {request.closedByName}, {when(closedAt)}
        </p>
      )}
    </div>
  );
}
