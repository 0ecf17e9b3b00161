import type { Actor } from '#domain/access/actor';
import type { ClinicFacts } from '#domain/sync/command';
import { BATCH_LIMIT } from '#domain/sync/protocol';
import { type Database, inTenants } from '../database/database';
import type { Services } from '../services';
import { applyDirect, type Order, workOf } from './direct';
import { retryWaitingWork } from './retry-waiting';
import type { Work } from './work';

interface Waiter {
  work: Work;
  resolve(this: void): void;
  reject(this: void, error: unknown): void;
}

const queues = new WeakMap<Database, Map<string, Waiter[]>>();

/** If the group fails, each goes again alone, so that one's refusal is not another's. Their receipts make that harmless. */
async function commit(services: Services, organisationId: string, group: readonly Waiter[]): Promise<void> {
  try {
    const works = group.map(({ work }) => work);
    const { retriesDue } = await inTenants(services.database, [organisationId], (tx) =>
      applyDirect(tx, services, organisationId, works),
    );
    if (retriesDue) await retryWaitingWork(services, organisationId);
    for (const { resolve } of group) resolve();
  } catch (error) {
    for (const waiter of group)
      await (group.length > 1 ? commit(services, organisationId, [waiter]) : Promise.resolve(waiter.reject(error)));
  }
}

/**
 * Runs one command in a transaction of its own making, so call it outside any. An organisation's writers take turns at its
 * counter, and those that arrive during one turn share the next, with its one commit. It resolves after that commit.
 */
export function runInSharedTurn(services: Services, actor: Actor, clinic: ClinicFacts, order: Order): Promise<void> {
  const work = workOf(actor, clinic, order, services.now());
  const { organisationId } = clinic;
  const own = queues.get(services.database) ?? new Map<string, Waiter[]>();
  queues.set(services.database, own);

  async function serve(queue: Waiter[]): Promise<void> {
    own.set(organisationId, queue);
    while (queue.length > 0) await commit(services, organisationId, queue.splice(0, BATCH_LIMIT));
    own.delete(organisationId);
  }
  return new Promise((resolve, reject) => {
    const waiter = { work, resolve, reject };
    if (!own.get(organisationId)?.push(waiter)) void serve([waiter]);
  });
}
