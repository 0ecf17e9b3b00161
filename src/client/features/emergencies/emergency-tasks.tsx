import { HeartPulse, Siren } from 'lucide-react';
import { isIncomplete } from '#domain/emergencies/records';
import { countOf } from '#domain/kernel/text';
import { useCan, usePathTo } from '../../app/context';
import { Task } from '../../ui/task';
import { useClinicEmergencies } from './read-clinic';

export default function EmergencyTasks() {
  const held = useClinicEmergencies();
  const to = usePathTo()('adverse-events');
  if (!useCan()('patients.read') || !held) return null;
  const incomplete = held.given.filter(isIncomplete).length;
  const open = held.events.filter(({ status }) => status === 'open');
  const due = open.filter(({ followUpOn }) => !followUpOn || followUpOn <= held.today).length;
  return (
    <>
      {incomplete > 0 && (
        <Task
          icon={Siren}
          tone="danger"
          title={`${countOf(incomplete, 'emergency entry', 'emergency entries')} to complete`}
          to={to}
        >
          Add the patient or the batch
        </Task>
      )}
      {open.length > 0 && (
        <Task
          icon={HeartPulse}
          tone={due > 0 ? 'danger' : 'neutral'}
          title={countOf(open.length, 'open adverse event')}
          to={to}
        >
          {due > 0 ? `${due} to follow up today` : 'No follow-up is due today'}
        </Task>
      )}
    </>
  );
}
