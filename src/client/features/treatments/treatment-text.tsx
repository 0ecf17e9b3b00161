import { dayIn, formatDay } from '#domain/kernel/dates';
import { groupBy } from '#domain/kernel/grouping';
import { formatQuantity } from '#domain/kernel/quantity';
import { siteText } from '#domain/treatments/chart';
import { totalOf } from '#domain/treatments/entries';
import type { Dose, Treatment, TreatmentStatus } from '#domain/treatments/records';
import { Badge, type Tone } from '../../ui/notice';
import type { Summary } from './read-chart';

export const STATUS_LOOKS: Record<TreatmentStatus, { label: string; tone: Tone }> = {
  open: { label: 'Unsigned', tone: 'warning' },
  signed: { label: 'Signed', tone: 'success' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  historical: { label: 'From another system', tone: 'neutral' },
};

export const StatusBadges = ({ treatment: { status, late } }: { treatment: Treatment }) => (
  <span className="inline-flex flex-wrap gap-1">
    <Badge tone={STATUS_LOOKS[status].tone}>{STATUS_LOOKS[status].label}</Badge> {late && <Badge>Entered late</Badge>}
  </span>
);

export const dayText = ({ occurredAt, timeZone }: Pick<Summary, 'occurredAt' | 'timeZone'>) =>
  formatDay(dayIn(occurredAt, timeZone));

/** One total for each medicine, because the units of different brands cannot be added. */
export const totalsOf = (doses: readonly Dose[]) =>
  [...groupBy(doses, ({ medicineId }) => medicineId).values()].flatMap((own) =>
    own[0] ? `${formatQuantity(totalOf(own), own[0].unit)} of ${own[0].medicineName}` : [],
  );

export const SiteDoses = ({ doses }: { doses: readonly Dose[] }) => (
  <ul>
    {doses.map((dose) => (
      <li key={dose.id}>
        {siteText(dose)}: <strong className="font-semibold">{formatQuantity(dose.quantity, dose.unit)}</strong> of{' '}
        {dose.medicineName}
      </li>
    ))}
  </ul>
);

export const whereAndWho = (treatment: Summary) => `${treatment.injectorName} at ${treatment.clinicName}`;
