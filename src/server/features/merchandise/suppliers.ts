import { and, countDistinct, desc, eq, inArray, isNotNull, isNull, max, sql } from 'drizzle-orm';
import { withLegacyId } from '#domain/api/editing';
import { asList, offsetOf, wholeList } from '#domain/api/lists';
import { invalidField, notFound } from '#domain/kernel/refusal';
import * as contracts from '#domain/merchandise/supplier-contracts';
import { requireBothCoordinates } from '#domain/store/public';
import { orderParts, orders } from '#server/features/ordering/public';
import { requireReferences, storeProducts, suppliers } from '#server/features/store/public';
import { containing, type Db } from '#server/platform/database/database';
import { rowsWhere } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import { defineDesk, deskHandlers, refuseIfUsed } from '#server/platform/sync/desk';
import { requireOwnName } from '#server/platform/sync/save-edit';
import { browse, byName } from '#server/platform/tenancy/owners';
import { clinics } from '#server/platform/tenancy/tables';
import { productDesk } from './product-desk';
import { findProducts, productCounts, productsWhere } from './show-products';

type Row = typeof suppliers.$inferSelect;

async function show(tx: Db, rows: Row[]) {
  const products = await productCounts(tx, storeProducts.supplierId);
  return rows.map((row) => withLegacyId({ ...row, products: products(row.id) })).toSorted(byName);
}

const desk = defineDesk({ table: suppliers, noun: 'supplier', show }).editedAs<
  Exclude<keyof Row, 'id' | 'organisationId' | 'version'>
>({
  blank: {
    name: '',
    active: true,
    email: '',
    contactName: null,
    phone: null,
    abn: null,
    address: null,
    state: null,
    postcode: null,
    latitude: null,
    longitude: null,
    deliveryFeeCents: 0,
    freeDeliveryFromCents: null,
    minimumOrderCents: 0,
    leadDays: null,
    staffOrganisationId: null,
  },
  async settle(record, before, { tx }) {
    requireOwnName(await rowsWhere(tx, suppliers), record, 'supplier');
    requireBothCoordinates(record);
    await requireReferences(tx, { staffOrganisationId: 'organisation' }, record, before);
    if (!record.active)
      refuseIfUsed(
        record.name,
        await productsWhere(tx, eq(storeProducts.supplierId, record.id)),
        'Archive its products, or give them another supplier, first.',
      );
  },
});

const EARTH_RADIUS_KM = 6371;

/** By the haversine formula. */
const kilometresFrom = (latitude: number, longitude: number) =>
  sql<number>`${sql.raw(String(2 * EARTH_RADIUS_KM))} * asin(sqrt(least(1,
    sind((${clinics.latitude} - ${latitude}) / 2) ^ 2 +
    cosd(${clinics.latitude}) * cosd(${latitude}) * sind((${clinics.longitude} - ${longitude}) / 2) ^ 2)))`;

const CLINIC = {
  id: clinics.id,
  name: clinics.name,
  state: clinics.state,
  address: clinics.address,
  phone: clinics.phone,
};

export const supplierHandlers = [
  ...deskHandlers(contracts.suppliers, desk),
  handle(contracts.getSupplier, ({ id }, { tx }) => desk.read(tx, id)),
  handle(contracts.listAllSuppliers, async (_, { tx }) =>
    wholeList(await show(tx, await rowsWhere(tx, suppliers, eq(suppliers.active, true)))),
  ),
  handle(contracts.listSuppliers, async (input, { tx }) =>
    browse(
      await show(tx, await rowsWhere(tx, suppliers)),
      input,
      ({ name, contactName, email }) => `${name} ${contactName ?? ''} ${email}`,
    ),
  ),

  handle(contracts.listSupplierProducts, async ({ id, ...input }, { tx }) =>
    findProducts(tx, { ...input, supplier: (await desk.read(tx, id)).id }),
  ),

  handle(contracts.removeSupplierProduct, ({ supplierId, productId }, call) =>
    productDesk.save(call, productId, undefined, (before) => {
      if (before.supplierId !== supplierId) throw notFound('product');
      return { active: false };
    }),
  ),

  handle(contracts.findNearbyClinics, async ({ supplierId, radiusLimit, ...page }, { tx }) => {
    const { name, latitude, longitude } = await desk.read(tx, supplierId);
    if (latitude === null || longitude === null)
      throw invalidField(
        'supplierId',
        `${name} has no coordinates. Add its latitude and longitude first.`,
        'no_coordinates',
      );
    const kilometres = kilometresFrom(latitude, longitude);
    const near = and(isNotNull(clinics.latitude), sql`${kilometres} <= ${radiusLimit}`);
    const found = await tx
      .select({ ...CLINIC, kilometres })
      .from(clinics)
      .where(near)
      .orderBy(kilometres, clinics.id)
      .limit(page.limit)
      .offset(offsetOf(page));
    const items = found.map((clinic) => ({ ...clinic, kilometres: Math.round(clinic.kilometres * 10) / 10 }));
    return {
      ...asList(items, await tx.$count(clinics, near), page),
      unlocated: await tx.$count(clinics, isNull(clinics.latitude)),
    };
  }),

  handle(contracts.listSupplierClinics, async ({ supplierId, search = '', ...page }, { tx }) => {
    if (supplierId) await desk.read(tx, supplierId);
    const buyers = tx
      .select({
        clinicId: orders.clinicId,
        orders: countDistinct(orders.id).as('placed'),
        last: max(orders.placedAt).as('last'),
      })
      .from(orderParts)
      .innerJoin(orders, eq(orders.id, orderParts.orderId))
      .where(and(isNotNull(orders.placedAt), supplierId ? eq(orderParts.supplierId, supplierId) : undefined))
      .groupBy(orders.clinicId)
      .as('buyers');
    const found = await tx
      .select({
        ...CLINIC,
        orders: buyers.orders,
        lastOrderedAt: sql`${buyers.last}`.mapWith(orders.submittedAt),
      })
      .from(buyers)
      .innerJoin(clinics, eq(clinics.id, buyers.clinicId))
      .where(containing(clinics.name, search))
      .orderBy(desc(buyers.last), clinics.id)
      .limit(page.limit)
      .offset(offsetOf(page));
    const buying = inArray(clinics.id, tx.select({ id: buyers.clinicId }).from(buyers));
    return asList(found, await tx.$count(clinics, and(buying, containing(clinics.name, search))), page);
  }),
];
