import { adverseEvents, emergencyDoses } from '#domain/emergencies/records';
import { dayIn } from '#domain/kernel/dates';
import { patientName } from '#domain/patients/public';
import { useClinic } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRows } from '../../data/local-reads';
import { readNow, useLocal, useMinute } from '../../data/use-local';
import { readPatient } from '../patients/public';

const named = <Row extends { patientId: string | null }>(tables: Tables, rows: Row[]) =>
  Promise.all(
    rows.map(async (row) => {
      const patient = row.patientId ? await readPatient(tables, row.patientId) : undefined;
      return { ...row, patientName: patient && patientName(patient) };
    }),
  );

/** The chosen clinic's adverse events and emergency medicines. */
export function useClinicEmergencies() {
  const { id, timeZone } = useClinic();
  return useLocal(
    async (tables) => {
      const given = await readRows(tables, emergencyDoses, ['clinicId', id]);
      return {
        today: dayIn(await readNow(tables), timeZone),
        events: await named(tables, await readRows(tables, adverseEvents, ['clinicId', id])),
        given: await named(
          tables,
          given.filter(({ active }) => active),
        ),
      };
    },
    [id],
    useMinute(),
  );
}
