import * as z from 'zod';
import { distinct } from '../kernel/grouping';
import { id } from '../kernel/ids';
import { invalidField, Refusal } from '../kernel/refusal';
import { defineCommand } from '../sync/command';
import { bothAllergies } from './details';
import { addressOf, idsOf, nameIn, type Patient, patientName, patients } from './patient';

// In no catalogue. A device cannot see every record that these affect, so they need the network.

const managing = { version: 1, capability: 'patients.manage', reviewWith: 'patients.manage' } as const;

type Details = Omit<Patient, 'changedAt'>;

/** The kept record's details stand, and the duplicate's fill its gaps. No allergy or history is lost. */
export function mergedDetails(kept: Details, duplicate: Details) {
  const { address, suburb, state, postcode } = addressOf(kept) ? kept : duplicate;
  return {
    address,
    suburb,
    state,
    postcode,
    gender: kept.gender ?? duplicate.gender,
    phone: kept.phone ?? duplicate.phone,
    email: kept.email ?? duplicate.email,
    medicalHistory: distinct([kept, duplicate].flatMap((one) => one.medicalHistory ?? [])).join('\n\n') || null,
    ...bothAllergies(kept, duplicate),
  };
}

export const mergePatients = defineCommand({
  ...managing,
  name: 'patients.merge',
  title: 'Patients merged',
  payload: z.object({ patientId: id, duplicateId: id }),
  describe: ({ patientId }, records) => `Merged a duplicate into ${nameIn(records, patientId)}`,
  decide({ patientId, duplicateId }, decider) {
    if (patientId === duplicateId) throw invalidField('duplicateId', 'Choose two different records.');
    const kept = decider.need(patients, patientId, 'patientId');
    const duplicate = decider.need(patients, duplicateId, 'duplicateId');
    if (duplicate.mergedIntoId === kept.id) return;
    for (const one of [kept, duplicate]) {
      const obstacle = one.mergedIntoId ? 'has already been merged into another' : 'is archived. Restore it first';
      if (one.mergedIntoId || one.archivedAt)
        throw new Refusal('conflict', `The record of ${patientName(one)} ${obstacle}.`, { code: 'wrong_status' });
    }
    // Every duplicate points straight at the survivor, so that one step always finds her.
    for (const formerId of idsOf(duplicate))
      decider.put(patients, {
        ...decider.need(patients, formerId, 'duplicateId'),
        mergedIntoId: kept.id,
        mergedIds: [],
      });
    decider.put(patients, {
      ...kept,
      ...mergedDetails(kept, duplicate),
      mergedIds: [...kept.mergedIds, ...idsOf(duplicate)],
    });
  },
});

export const setArchived = defineCommand({
  ...managing,
  name: 'patients.archive',
  title: 'Patient archived or restored',
  payload: z.object({ patientId: id, archived: z.boolean() }),
  describe: ({ patientId, archived }, records) => `${archived ? 'Archived' : 'Restored'} ${nameIn(records, patientId)}`,
  decide({ patientId, archived }, decider) {
    const patient = decider.need(patients, patientId, 'patientId');
    if (archived === Boolean(patient.archivedAt)) return;
    const change = archived ? { archivedAt: decider.savedAt } : { archivedAt: null, restoredAt: decider.savedAt };
    for (const one of idsOf(patient)) decider.put(patients, { ...decider.need(patients, one, 'patientId'), ...change });
  },
});
