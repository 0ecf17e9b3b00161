import { FileClock, FileSignature } from 'lucide-react';
import { distinct } from '#domain/kernel/grouping';
import { countOf } from '#domain/kernel/text';
import { colleagues } from '#domain/network/public';
import type { Script } from '#domain/scripts/records';
import { useCan, useClinic, usePathTo, useWorkspace } from '../../app/context';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Task } from '../../ui/task';
import { readWaiting } from './read-scripts';

export default function ScriptTasks() {
  const { user } = useWorkspace();
  const clinicId = useClinic().id;
  const pathTo = usePathTo();
  const allowed = useCan()('patients.read');
  const held = useLocal(
    async (tables) => ({ waiting: await readWaiting(tables), staff: await readRows(tables, colleagues) }),
    [],
  );
  if (!held || !allowed) return null;
  const signsAt = user.clinics.filter(({ capabilities }) => capabilities.includes('scripts.sign'));
  const isOnCall = (script: Script) =>
    held.staff.some((one) => one.clinicId === script.clinicId && one.userId === user.id && one.onCall);
  const isHers = (script: Script) =>
    signsAt.some(({ id }) => id === script.clinicId) &&
    (script.prescriberUserId === user.id ||
      (script.status === 'requested' && (!script.prescriberUserId || isOnCall(script))));
  const toSign = held.waiting.filter(isHers);
  const asked = held.waiting.filter((one) => one.clinicId === clinicId && one.status === 'requested' && !isHers(one));
  return (
    <>
      {toSign.length > 0 && (
        <Task
          icon={FileSignature}
          tone="warning"
          title={`${countOf(toSign.length, 'script')} to sign`}
          to={pathTo('scripts')}
        >
          {signsAt
            .filter(({ id }) => toSign.some((script) => script.clinicId === id))
            .map(({ name }) => name)
            .join(', ')}
        </Task>
      )}
      {asked.length > 0 && (
        <Task
          icon={FileClock}
          title={`${countOf(asked.length, 'script request')} waiting`}
          to={pathTo('scripts', { view: 'all', status: 'requested' })}
        >
          With {distinct(asked.map(({ prescriberName }) => prescriberName ?? 'any prescriber')).join(', ')}
        </Task>
      )}
    </>
  );
}
