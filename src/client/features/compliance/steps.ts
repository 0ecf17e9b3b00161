import { CalendarClock, Camera, ClipboardList, Send } from 'lucide-react';
import { filesOf } from '#domain/compliance/missing';
import type { Compliance } from '#domain/compliance/records';
import { STAGE_LABELS } from '#domain/compliance/standing';
import { isDecided, isWithClinic } from '#domain/compliance/status';
import { formatInstant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { useCan, useClinic, usePathTo } from '../../app/context';
import type { Submission } from './read-compliance';

/** The address of one of a period's screens. */
export function useStepPath(): (screen: string, record: Compliance) => string {
  const pathTo = usePathTo();
  return (screen, { id, clinicId, period }) =>
    pathTo(screen, screen === 'compliance-stocktake' ? { clinicId, complianceId: id } : { clinicId, period });
}

/** A period's four steps, which may be done in any order, and how far each has got. */
export function useSteps(record: Compliance, { items, evidence, requests, stocktake, missing }: Submission) {
  const { timeZone } = useClinic();
  const seesStock = useCan()('drugbook.read');
  const pathOf = useStepPath();
  const toDo = isWithClinic(record) ? missing : [];
  const lacking = toDo.filter(({ checklistItemId }) => checklistItemId);
  const uncounted = toDo.some(({ checklistItemId }) => !checklistItemId);
  const needed = items.reduce((total, { required }) => total + required, 0);
  const taken = items.reduce(
    (total, { checklistItemId, required }) => total + Math.min(required, filesOf(evidence, checklistItemId).length),
    0,
  );

  function counting(): string {
    if (!seesStock) return 'Needs the drugbook';
    if (stocktake?.status === 'counting') return 'Counting';
    if (uncounted) return requests.some((one) => !one.checklistItemId && !one.closedAt) ? 'To change' : 'To count';
    return stocktake ? 'Counted' : 'Nothing counted';
  }

  const unbooked = isDecided(record) ? 'None' : 'Not booked';
  return [
    {
      screen: 'compliance-photos',
      label: 'Photos',
      icon: Camera,
      done: lacking.length === 0,
      detail:
        taken === needed && lacking.length > 0
          ? `${countOf(lacking.length, 'change')} to make`
          : `${taken} of ${needed}`,
    },
    {
      screen: 'compliance-stocktake',
      label: 'Stocktake',
      icon: ClipboardList,
      done: seesStock && !uncounted,
      detail: counting(),
    },
    {
      screen: 'compliance-booking',
      label: 'Booking',
      icon: CalendarClock,
      done: record.reviewAt !== null,
      detail: record.reviewAt ? formatInstant(record.reviewAt, timeZone) : unbooked,
    },
    {
      screen: 'compliance-summary',
      label: 'Submission',
      icon: Send,
      done: record.status === 'submitted' || record.status === 'approved',
      detail: isWithClinic(record) ? 'To submit' : STAGE_LABELS[record.status],
    },
  ].map((step) => ({ ...step, to: pathOf(step.screen, record) }));
}
