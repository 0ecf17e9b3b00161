import { and, eq, gt, gte, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import { type Actor, capabilitiesAt } from '#domain/access/actor';
import { DAY, type Instant, shift } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { type Collection, type Feed, isStoredRow } from '#domain/sync/collection';
import type { ClinicFacts } from '#domain/sync/command';
import type { FeedPage } from '#domain/sync/protocol';
import { digest } from '../auth/secrets';
import type { Db } from '../database/database';
import { selectWide } from '../database/wide-rows';
import { type Head, lastChange } from './marks';
import type { SyncedTable, SyncRegistry, TraitsOf } from './registry';

function feedsAt(collection: Collection, clinic: ClinicFacts, actor: Actor): Feed[] {
  const { scope, name } = collection;
  const feed = (organisationId: string, scopeId: string, owner = '') => ({
    key: `${name}/${scopeId}${owner && `/${owner}`}`,
    collection: name,
    organisationId,
    scopeId,
  });
  const platform = feed(PLATFORM_ID, PLATFORM_ID);
  if (scope.per === 'platform') return [platform];
  if (scope.per === 'clinic') return [feed(clinic.organisationId, clinic.id, scope.privateTo && actor.id)];
  return [feed(clinic.organisationId, clinic.organisationId), ...(scope.shared ? [platform] : [])];
}

interface Readable {
  collection: Collection;
  feed: Feed;
  /** The rows of the reader's edition. */
  shown?: SQL;
  reworded?: Record<string, SQL>;
}

/** The feeds that the actor may read at these clinics. */
export async function readableFeeds(
  system: Db,
  tables: readonly SyncedTable[],
  clinics: readonly ClinicFacts[],
  actor: Actor,
): Promise<Readable[]> {
  const places = clinics.map((clinic) => ({ clinic, capabilities: capabilitiesAt(actor, clinic) }));
  const known = new Map<TraitsOf, string[]>();
  const readable = new Map<string, Readable>();
  for (const { collection, edition } of tables) {
    const allowed = places.flatMap(({ clinic, capabilities }) =>
      capabilities.includes(collection.readWith) ? clinic : [],
    );
    if (allowed.length === 0) continue;
    const traits = edition ? (known.get(edition.traitsOf) ?? (await edition.traitsOf(system, allowed, actor))) : [];
    if (edition) known.set(edition.traitsOf, traits);
    const prefix = traits.length > 0 ? `${digest(traits.toSorted().join()).slice(0, 12)}.` : '';
    for (const feed of allowed.flatMap((clinic) => feedsAt(collection, clinic, actor)))
      readable.set(feed.key, {
        collection,
        feed: { ...feed, key: prefix + feed.key },
        shown: edition?.shown(traits),
        reworded: edition?.reworded?.(traits),
      });
  }
  return [...readable.values()];
}

function inFeed({ collection: { scope }, column }: SyncedTable, feed: Feed, actor: Actor): SQL | undefined {
  if (scope.per !== 'clinic') return eq(column('organisationId'), feed.scopeId);
  const atClinic = or(...scope.fields.map((field) => eq(column(field), feed.scopeId)));
  return and(atClinic, scope.privateTo ? eq(column(scope.privateTo), actor.id) : undefined);
}

function keptAt(registry: SyncRegistry, { collection, column, kept }: SyncedTable, now: Instant): SQL {
  const { window, partOf } = collection;
  const recent = window && or(isNull(column(window.field)), gte(column(window.field), shift(now, -window.days * DAY)));
  const whole = partOf && registry.tableOf(partOf.collection);
  const ofKeptRow =
    whole &&
    sql`exists (select from ${whole.table} where ${and(eq(whole.column('id'), column(partOf.field)), keptAt(registry, whole, now))})`;
  return and(kept, recent, ofKeptRow) ?? sql`true`;
}

function alsoChanged(registry: SyncRegistry, synced: SyncedTable, ...span: [string, number, number]): SQL | undefined {
  const { partOf } = synced.collection;
  if (!partOf) return synced.follows?.moved(...span);
  const whole = registry.tableOf(partOf.collection);
  const wholes = alsoChanged(registry, whole, ...span);
  return (
    wholes &&
    sql`${synced.column(partOf.field)} = any(array(select ${whole.column('id')} from ${whole.table} where ${wholes}))`
  );
}

interface Reading {
  actor: Actor;
  cursor: number | undefined;
  head: Head | undefined;
  now: Instant;
  /** Rows, give or take one version's. */
  most: number;
}

/**
 * The next page of a feed. With no cursor it starts a snapshot, which has no need of tombstones. A page always ends on a
 * whole version, so the cursor is just a version.
 */
export async function readFeed(
  tx: Db,
  registry: SyncRegistry,
  { collection, feed, shown, reworded }: Readable,
  { actor, cursor, head, now, most }: Reading,
): Promise<FeedPage> {
  const synced = registry.tableOf(collection);
  const latest = head?.version ?? 0;
  const { follows } = registry.tableOf(collection.partOf?.collection ?? collection);
  const sources = [collection.name, ...(follows ? [follows.collection.name] : [])];
  if (cursor !== undefined && cursor >= (head ? lastChange(head, sources) : 0))
    return { ...feed, cursor: Math.max(cursor, latest), rows: [], removed: [] };
  const { table, fields, column } = synced;
  const version = column('version');
  const kept = sql`${and(keptAt(registry, synced, now), shown)}`;
  const changed = and(inFeed(synced, feed, actor), cursor === undefined ? kept : gt(version, cursor));

  const rowsWhere = (condition: SQL | undefined, rest = sql``) =>
    selectWide(tx, { ...fields, ...reworded }, kept, sql`from ${table} where ${condition} ${rest}`);

  // Most feeds fit in a page, and take one statement.
  const first = await rowsWhere(changed, sql`order by ${version} limit ${most + 1}`);
  const edge = first[most];
  const upTo = edge ? Number(edge.row.version) : latest;
  const again = cursor === undefined ? undefined : alsoChanged(registry, synced, feed.organisationId, cursor, upTo);
  const selected = [
    ...first.filter(({ row }) => !edge || Number(row.version) < upTo),
    ...(edge ? await rowsWhere(and(changed, eq(version, upTo))) : []),
    ...(again ? await rowsWhere(and(inFeed(synced, feed, actor), again, lte(version, cursor))) : []),
  ];
  const rowsThat = (areKept: boolean) =>
    selected
      .filter((one) => one.passes === areKept)
      .map(({ row }) => row)
      .filter(isStoredRow);
  return { ...feed, cursor: upTo, rows: rowsThat(true), removed: rowsThat(false).map(({ id }) => id) };
}
