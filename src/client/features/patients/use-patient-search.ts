import { Dexie } from 'dexie';
import { useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import { isCurrent, type Patient, patients } from '#domain/patients/patient';
import { type Found, indexPatients, orderOf } from '#domain/patients/search';
import { transact } from '../../data/device';
import { pendingRows, type Shown } from '../../data/local-reads';
import { device } from '../../data/this-device';
import { useLocal } from '../../data/use-local';

type Search = (typed: string) => Found<Shown<Patient>>;

// Reading and indexing every patient is the slow part, so the index of the replica outlives the screen that asked for it.
// Any change to that table, in any tab, drops it. That includes the clearing that follows a sign-out.
const useIndexes = create(() => ({ indexes: new Map<string, Promise<Search>>() }));

Dexie.on('storagemutated', (parts) => {
  if (parts.all ?? Object.keys(parts).some((part) => part.includes(`/${patients.name}/`)))
    useIndexes.setState({ indexes: new Map() });
});

async function buildIndex(organisationId: string): Promise<Search> {
  const all = await transact(device, 'r', (tables) => tables.replica(patients).where({ organisationId }).toArray());
  return indexPatients(all.filter(isCurrent));
}

function useStoredSearch(organisationId: string): Search | undefined {
  const { indexes } = useIndexes();
  const [ready, setReady] = useState<{ organisationId: string; search: Search }>();
  useEffect(() => {
    let wanted = true;
    const index = indexes.get(organisationId) ?? buildIndex(organisationId);
    indexes.set(organisationId, index);
    void index.then(
      (search) => wanted && setReady({ organisationId, search }),
      (error: unknown) => {
        indexes.delete(organisationId);
        // Thrown while rendering, it reaches the screen's error boundary like a failure of any other local read.
        setReady(() => {
          throw error;
        });
      },
    );
    return () => void (wanted = false);
  }, [organisationId, indexes]);
  return ready?.organisationId === organisationId ? ready.search : undefined;
}

/** Puts unsynced patients in their places, in place of their stored selves. */
function overlaid(stored: Shown<Patient>[], pending: Shown<Patient>[], replaced: Set<string>) {
  const all = stored.filter(({ id }) => !replaced.has(id));
  for (const patient of pending) {
    const order = orderOf(patient);
    let [low, high] = [0, all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (orderOf(all[middle] ?? patient) < order) low = middle + 1;
      else high = middle;
    }
    all.splice(low, 0, patient);
  }
  return all;
}

/** Searches an organisation's patients on the device, unsynced ones included. Undefined until it is ready. */
export function usePatientSearch(organisationId: string): Search | undefined {
  const stored = useStoredSearch(organisationId);
  const pending = useLocal((tables) => pendingRows(tables, patients), []);
  return useMemo(() => {
    if (!stored || !pending) return undefined;
    if (pending.length === 0) return stored;
    const replaced = new Set(pending.map(({ id }) => id));
    const own = indexPatients(pending.filter((one) => one.organisationId === organisationId && isCurrent(one)));
    return (typed) => {
      const [old, fresh] = [stored(typed), own(typed)];
      return { exact: overlaid(old.exact, fresh.exact, replaced), near: overlaid(old.near, fresh.near, replaced) };
    };
  }, [stored, pending, organisationId]);
}
