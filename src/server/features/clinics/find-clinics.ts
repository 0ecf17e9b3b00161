import { and, asc, desc, eq, inArray, isNotNull, isNull, or, type SQL, sql } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import { REACH, type Role } from '#domain/access/roles';
import { withLegacyId } from '#domain/api/editing';
import * as contracts from '#domain/clinics/contracts';
import { isCurrent } from '#server/features/accounts/public';
import { homeOf } from '#server/platform/audit/record';
import { among, containing, type Db } from '#server/platform/database/database';
import { searchedPage } from '#server/platform/database/rows';
import { type Call, handle } from '#server/platform/http/handler';
import { clinicAssociations, clinics, clinicStaff, memberships, organisations } from '#server/platform/tenancy/tables';
import type { ClinicRow } from './save-clinic';

const ORDERS = {
  name: [clinics.name, clinics.id],
  state: [clinics.state, clinics.name, clinics.id],
  createdAt: [clinics.createdAt, clinics.id],
};

export async function showClinics(tx: Db, rows: ClinicRow[]): Promise<contracts.ListedClinic[]> {
  const ownerIds = rows.map(({ organisationId }) => organisationId);
  const owners = await tx
    .select({ id: organisations.id, name: organisations.name })
    .from(organisations)
    .where(among(organisations.id, ownerIds));
  const names = new Map(owners.map(({ id, name }) => [id, name]));
  return rows.map((row) => withLegacyId({ ...row, organisationName: names.get(row.organisationId) ?? '' }));
}

/** Clinics that someone has in a role, by working there or, for a role over a whole business, by belonging to it. */
function heldAs(tx: Db, role: Role, userId?: string): SQL {
  const holds = and(eq(memberships.role, role), isCurrent, userId ? eq(memberships.userId, userId) : undefined);
  if (REACH[role] !== 'assigned')
    return inArray(
      clinics.organisationId,
      tx.select({ id: memberships.organisationId }).from(memberships).where(holds),
    );
  const same = and(
    eq(memberships.userId, clinicStaff.userId),
    eq(memberships.organisationId, clinicStaff.organisationId),
  );
  const staffed = tx.select({ id: clinicStaff.clinicId }).from(clinicStaff).innerJoin(memberships, same);
  return inArray(clinics.id, staffed.where(and(holds, eq(clinicStaff.active, true))));
}

/** One page of the clinics that the caller reaches. */
export async function pageOfClinics({ tx, actor }: Call, query: contracts.ClinicQuery, ...more: (SQL | undefined)[]) {
  const { search, sort = 'name', dir, closed, state, userType, page, limit } = query;
  const where = and(
    among(clinics.id, clinicsWith(actor, 'clinic.enter')),
    (closed ? isNotNull : isNull)(clinics.closedAt),
    search ? containing(clinics.name, search) : undefined,
    state && eq(clinics.state, state),
    userType && heldAs(tx, userType),
    ...more,
  );
  const order = ORDERS[sort].map(dir === 'asc' ? asc : desc);
  const found = await searchedPage(tx, clinics, where, { page, limit, order });
  return { ...found, items: await showClinics(tx, found.items) };
}

async function ownedBy(call: Call, organisationId: string) {
  await call.organisationFor(organisationId, 'clinic.enter');
  return eq(clinics.organisationId, organisationId);
}

async function underFranchise(call: Call, franchiseId: string) {
  const owned = await ownedBy(call, franchiseId);
  const associated = await call.tx
    .select()
    .from(clinicAssociations)
    .where(eq(clinicAssociations.organisationId, franchiseId));
  const ids = associated.map(({ clinicId }) => clinicId);
  return or(owned, among(clinics.id, ids));
}

const orderedFrom = (supplierId: string) =>
  sql`${clinics.id} in (select clinic_id from order_parts where supplier_id = ${supplierId})`;

export const listHandlers = [
  handle(
    contracts.listClinics,
    async ({ organizationId, activeClinicId, franchiseId, detailSupplierId, ...query }, call) =>
      pageOfClinics(
        call,
        query,
        organizationId ? await ownedBy(call, organizationId) : undefined,
        activeClinicId
          ? eq(clinics.organisationId, (await call.clinicFor(activeClinicId, 'clinic.enter')).organisationId)
          : undefined,
        franchiseId ? await underFranchise(call, franchiseId) : undefined,
        detailSupplierId ? orderedFrom(detailSupplierId) : undefined,
      ),
  ),

  handle(contracts.listOwnedClinics, async ({ id, clinicId, model, ...query }, call) => {
    const { activeModels } = await call.organisationFor(id, 'clinic.enter');
    const owners = !model || activeModels.includes(model) ? [id] : [];
    return pageOfClinics(
      call,
      query,
      among(clinics.organisationId, owners),
      among(clinics.id, clinicId ? [clinicId] : 'all'),
    );
  }),

  handle(contracts.listAllOwnedClinics, async ({ id, ...page }, call) =>
    pageOfClinics(call, { ...page, dir: 'asc' }, await ownedBy(call, id)),
  ),

  handle(contracts.listClinicsByRole, async ({ id, role, userId, ...page }, call) =>
    pageOfClinics(call, { ...page, dir: 'asc' }, await ownedBy(call, id), heldAs(call.tx, role, userId)),
  ),

  handle(contracts.listFranchiseClinics, async ({ franchiseId, ...query }, call) =>
    pageOfClinics(call, query, await underFranchise(call, franchiseId ?? homeOf(call.actor))),
  ),
];
