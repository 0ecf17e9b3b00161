import { ShieldCheck } from 'lucide-react';
import { formatPeriod } from '#domain/compliance/periods';
import { describeDue, reminderFor, type Standing } from '#domain/compliance/standing';
import { formatInstant } from '#domain/kernel/dates';
import { routeOf, useCan, useClinic, usePathTo, useWorkspace } from '../../app/context';
import { useLocal, useMinute } from '../../data/use-local';
import type { Tone } from '../../ui/notice';
import { Task } from '../../ui/task';
import { readStandings } from './read-compliance';

/** Today's rows: each period in which the clinic has something to do, or a review to attend. */
export default function ComplianceTasks() {
  const clinic = useClinic();
  const pathTo = usePathTo();
  const hasScreen = routeOf(useWorkspace().area, 'compliance') !== undefined;
  const takesPart = useCan()('compliance.record');
  const found = useLocal((tables) => readStandings(tables, clinic), [clinic], useMinute());
  if (!found || !hasScreen || !takesPart) return null;
  const { today, cadence } = found;

  function taskFor(standing: Standing): { tone: Tone; detail: string } | undefined {
    const { status, overdue, record } = standing;
    if (status === 'changes-requested') return { tone: 'warning', detail: 'The reviewer has asked for changes' };
    if (status === 'incomplete') return { tone: 'warning', detail: 'Submitted, with files still to arrive' };
    if (status === 'submitted') {
      const detail = record?.reviewAt
        ? `Review on ${formatInstant(record.reviewAt, clinic.timeZone)}`
        : 'Book the review';
      return { tone: 'neutral', detail };
    }
    if (status === 'approved' || status === 'rejected') return undefined;
    const soon = reminderFor(standing, today, cadence) ? 'warning' : 'neutral';
    return { tone: overdue ? 'danger' : soon, detail: describeDue(standing, today) };
  }

  return found.open.map((standing) => {
    const task = taskFor(standing);
    return (
      task && (
        <Task
          key={standing.period}
          icon={ShieldCheck}
          title={`Compliance for ${formatPeriod(standing)}`}
          tone={task.tone}
          to={pathTo('compliance')}
        >
          {task.detail}
        </Task>
      )
    );
  });
}
