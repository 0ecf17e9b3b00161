import { HeartPulse } from 'lucide-react';
import { KIND_LABELS, SEVERITY_LABELS, suspectText } from '#domain/emergencies/event-text';
import type { AdverseEvent } from '#domain/emergencies/records';
import { formatDay, formatInstant } from '#domain/kernel/dates';
import { useClinic, usePathTo } from '../../app/context';
import { Task } from '../../ui/task';

export const openFirst = <Event extends AdverseEvent>(events: readonly Event[]) =>
  events.toSorted((a, b) => b.status.localeCompare(a.status) || b.occurredAt.localeCompare(a.occurredAt));

export const statusText = ({ status, followUpOn }: AdverseEvent) =>
  status === 'closed' ? 'Closed' : followUpOn ? `Open, follow up on ${formatDay(followUpOn)}` : 'Open';

export function EventList({ events }: { events: readonly (AdverseEvent & { patientName?: string })[] }) {
  const { timeZone } = useClinic();
  const pathTo = usePathTo();
  return (
    <ul aria-label="Adverse events" className="card divide-y divide-line overflow-hidden">
      {events.map((event) => (
        <Task
          key={event.id}
          icon={HeartPulse}
          tone={event.status === 'open' ? 'danger' : 'neutral'}
          title={[event.patientName, KIND_LABELS[event.kind]].filter(Boolean).join(': ')}
          to={pathTo('adverse-event', { eventId: event.id })}
        >
          {[
            statusText(event),
            SEVERITY_LABELS[event.severity],
            formatInstant(event.occurredAt, timeZone),
            suspectText(event),
          ]
            .filter(Boolean)
            .join(' · ')}
        </Task>
      ))}
    </ul>
  );
}
