import { MINUTE } from '#domain/kernel/dates';

const LOCK = 'uploads';

/** Longer than a part takes on any usable link. */
const PATIENCE = MINUTE / 2;

/**
 * Lets one tab or worker at a time send a part, which spares the network a second copy of each. Nothing else depends on
 * it: WebKit can leave a lock held, and a frozen tab keeps its own, so one that is held too long is taken over.
 */
export async function inUploadTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const locks: LockManager | undefined = navigator.locks;
  let started: Promise<Result> | undefined;
  const start = () => (started = work());
  // A request also rejects when its lock is taken over, and the work then runs on without it.
  for (const options of [{ signal: AbortSignal.timeout(PATIENCE) }, { steal: true }])
    if (!started) await locks?.request(LOCK, options, start).catch(() => undefined);
  return started ?? work();
}
