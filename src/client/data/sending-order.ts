import type { OutboxEntry, Tables } from './device-database';

const featureOf = ({ operation }: OutboxEntry) => operation.command.split('.')[0];

/**
 * The unsent operations that can go before those that attach a queued file, so that a dose does not wait while the server
 * records a morning's photos. They keep their own order, and stop at the first that may build on a file: one of the same
 * feature, such as a submission, or one that depends on it. Empty when no file is queued.
 */
export async function aheadOfFiles({ outbox, uploads }: Tables): Promise<OutboxEntry[]> {
  const attaching = new Set((await uploads.where({ state: 'queued' }).toArray()).map(({ operationId }) => operationId));
  if (attaching.size === 0) return [];
  const passed = new Set<string | undefined>();
  const ahead: OutboxEntry[] = [];
  for (const entry of await outbox.where({ state: 'unsent' }).toArray()) {
    const { id, dependsOn } = entry.operation;
    if (attaching.has(id)) passed.add(id).add(featureOf(entry));
    else if ([featureOf(entry), ...dependsOn].some((one) => passed.has(one))) break;
    else ahead.push(entry);
  }
  return ahead;
}
