import { and, asc, count, desc, eq, isNotNull, isNull, ne, type SQL } from 'drizzle-orm';
import type * as z from 'zod';
import { workspacesWith } from '#domain/access/actor';
import { withLegacyId } from '#domain/api/editing';
import { listFranchises, listOrganisations, type organisationQuery } from '#domain/organisations/contracts';
import { KIND_LABELS, listOrganisationChoices } from '#domain/organisations/public';
import { ownersOf } from '#server/features/clinics/public';
import { among, containing, type Db } from '#server/platform/database/database';
import { searchedPage } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import type { Organisation } from '#server/platform/tenancy/organisation-access';
import { clinicAssociations, clinics, organisations } from '#server/platform/tenancy/tables';

export async function showOrganisations(tx: Db, rows: Organisation[]) {
  const ids = rows.map(({ id }) => id);
  const owners = await ownersOf(tx, ids);
  const open = await tx
    .select({ id: clinics.organisationId, count: count() })
    .from(clinics)
    .where(and(among(clinics.organisationId, ids), isNull(clinics.closedAt)))
    .groupBy(clinics.organisationId);
  return rows.map((row) => ({
    ...withLegacyId(row),
    owners: owners.filter(({ organisationId }) => organisationId === row.id),
    clinicCount: open.find(({ id }) => id === row.id)?.count ?? 0,
  }));
}

type Query = z.output<typeof organisationQuery>;

const whereClosed = (closed = false) => (closed ? isNotNull : isNull)(organisations.closedAt);

function pageOfBusinesses(tx: Db, query: Query, ...more: (SQL | undefined)[]) {
  const { filter, search, sort = 'name', dir } = query;
  const where = and(
    filter ? eq(organisations.kind, filter) : ne(organisations.kind, 'platform'),
    search ? containing(organisations.name, search) : undefined,
    ...more,
  );
  const order = [organisations[sort], organisations.id].map(dir === 'asc' ? asc : desc);
  return searchedPage(tx, organisations, where, { ...query, order });
}

async function list(tx: Db, query: Query, ids: readonly string[] | 'all' = 'all') {
  const found = await pageOfBusinesses(tx, query, whereClosed(query.closed), among(organisations.id, ids));
  return { ...found, items: await showOrganisations(tx, found.items) };
}

export const listHandlers = [
  handle(listOrganisations, (query, { tx }) => list(tx, query)),

  handle(listFranchises, async ({ activeClinicId, filter = 'franchise', ...query }, { tx, clinicFor }) => {
    if (!activeClinicId) return list(tx, { ...query, filter });
    const clinic = await clinicFor(activeClinicId, 'network.manage');
    const links = await tx.select().from(clinicAssociations).where(eq(clinicAssociations.clinicId, clinic.id));
    const above = [clinic, ...links].map(({ organisationId }) => organisationId);
    return list(tx, { ...query, filter }, above);
  }),

  handle(listOrganisationChoices, async ({ kind, ids, ...query }, { tx, actor }) => {
    const found = await pageOfBusinesses(
      tx,
      { ...query, filter: kind, dir: 'asc' },
      among(organisations.id, workspacesWith(actor, 'clinic.enter')),
      ids ? among(organisations.id, ids) : whereClosed(false),
    );
    return {
      ...found,
      items: found.items.map((row) => ({ ...row, detail: KIND_LABELS[row.kind], active: !row.closedAt })),
    };
  }),
];
