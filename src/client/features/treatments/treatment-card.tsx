import { Link } from 'react-router';
import { formatDay } from '#domain/kernel/dates';
import { sentence } from '#domain/kernel/text';
import { OUTCOME_LABELS } from '#domain/treatments/closing';
import { usePathTo } from '../../app/context';
import type { Summary } from './read-chart';
import { dayText, SiteDoses, StatusBadges, whereAndWho } from './treatment-text';

export function TreatmentCard({ treatment }: { treatment: Summary }) {
  const { id, patientId, outcome, outcomeNote, nextDueOn } = treatment;
  const title = `${treatment.treatmentTypeName}, ${dayText(treatment)}`;
  const ending = [outcome && OUTCOME_LABELS[outcome], outcomeNote, nextDueOn && `Next due ${formatDay(nextDueOn)}`];
  return (
    <article aria-label={title} className="card space-y-1.5 p-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Link className="link py-1" to={usePathTo()('treatment', { patientId, checkinId: id })}>
          {title}
        </Link>
        <StatusBadges treatment={treatment} />
      </div>
      <p className="text-muted">{whereAndWho(treatment)}</p>
      <SiteDoses doses={treatment.doses} />
      {outcome && <p className="text-muted">{ending.flatMap((part) => (part ? sentence(part) : [])).join(' ')}</p>}
    </article>
  );
}
