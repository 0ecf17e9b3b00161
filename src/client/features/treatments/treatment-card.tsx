import { Link } from 'react-router';
import { outcomeText } from '#domain/treatments/closing';
import { usePathTo } from '../../app/context';
import type { Summary } from './read-chart';
import { dayText, SiteDoses, StatusBadges, whereAndWho } from './treatment-text';

export function TreatmentCard({ treatment }: { treatment: Summary }) {
  const { id, patientId, outcome } = treatment;
  const title = `${treatment.treatmentTypeName}, ${dayText(treatment)}`;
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
      {outcome && <p className="text-muted">{outcomeText(treatment)}</p>}
    </article>
  );
}
