import { and, eq, gte, or } from 'drizzle-orm';
import { capabilitiesAt, tenantsOf } from '#domain/access/actor';
import { distinct } from '#domain/kernel/grouping';
import { type FeedPage, pullChanges, type PullInput } from '#domain/sync/protocol';
import { type AuditEntry, recordAudit } from '../audit/record';
import type { Caller } from '../auth/authenticate';
import { among, type Db, enterTenants } from '../database/database';
import { handleUnscoped } from '../http/handler';
import { findClinics } from '../tenancy/clinic-access';
import { accessTagOf } from '../tenancy/load-actor';
import { noteContact } from './device-contact';
import { readableFeeds, readFeed } from './feeds';
import { marksOf, readHeads, wasRestored } from './marks';
import { receipts } from './tables';

/**
 * A reply's feeds share these rows. More would sync sooner, but a save waits while a reply is being stored. A new device's
 * first reply is short, so that it can be stored while the next is read.
 */
const ROWS = { first: 1000, later: 4000, leastPerFeed: 500 };

/** These cross tenants on purpose: an author who has lost a clinic still learns what became of her work there. */
function deviceReceipts(tx: Db, { deviceId, actor }: Caller, { fromSequence, watch }: PullInput) {
  const onDevice = deviceId ? eq(receipts.deviceId, deviceId) : undefined;
  const recent =
    onDevice && fromSequence !== undefined ? and(onDevice, gte(receipts.sequence, fromSequence)) : undefined;
  const watched = and(among(receipts.id, watch), or(onDevice, eq(receipts.authorId, actor.id)));
  return tx.select().from(receipts).where(or(recent, watched));
}

export const pullHandler = handleUnscoped(pullChanges, async (input, call) => {
  const { services, actor } = call;
  const { system } = services.database;
  const now = services.now();
  const clinics = (await findClinics(system, input.clinicIds)).filter(
    (clinic) => capabilitiesAt(actor, clinic).length > 0,
  );
  await noteContact(system, call, { lastContactAt: now, unsent: input.unsent }, clinics);
  const wanted = services.sync.collections.filter(({ name }) => input.collections?.includes(name) ?? true);
  const readable = await readableFeeds(system, wanted.map(services.sync.tableOf), clinics, actor);

  // One snapshot for all of it: any row that holds an operation's effect comes with that operation's receipt.
  const pulled = await system.transaction(
    async (tx) => {
      if (await wasRestored(tx, input.marks))
        return { restored: true, marks: [], receipts: [], feeds: [], more: false };
      const own = await deviceReceipts(tx, call, input);
      const heads = await readHeads(
        tx,
        distinct([...readable.map(({ feed }) => feed), ...own].map((one) => one.organisationId)),
      );
      await enterTenants(tx, tenantsOf(actor));

      const feeds: FeedPage[] = [];
      const reads: AuditEntry[] = [];
      let more = false;
      let room = Object.keys(input.cursors).length === 0 ? ROWS.first : ROWS.later;
      for (const source of readable) {
        const { collection, feed } = source;
        const { organisationId, key } = feed;
        const head = heads.find((one) => one.organisationId === organisationId);
        const cursor = input.cursors[key];
        const most = Math.max(room, ROWS.leastPerFeed);
        const page = await readFeed(tx, services.sync, source, { actor, cursor, head, now, most });
        room -= page.rows.length;
        feeds.push(page);
        more ||= page.cursor < (head?.version ?? 0);
        if (collection.namesPatients && page.rows.length > 0) {
          const detail = {
            feed: key,
            after: cursor ?? 0,
            upTo: page.cursor,
            rows: page.rows.length,
            deviceId: call.deviceId,
          };
          reads.push({ at: now, organisationId, actorId: actor.id, action: pullChanges.name, detail });
        }
      }
      await recordAudit(tx, reads);
      return { restored: false, marks: marksOf(heads), receipts: own, feeds, more };
    },
    { isolationLevel: 'repeatable read' },
  );
  return { ...pulled, accessTag: accessTagOf(actor), serverTime: Date.parse(services.now()) };
});
