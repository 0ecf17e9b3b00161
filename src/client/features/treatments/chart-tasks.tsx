import { GitMerge, PenLine } from 'lucide-react';
import { formatInstant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { patientName } from '#domain/patients/public';
import { currentOf, EDITED_KINDS } from '#domain/treatments/notes';
import { noteRevisions, treatments } from '#domain/treatments/records';
import { useClinic, usePathTo, useWorkspace } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Task } from '../../ui/task';
import { readPatient } from '../patients/public';
import { useRecoveredNotes } from './notes/note-drafts';

const MOST_SHOWN = 8;

/** The clinic's unsigned charts: the user's own first, and the oldest of those first. */
async function readUnsigned(tables: Tables, clinicId: string, userId: string) {
  const open = (await readRows(tables, treatments, ['status', 'open']))
    .filter((one) => one.clinicId === clinicId)
    .toSorted(
      (a, b) =>
        Number(b.injectorId === userId) - Number(a.injectorId === userId) || a.occurredAt.localeCompare(b.occurredAt),
    );
  const shown = await Promise.all(
    open.slice(0, MOST_SHOWN).map(async (treatment) => {
      const notes = await readRows(tables, noteRevisions, ['treatmentId', treatment.id]);
      const conflict = EDITED_KINDS.some((kind) => currentOf(notes, kind).length > 1);
      return { treatment, conflict, patient: await readPatient(tables, treatment.patientId) };
    }),
  );
  return { shown, more: open.length - shown.length };
}

export default function ChartTasks() {
  const { id: clinicId, timeZone } = useClinic();
  const { user } = useWorkspace();
  const pathTo = usePathTo();
  const unsigned = useLocal((tables) => readUnsigned(tables, clinicId, user.id), [clinicId, user.id]);
  useRecoveredNotes();
  if (!unsigned) return null;
  return (
    <>
      {unsigned.shown.map(({ treatment, patient, conflict }) => (
        <Task
          key={treatment.id}
          icon={conflict ? GitMerge : PenLine}
          tone={conflict || treatment.injectorId === user.id ? 'warning' : 'neutral'}
          title={`Unsigned chart${patient ? `: ${patientName(patient)}` : ''}`}
          to={pathTo('treatment', { patientId: treatment.patientId, checkinId: treatment.id, step: 'doses' })}
        >
          {treatment.treatmentTypeName} by {treatment.injectorName}, {formatInstant(treatment.occurredAt, timeZone)}
          {conflict && '. A note has two versions to merge'}
        </Task>
      ))}
      {unsigned.more > 0 && (
        <Task
          icon={PenLine}
          title={countOf(unsigned.more, 'more unsigned chart')}
          to={pathTo('treatment-history', { status: 'open', at: clinicId })}
        >
          Each also opens from its patient’s record
        </Task>
      )}
    </>
  );
}
