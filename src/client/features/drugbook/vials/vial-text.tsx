import type { Vial } from '#domain/drugbook/records';
import { contentOf, leftIn } from '#domain/drugbook/vial-contents';
import { formatInstant, type Instant } from '#domain/kernel/dates';
import { formatQuantity, isNegative } from '#domain/kernel/quantity';
import { useClinic } from '../../../app/context';
import { Badge } from '../../../ui/notice';

export const strengthOf = (vial: Pick<Vial, 'content' | 'millilitres'>) =>
  `${formatQuantity(contentOf(vial, '0.1'), 'units')} per 0.1\u00a0mL`;

export const remainderOf = (vial: Vial) =>
  `${formatQuantity(isNegative(leftIn(vial)) ? '0' : leftIn(vial), 'units')} left`;

export function DiscardBy({ vial, now }: { vial: Vial; now: Instant }) {
  const when = formatInstant(vial.discardBy, useClinic().timeZone);
  return vial.discardBy < now ? (
    <Badge tone="danger">Past its discard time, {when}</Badge>
  ) : (
    <span className="text-muted">Discard by {when}</span>
  );
}
