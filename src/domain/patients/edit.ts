import * as z from 'zod';
import { id } from '../kernel/ids';
import { type Decider, defineCommand } from '../sync/command';
import { allergiesOf, bothAllergies, checkBorn, DETAIL_LABELS, DETAILS, details, type Details } from './details';
import { nameIn, needPatient, type Patient, patients } from './patient';

const seenDetails = z.partialRecord(details.keyof(), z.string().max(200_000));
type Edit = { changes: Partial<Details>; seen: z.infer<typeof seenDetails> };

const shown = (value: string) => (value ? `“${value}”` : 'blank');

/** The status and the list change as one. An editor who did not see the latest list can only add to it. */
function editAllergies(patient: Patient, { changes, seen }: Edit, decider: Decider) {
  if (changes.allergies === undefined && changes.allergyStatus === undefined) return {};
  const listKept = changes.allergies === undefined && changes.allergyStatus === 'recorded';
  const wanted = allergiesOf({ ...changes, ...(listKept && { allergies: patient.allergies ?? '' }) });
  const current = patient.allergies ?? '';
  if ((seen.allergies ?? current) === current) return wanted;
  const both = bothAllergies(patient, wanted);
  if (both.allergies !== wanted.allergies)
    decider.flag('edit_conflict', `Allergies were changed twice. All are kept: ${shown(both.allergies ?? '')}.`);
  return both;
}

export const editPatient = defineCommand({
  name: 'patients.edit',
  version: 1,
  title: 'Patient details changed',
  capability: 'patients.add',
  reviewWith: 'patients.add',
  payload: z.object({
    patientId: id,
    changes: details.partial(),
    /** What the editor saw in each changed field. A field left out is simply overwritten. */
    seen: seenDetails.default({}),
  }),
  describe: ({ patientId }, records) => `Details of ${nameIn(records, patientId)}`,
  decide({ patientId, changes, seen }, decider) {
    const before = needPatient(decider, patientId);
    checkBorn(changes.dateOfBirth, decider);
    const after = {
      ...before,
      ...editAllergies(before, { changes, seen }, decider),
      changedAt: { ...before.changedAt },
    };
    for (const field of DETAILS) {
      const [current, wanted] = [before[field] ?? '', changes[field]];
      if (wanted === undefined || wanted === current || field === 'allergies' || field === 'allergyStatus') continue;
      const crossed = (seen[field] ?? current) !== current;
      const isLater = decider.savedAt >= (before.changedAt[field] ?? '');
      // An edit of a duplicate never saw what the merge added, and must not replace it.
      if (crossed && field === 'medicalHistory' && patientId !== before.id) {
        after.medicalHistory = [current, wanted].filter(Boolean).join('\n\n');
        continue;
      }
      if (crossed) {
        const [kept, lost] = isLater ? [wanted, current] : [current, wanted];
        const outcome = `The later, ${shown(kept)}, is kept in place of ${shown(lost)}.`;
        decider.flag('edit_conflict', `${DETAIL_LABELS[field]} was changed twice. ${outcome}`);
        if (!isLater) continue;
      }
      Object.assign(after, { [field]: field === 'givenName' ? wanted : wanted || null });
      after.changedAt[field] = decider.savedAt;
    }
    decider.put(patients, after);
  },
});
