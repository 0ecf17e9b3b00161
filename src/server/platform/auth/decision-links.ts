import { and, eq } from 'drizzle-orm';
import { type AnyPgColumn, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { DAY, shift } from '#domain/kernel/dates';
import { Refusal } from '#domain/kernel/refusal';
import { moment, reference, tenantPolicy } from '../database/columns';
import type { JobCall } from '../jobs/job';
import type { Services } from '../services';
import { loadActor } from '../tenancy/load-actor';
import { organisationColumn, userColumn } from '../tenancy/tables';
import { digest, newToken } from './secrets';

export const LINK_DAYS = 7;

/** Each approver's own emailed link to a request. The token is stored as its SHA-256. */
export const decisionLinkTable = (name: string, request: () => AnyPgColumn) =>
  pgTable(
    name,
    {
      organisationId: organisationColumn(),
      requestId: reference(request).notNull(),
      userId: userColumn().notNull(),
      hash: text().notNull(),
      expiresAt: moment().notNull(),
    },
    (t) => [tenantPolicy(), primaryKey({ columns: [t.requestId, t.userId] })],
  );

type LinkTable = ReturnType<typeof decisionLinkTable>;

/** Gives a link to each of these people who has none yet. */
export async function issueLinks(
  { tx, services }: JobCall,
  table: LinkTable,
  { id: requestId, organisationId }: { id: string; organisationId: string },
  people: readonly { id: string }[],
  page: string,
) {
  const link = { organisationId, requestId, expiresAt: shift(services.now(), LINK_DAYS * DAY) };
  const issued = [];
  for (const { id: userId } of people) {
    const token = newToken();
    const added = await tx
      .insert(table)
      .values({ ...link, userId, hash: digest(token) })
      .onConflictDoNothing()
      .returning();
    if (added.length > 0) issued.push({ userId, path: `${page}?token=${token}` });
  }
  return issued;
}

export const invalidLink = () => new Refusal('not_found', 'This link is not valid.');

/** Whose link this is. The caller still checks that she may decide. A wrong link reveals nothing. */
export async function holderOf(
  { database: { system }, now }: Services,
  table: LinkTable,
  { requestId, token }: { requestId: string; token: string },
) {
  const [link] = await system
    .select()
    .from(table)
    .where(and(eq(table.requestId, requestId), eq(table.hash, digest(token))));
  if (link && link.expiresAt <= now())
    throw new Refusal('forbidden', 'This link has expired.', { code: 'link_expired' });
  const actor = link && (await loadActor(system, link.userId));
  if (!actor) throw invalidLink();
  return actor;
}
