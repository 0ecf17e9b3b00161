import { MINUTE } from '#domain/kernel/dates';

/**
 * Lets one tab or worker at a time send, which spares the network a second copy of everything. Nothing else depends on it:
 * WebKit can leave a lock held, and a frozen tab keeps its own, so one that is held beyond `patience` is taken over.
 */
const takingTurns =
  (lock: string, patience: number) =>
  async <Result>(work: () => Promise<Result>): Promise<Result> => {
    const locks: LockManager | undefined = navigator.locks;
    let started: Promise<Result> | undefined;
    const start = () => (started = work());
    // A request also rejects when its lock is taken over, and the work then runs on without it.
    for (const options of [{ signal: AbortSignal.timeout(patience) }, { steal: true }])
      if (!started) await locks?.request(lock, options, start).catch(() => undefined);
    return started ?? work();
  };

/** For one part of a file. The wait is longer than that takes on any usable link. */
export const inUploadTurn = takingTurns('uploads', MINUTE / 2);

/** For draining the outbox. The wait is short, because a dose sent twice costs little and one kept waiting matters. */
export const inSendingTurn = takingTurns('outbox', 2000);
