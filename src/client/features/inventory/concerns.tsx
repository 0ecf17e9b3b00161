import type { Concern } from '#domain/inventory/position';
import { Badge, type Tone } from '../../ui/notice';

export const CONCERN_LOOKS: Record<Concern, { label: string; tone: Tone }> = {
  low: { label: 'Low', tone: 'warning' },
  expiring: { label: 'Expiring soon', tone: 'warning' },
  expired: { label: 'Expired stock', tone: 'danger' },
  quarantined: { label: 'In quarantine', tone: 'danger' },
};

export const Concerns = ({ concerns }: { concerns: readonly Concern[] }) => (
  <span className="inline-flex flex-wrap gap-1">
    {concerns.map((concern) => (
      <Badge key={concern} tone={CONCERN_LOOKS[concern].tone}>
        {CONCERN_LOOKS[concern].label}
      </Badge>
    ))}
  </span>
);
