import { CAPABILITIES } from '#domain/access/capabilities';
import { groupBy } from '#domain/kernel/grouping';
import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { Ledger } from '#server/platform/sync/ledger';
import { applyOrThrow, prefetch } from '#server/platform/sync/work';
import type { StoryEvent } from './clinic-story';

/** One feature's demo rows. Without `history` it adds only what a new clinic would start with. */
export type Seed = (tx: Db, services: Services, history: boolean) => Promise<void>;

/** Runs the real commands, each as if it had arrived the moment it happened. */
export async function applyEvents(tx: Db, services: Services, events: StoryEvent[]): Promise<void> {
  const inOrder = events.toSorted((a, b) => a.at.localeCompare(b.at));
  for (const [organisationId, own] of groupBy(inOrder, ({ clinic }) => clinic.organisationId)) {
    const works = own.map(({ id, clinic, by, at, command, payload }) => {
      const author = { id: by.id, name: `${by.firstName} ${by.lastName}`, profession: by.profession };
      const circumstances = {
        id,
        clinic,
        author,
        capabilities: CAPABILITIES,
        savedAt: at,
        now: at,
        seenVersion: null,
        reviewed: false,
      };
      return { command, payload: command.payload.parse(payload), circumstances };
    });
    const ledger = await Ledger.open(tx, services.sync, organisationId);
    await prefetch(ledger, works);
    for (const work of works) await applyOrThrow(ledger, work);
    await ledger.close();
  }
}
