import { useEffect } from 'react';
import { useSyncActivity } from '../../data/scheduler';

/** So that the first screen, and whatever a nurse does first, has the network and the storage to itself. */
const WAIT = 4000;

/** Fetches the catalogue's thumbnails in the background, a while after each whole pull. */
export function useOfflineThumbnails(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    const leaving = new AbortController();
    let due = false;
    const stopWatching = useSyncActivity.subscribe(({ pulledFor }, before) => {
      if (due || !pulledFor || pulledFor === before.pulledFor) return;
      due = true;
      void new Promise((resolve) => setTimeout(resolve, WAIT))
        .then(async () => (await import('./keep-thumbnails')).keepThumbnails(leaving.signal))
        // The next pull tries again.
        .catch(() => undefined)
        .finally(() => (due = false));
    });
    return () => {
      leaving.abort();
      stopWatching();
    };
  }, [wanted]);
}
