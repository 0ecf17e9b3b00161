import { dayIn } from '#domain/kernel/dates';
import { idsOf, type Patient } from '#domain/patients/public';
import { scriptItems, scriptPhotos, scripts } from '#domain/scripts/records';
import { standingItems, standingOf } from '#domain/scripts/standing';
import { useClinic } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRow, readRows } from '../../data/local-reads';
import { useReadAgainOn } from '../../data/use-api';
import { readNow, useLocal, useMinute } from '../../data/use-local';

async function readScriptsOf(tables: Tables, patient: Patient, timeZone: string) {
  const today = dayIn(await readNow(tables), timeZone);
  const own = await readRows(tables, scripts, ['patientId', ...idsOf(patient)]);
  const ofOwn: ['scriptId', ...string[]] = ['scriptId', ...own.map(({ id }) => id)];
  const [items, photos] = await Promise.all([
    readRows(tables, scriptItems, ofOwn),
    readRows(tables, scriptPhotos, ofOwn),
  ]);
  return own
    .toSorted((a, b) => b.recordedAt.localeCompare(a.recordedAt))
    .map((script) => ({
      ...script,
      standing: standingOf(script, today),
      items: standingItems(items.filter(({ scriptId }) => scriptId === script.id)),
      photos: photos.filter(({ scriptId }) => scriptId === script.id),
    }));
}

export type HeldScript = Awaited<ReturnType<typeof readScriptsOf>>[number];

/** The scripts that the device holds for a patient, latest first. */
export function useScriptsOf(patient: Patient): HeldScript[] | undefined {
  const { timeZone } = useClinic();
  return useLocal((tables) => readScriptsOf(tables, patient, timeZone), [idsOf(patient), timeZone], useMinute());
}

export const readWaiting = (tables: Tables) => readRows(tables, scripts, ['status', 'requested', 'unconfirmed']);

/** Reads again when sync brings a change to a waiting script or the one named, and each minute for clinics not held. */
export function useScriptChanges(contract: { name: string }, scriptId?: string): void {
  const held = useLocal(
    async (tables) =>
      JSON.stringify([await readWaiting(tables), scriptId && (await readRow(tables, scripts, scriptId))]),
    [scriptId],
  );
  const minute = useMinute();
  useReadAgainOn(contract, held && `${minute} ${held}`);
}
