import { addDays, type Day, daysBetween, formatDay } from '../kernel/dates';
import { countOf } from '../kernel/text';
import { type Period, periodCovering } from './periods';
import { type Cadence, type Compliance, STATUSES } from './records';
import { isDecided, isWithClinic } from './status';

export const STAGES = ['not-started', ...STATUSES] as const;
export type Stage = (typeof STAGES)[number];

export const STAGE_LABELS: Record<Stage, string> = {
  'not-started': 'Not started',
  'in-progress': 'In progress',
  incomplete: 'Files still to arrive',
  submitted: 'Waiting for review',
  'changes-requested': 'Changes requested',
  approved: 'Approved',
  rejected: 'Rejected',
};

/** Where a clinic stands for one period, started or not. */
export interface Standing<Started = Compliance> extends Period {
  status: Stage;
  overdue: boolean;
  record: Started | undefined;
}

const isUnsubmitted = (status: Stage) => status === 'not-started' || status === 'in-progress';

export function standingFor<Started extends Compliance>(
  month: string,
  today: Day,
  cadence: Cadence,
  records: readonly Started[],
): Standing<Started> {
  const found = periodCovering(month, cadence, records);
  const status = found.record?.status ?? 'not-started';
  return { ...found, status, overdue: isUnsubmitted(status) && today > found.dueOn };
}

/** The current period of one clinic and every other that it has started, latest first. */
export function standingsOf<Started extends Compliance>(today: Day, cadence: Cadence, records: readonly Started[]) {
  const current = standingFor(today.slice(0, 7), today, cadence, records);
  const others = records
    .filter((record) => record !== current.record)
    .toSorted((a, b) => b.period.localeCompare(a.period))
    .map(({ period }) => standingFor(period, today, cadence, records));
  return { current, others, open: [current, ...others.filter((standing) => !isDecided(standing))] };
}

/** The period that a screen or call means when it names none: the first with a move to make, or else the current. */
export function standingInHand<Started extends Compliance>(
  { current, open }: ReturnType<typeof standingsOf<Started>>,
  wanted: (standing: Standing<Started>) => boolean = isWithClinic,
) {
  return open.find(wanted) ?? open.find((standing) => standing.record && !isDecided(standing)) ?? current;
}

export function describeDue({ dueOn }: Period, today: Day): string {
  const left = daysBetween(today, dueOn);
  if (left < 0) return `Was due on ${formatDay(dueOn)}`;
  return left === 0 ? 'Due today' : `Due on ${formatDay(dueOn)}, in ${countOf(left, 'day')}`;
}

/** The reminder that a clinic should have had by today. `round` counts the weeks overdue, each of which has its own. */
export function reminderFor(standing: Standing, today: Day, { remindDaysBefore }: Cadence) {
  if (!isUnsubmitted(standing.status) || today < addDays(standing.dueOn, -remindDaysBefore)) return undefined;
  if (!standing.overdue) return { kind: 'due', round: 0 } as const;
  const round = Math.ceil(daysBetween(standing.dueOn, today) / 7);
  return round <= 4 ? ({ kind: 'overdue', round } as const) : undefined;
}
