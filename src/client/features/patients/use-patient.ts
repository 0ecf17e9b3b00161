import { useEffect, useEffectEvent } from 'react';
import { v4 as newId } from 'uuid';
import { notePatientOpened } from '#domain/patients/commands';
import { patients } from '#domain/patients/patient';
import { useClinic } from '../../app/context';
import { useSave } from '../../app/use-save';
import type { Tables } from '../../data/device-database';
import { readRow } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';

/** The patient that an id now stands for. */
export async function readPatient(tables: Tables, patientId: string) {
  const named = await readRow(tables, patients, patientId);
  return named?.mergedIntoId ? readRow(tables, patients, named.mergedIntoId) : named;
}

/** Reads a patient from the device, and puts the showing of her details in the audit log. Undefined while it reads. */
export function usePatient(patientId: string | undefined) {
  const { organisationId } = useClinic();
  const found = useLocal(
    async (tables) => {
      const patient = patientId ? await readPatient(tables, patientId) : undefined;
      // A device may hold another organisation's patients too, and nothing can be saved for them at this clinic.
      return { patient: patient?.organisationId === organisationId ? patient : undefined };
    },
    [patientId, organisationId],
  );
  const save = useSave();
  // If the device cannot store this, the save of the form that follows fails too, and says why.
  const note = useEffectEvent((shown: string) =>
    save({ id: newId(), command: notePatientOpened, payload: { patientId: shown } }).catch(() => undefined),
  );
  const shownId = found?.patient?.id;
  useEffect(() => {
    if (shownId) void note(shownId);
  }, [shownId]);
  return found;
}
