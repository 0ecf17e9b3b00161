import { formatInstant, instantAt } from '#domain/kernel/dates';
import { sentence } from '#domain/kernel/text';
import { estimateNow } from '../../data/device';
import type { OutboxEntry } from '../../data/device-database';
import { Badge, type Tone } from '../../ui/notice';

function standingOf(
  { receipt, turnedAway }: OutboxEntry,
  grantLost: boolean,
): { label: string; tone: Tone; remedy: string } {
  if (!receipt && grantLost)
    return { label: 'Unsent', tone: 'warning', remedy: 'Sign out and sign in again on this device to send it.' };
  if (!receipt && turnedAway) {
    return {
      label: 'Unsent',
      tone: 'danger',
      remedy: `The server would not take it: ${sentence(turnedAway)} It is kept here. Tell your manager.`,
    };
  }
  if (!receipt)
    return { label: 'Unsent', tone: 'warning', remedy: 'It goes by itself when Ampoule is open with a network.' };
  const reviewer = receipt.reviewedByName;
  const remark = receipt.reviewNote ? `: ${sentence(receipt.reviewNote)}` : '.';
  if (receipt.status === 'dismissed')
    return { label: 'Dismissed', tone: 'neutral', remedy: `${reviewer} dismissed it${remark} It does not count.` };
  if (receipt.status === 'applied')
    return { label: 'Accepted', tone: 'success', remedy: `${reviewer} accepted it${remark}` };
  if (receipt.status === 'flagged')
    return {
      label: 'Flagged',
      tone: 'warning',
      remedy: 'It is recorded, and a manager will check it. Do not enter it again.',
    };
  return {
    label: 'Held',
    tone: 'danger',
    remedy: 'The server has it, but it does not count until a manager applies it. Do not enter it again.',
  };
}

export function OwnWork({ entries, grantLost }: { entries: OutboxEntry[]; grantLost: boolean }) {
  return (
    <ul className="card divide-y divide-line">
      {entries.map((entry) => {
        const { label, tone, remedy } = standingOf(entry, grantLost);
        const savedAt = instantAt(estimateNow(entry.operation.savedAt, entry.operation));
        return (
          <li key={entry.sequence} className="space-y-1 p-4">
            <div className="flex items-start justify-between gap-3">
              <p className="min-w-0 font-medium">{entry.summary}</p>
              <Badge tone={tone}>{label}</Badge>
            </div>
            <p className="text-muted">
              {formatInstant(savedAt, entry.clinic.timeZone)} · {entry.clinic.name}
            </p>
            <p>{[...(entry.receipt?.notes.map(({ message }) => message) ?? []), remedy].join(' ')}</p>
          </li>
        );
      })}
    </ul>
  );
}
