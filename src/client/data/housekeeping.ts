import { DAY, instantAt } from '#domain/kernel/dates';
import { releaseGrant } from '#domain/sync/protocol';
import { call } from './api-client';
import { contactOf, type Device, dropRows, transact } from './device';
import { memberOf } from './tablet-state';
import { timelineOf } from './timeline';
import { tidyUploads } from './upload-queue';

/** Acknowledged operations are what a restored server gets back, so they are kept this long. */
const ACKNOWLEDGED_KEPT = 30 * DAY;

/** Removes what the device no longer needs. Ages are in server time: a wrong clock must not clear the outbox. */
export async function tidyUp(device: Device): Promise<void> {
  const spare = await transact(device, 'rw', async (tables) => {
    const { lastContactAt } = await contactOf(tables);
    if (lastContactAt === 0 || (await timelineOf(tables)).stale) return [];
    await tables.outbox
      .where('[state+acknowledgedAt]')
      .between(['done', 0], ['done', lastContactAt - ACKNOWLEDGED_KEPT])
      .filter(({ overlaid }) => !overlaid)
      .delete();

    for (const { collection: name, scopeId } of await tables.feeds.toArray()) {
      const collection = device.catalogue.collections.find((candidate) => candidate.name === name);
      if (!collection?.window) continue;
      const { field, days } = collection.window;
      const [replica, edge] = [tables.replica(collection), instantAt(lastContactAt - days * DAY)];
      const tooOld =
        collection.scope.per === 'clinic'
          ? replica.where(`[clinicId+${field}]`).between([scopeId, ''], [scopeId, edge])
          : replica.where(field).below(edge);
      await dropRows(device, tables, collection, await tooOld.primaryKeys());
    }

    await tidyUploads(tables, lastContactAt);

    const userId = (await tables.get('session'))?.user.id;
    const unused = [];
    for (const grant of await tables.grants.toArray()) {
      const inUse =
        grant.userId === userId ||
        memberOf(await tables.get('tablet'), grant.userId) ||
        (await tables.outbox.where('operation.authorId').equals(grant.userId).count()) > 0 ||
        (await tables.uploads.where({ authorId: grant.userId }).count()) > 0;
      if (!inUse) unused.push(grant);
    }
    await tables.grants.bulkDelete(unused.map((grant) => grant.userId));
    return unused;
  });
  // The device has forgotten these, so it matters little if the server never hears.
  for (const { token } of spare)
    await call(device.transport, releaseGrant, {}, { bearer: token }).catch(() => undefined);
}
