import type { ComplianceEvent } from '#domain/compliance/records';
import { formatInstant } from '#domain/kernel/dates';

const LABELS: Record<ComplianceEvent['kind'], string> = {
  submitted: 'Submitted',
  'changes-requested': 'Changes requested',
  approved: 'Approved',
  rejected: 'Rejected',
  booked: 'Review time',
  note: 'Note',
};

export function History({ events, timeZone }: { events: readonly ComplianceEvent[]; timeZone: string }) {
  return (
    <ol className="card divide-y divide-line">
      {events
        .toSorted((a, b) => a.at.localeCompare(b.at))
        .toReversed()
        .map(({ id, kind, text, byName, at }) => (
          <li key={id} className="px-4 py-3">
            <p>
              <span className="font-medium">{LABELS[kind]}</span>{' '}
              <span className="text-muted">
                · {byName} · {formatInstant(at, timeZone)}
              </span>
            </p>
            <p className="whitespace-pre-line">{text}</p>
          </li>
        ))}
      {events.length === 0 && <li className="px-4 py-3 text-muted">Nothing yet.</li>}
    </ol>
  );
}
