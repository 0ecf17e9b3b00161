import { registerLines } from '#domain/drugbook/public';
import { storedFileId } from '#domain/files/public';
import { dayIn } from '#domain/kernel/dates';
import { clinics } from '#domain/network/public';
import { idsOf, type Patient } from '#domain/patients/public';
import type { Collection, Row } from '#domain/sync/collection';
import type { Chart, TreatmentSummary } from '#domain/treatments/contracts';
import { unchartedEntries, unchartedIn } from '#domain/treatments/entries';
import * as records from '#domain/treatments/records';
import type { Tables } from '../../data/device-database';
import { readRow, readRows } from '../../data/local-reads';
import { readPatient } from '../patients/public';

const by =
  <Field extends string>(field: Field) =>
  (a: Record<Field, string>, b: Record<Field, string>) =>
    a[field].localeCompare(b[field]);

async function placeOf(tables: Tables, treatment: records.Treatment) {
  const clinic = await readRow(tables, clinics, treatment.clinicId);
  return { ...treatment, _id: treatment.id, clinicName: clinic?.name ?? '', timeZone: clinic?.timeZone ?? 'UTC' };
}

/** A chart from this device, in the shape that the API gives one. */
export async function readChart(tables: Tables, treatmentId: string): Promise<Chart | undefined> {
  const treatment = await readRow(tables, records.treatments, treatmentId);
  const patient = treatment && (await readPatient(tables, treatment.patientId));
  if (!treatment || !patient) return undefined;
  const parts = <T extends Row & { treatmentId: string }>(collection: Collection<T>) =>
    readRows(tables, collection, ['treatmentId', treatmentId]);
  const [placed, plan, doses, notes, photos, log] = await Promise.all([
    placeOf(tables, treatment),
    parts(records.planItems),
    parts(records.doses),
    parts(records.noteRevisions),
    parts(records.treatmentPhotos),
    parts(records.treatmentEvents),
  ]);
  return {
    ...placed,
    patient,
    plan: plan.filter(({ active }) => active).toSorted(by('areaName')),
    doses: doses.toSorted(by('areaName')).toSorted(by('givenAt')),
    notes: notes.toSorted(by('at')),
    photos: photos
      .filter(({ active }) => active)
      .toSorted(by('addedAt'))
      .map((photo) => ({ ...photo, fileId: storedFileId({ ...photo, purpose: 'clinical' }) })),
    log: log.toSorted(by('kind')).toSorted(by('at')),
  };
}

export type Summary = Omit<TreatmentSummary, 'patientName' | 'appointmentDate'>;

/** What this device holds of a patient's treatments, newest first. */
export async function readTreatments(tables: Tables, patient: Patient): Promise<Summary[]> {
  const hers: ['patientId', ...string[]] = ['patientId', ...idsOf(patient)];
  const [treatments, doses] = await Promise.all([
    readRows(tables, records.treatments, hers),
    readRows(tables, records.doses, hers),
  ]);
  const standing = doses.filter(({ active }) => active).toSorted(by('areaName'));
  const placed = await Promise.all(
    treatments.filter(({ status }) => status !== 'cancelled').map((one) => placeOf(tables, one)),
  );
  return placed
    .map((one) => ({ ...one, doses: standing.filter(({ treatmentId }) => treatmentId === one.id) }))
    .toSorted(by('occurredAt'))
    .toReversed();
}

/** The last treatment of a kind in which something was given. */
export const lastOfKind = (earlier: readonly Summary[], treatmentTypeId: string) =>
  earlier.find((one) => one.treatmentTypeId === treatmentTypeId && one.doses.length > 0);

/** What surrounds an open chart: the patient's last treatment of its kind, and drugbook doses that no chart has. */
export async function readContext(tables: Tables, chart: Chart) {
  const hers: ['patientId', ...string[]] = ['patientId', ...idsOf(chart.patient)];
  const [all, lines, doses] = await Promise.all([
    readTreatments(tables, chart.patient),
    readRows(tables, registerLines, hers),
    readRows(tables, records.doses, hers),
  ]);
  const earlier = all.filter(({ id, occurredAt }) => id !== chart.id && occurredAt <= chart.occurredAt);
  const sameDay = (at: string) => dayIn(at, chart.timeZone) === dayIn(chart.occurredAt, chart.timeZone);
  const entries = unchartedEntries(lines, doses)
    .filter(({ clinicId, occurredAt }) => clinicId === chart.clinicId && sameDay(occurredAt))
    .toSorted(by('occurredAt'))
    .map((line) => ({ ...line, left: unchartedIn(line, doses) }));
  return { earlier, last: lastOfKind(earlier, chart.treatmentTypeId), entries, lines };
}

export type ChartContext = Awaited<ReturnType<typeof readContext>>;
