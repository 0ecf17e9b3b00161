import { bookings } from '#domain/bookings/public';
import { signedForms } from '#domain/consent/public';
import { registerLines } from '#domain/drugbook/public';
import { adverseEvents } from '#domain/emergencies/public';
import { clinics } from '#domain/network/public';
import { drugbookDosesOf, type History } from '#domain/patient-history/history';
import { idsOf, type Patient, patientFiles } from '#domain/patients/public';
import { scriptItems, scripts } from '#domain/scripts/public';
import { doses, treatments } from '#domain/treatments/public';
import type { Tables } from '../../data/device-database';
import { readRows } from '../../data/local-reads';

/** The part of a patient's history that this device holds. */
export async function readHistory(tables: Tables, patient: Patient) {
  const hers: ['patientId', ...string[]] = ['patientId', ...idsOf(patient)];
  const [lines, charted, written] = await Promise.all([
    readRows(tables, registerLines, hers),
    readRows(tables, doses, hers),
    readRows(tables, scripts, hers),
  ]);
  return {
    clinics: await readRows(tables, clinics, ['organisationId', patient.organisationId]),
    treatments: await readRows(tables, treatments, hers),
    doses: charted,
    drugbookDoses: drugbookDosesOf(lines, charted),
    scripts: written,
    scriptItems: await readRows(tables, scriptItems, ['scriptId', ...written.map(({ id }) => id)]),
    signedForms: await readRows(tables, signedForms, hers),
    adverseEvents: await readRows(tables, adverseEvents, hers),
    bookings: await readRows(tables, bookings, hers),
    files: await readRows(tables, patientFiles, hers),
    /** The lines whose fate the device knows, which may be newer than what the server said. */
    lineIds: [...lines.flatMap(({ id, reversesId }) => [id, reversesId]), ...charted.map(({ lineId }) => lineId)],
  };
}

const besides = <Row extends { id: string }>(held: Row[], served: Row[]) => [
  ...held,
  ...served.filter(({ id }) => !held.some((row) => row.id === id)),
];

/** The device's rows, which include unsynced work, and the server's for the rest. */
export const withOlder = (held: Awaited<ReturnType<typeof readHistory>>, served: History | undefined): History =>
  served
    ? {
        clinics: held.clinics,
        treatments: besides(held.treatments, served.treatments),
        doses: besides(held.doses, served.doses),
        drugbookDoses: [...held.drugbookDoses, ...served.drugbookDoses.filter(({ id }) => !held.lineIds.includes(id))],
        scripts: besides(held.scripts, served.scripts),
        scriptItems: besides(held.scriptItems, served.scriptItems),
        signedForms: besides(held.signedForms, served.signedForms),
        adverseEvents: held.adverseEvents,
        bookings: besides(held.bookings, served.bookings),
        files: held.files,
      }
    : held;
