import { eq } from 'drizzle-orm';
import { withLegacyId } from '#domain/api/editing';
import { offersAt, type Place } from '#domain/formulary/offers';
import type { Product } from '#domain/formulary/product-contracts';
import { groupBy } from '#domain/kernel/grouping';
import { medicines } from '#server/features/drugbook/public';
import type { Db } from '#server/platform/database/database';
import { rowsWhere, type SyncedPgTable } from '#server/platform/database/rows';
import { byName, ownOrShared } from '#server/platform/tenancy/owners';
import * as tables from './tables';

export const UNLISTED = { treatmentTypeId: null, familyId: null, methodId: null, oversight: false, active: true };

const shared = <Table extends SyncedPgTable>(tx: Db, table: Table, organisationId: string) =>
  rowsWhere(tx, table, ownOrShared(table.organisationId, organisationId));

/** One of the plain lists as an organisation sees it, by name, archived records included. */
export const loadList = async <Table extends SyncedPgTable & { $inferSelect: { name: string } }>(
  tx: Db,
  table: Table,
  organisationId: string,
) => (await shared(tx, table, organisationId)).toSorted(byName).map(withLegacyId);

/** The platform's products and one organisation's, by name, archived ones included. */
export async function loadProducts(tx: Db, organisationId: string): Promise<Product[]> {
  const { medicineListings: listings, treatmentTypes: types, productFamilies: families, productMethods } = tables;
  const rows = await tx
    .select({
      medicine: medicines,
      listing: listings,
      treatmentTypeName: types.name,
      familyName: families.name,
      methodName: productMethods.name,
    })
    .from(medicines)
    .leftJoin(listings, eq(listings.id, medicines.id))
    .leftJoin(types, eq(types.id, listings.treatmentTypeId))
    .leftJoin(families, eq(families.id, listings.familyId))
    .leftJoin(productMethods, eq(productMethods.id, listings.methodId))
    .where(ownOrShared(medicines.organisationId, organisationId));
  const links = groupBy(await shared(tx, tables.medicineAreas, organisationId), ({ medicineId }) => medicineId);
  const products = rows.map(({ medicine, listing, ...names }) => {
    const areasBy = (owner: boolean) =>
      (links.get(medicine.id) ?? [])
        .filter((link) => link.active && (link.organisationId === medicine.organisationId) === owner)
        .map(({ areaId }) => areaId)
        .toSorted();
    const areas = { areaIds: areasBy(true), addedAreaIds: areasBy(false) };
    return withLegacyId({ ...UNLISTED, ...listing, ...medicine, ...names, ...areas });
  });
  return products.toSorted(byName);
}

export const loadSwitches = (tx: Db, organisationId: string) => shared(tx, tables.formularySwitches, organisationId);

/** What a place offers, by the rule that its tablets use. */
export async function loadOffers(tx: Db, place: Place) {
  const { organisationId } = place;
  const products = await loadProducts(tx, organisationId);
  const links = await shared(tx, tables.medicineAreas, organisationId);
  const switches = await loadSwitches(tx, organisationId);
  const { isOn, offers } = offersAt({ listings: products, links, switches }, place);
  const areas = await loadList(tx, tables.treatmentAreas, organisationId);
  return {
    products: products.filter(({ id }) => offers(id)),
    areas: areas.filter(({ id, active }) => active && isOn(id)),
    offers,
  };
}
