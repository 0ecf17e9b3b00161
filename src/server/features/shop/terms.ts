import { and, eq } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import { pageOf } from '#domain/api/lists';
import { distinct } from '#domain/kernel/grouping';
import { notFound } from '#domain/kernel/refusal';
import * as calls from '#domain/shop/catalogue-contracts';
import { adjustmentsIn, limitationsOf, offersIn, offerText, ownRuleId } from '#domain/shop/offers';
import { shelvesOf } from '#domain/shop/shelves';
import { formatPercent, reductionText, type Shop } from '#domain/store/public';
import { accessRules, shopFor } from '#server/features/store/public';
import { among } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { oneRow, saveEdit } from '#server/platform/sync/save-edit';
import { clinicOrUsual, findClinics } from '#server/platform/tenancy/clinic-access';
import { clinics } from '#server/platform/tenancy/tables';
import { productFor, shopOf } from './open-shop';

const EVERYTHING = { variantId: null, productId: null, brandId: null, categoryId: null, supplierId: null };

function offersAt(shop: Shop) {
  const level = shop.range.levels.get(shop.account.accountLevelId ?? '');
  const always = { ...EVERYTHING, startsAt: null, endsAt: null, kind: 'level' as const };
  return [
    ...(level?.percentOff ? [{ ...level, ...always, text: `${formatPercent(level.percentOff)} off` }] : []),
    ...adjustmentsIn(shop).map((one) => ({ ...one, kind: 'adjustment' as const, text: reductionText(one) })),
    ...offersIn(shop).map((one) => ({ ...one, text: offerText(one) })),
  ];
}

function suppliersOf(shop: Shop) {
  const ids = distinct(shelvesOf(shop).products.map(({ supplierId }) => supplierId));
  return [...shop.range.suppliers.values()].filter(({ id }) => ids.includes(id));
}

/** What any of the caller's clinics in an organisation has, with the clinics that have it. */
async function acrossClinics<Item extends { id: string; name: string }>(
  call: Call,
  organisationId: string | undefined,
  itemsOf: (shop: Shop) => Item[],
) {
  const allowed = clinicsWith(call.actor, 'shop.buy');
  if (allowed === 'all' && !organisationId)
    return itemsOf(await shopOf(call, undefined)).map((item) => ({ ...item, clinicIds: [] }));
  const reached = await call.tx
    .select({ id: clinics.id })
    .from(clinics)
    .where(and(among(clinics.id, allowed), organisationId ? eq(clinics.organisationId, organisationId) : undefined));
  if (organisationId && reached.length === 0) throw notFound('organisation');
  const items = new Map<string, Item & { clinicIds: string[] }>();
  for (const clinic of await findClinics(
    call.tx,
    reached.map(({ id }) => id),
  ))
    for (const item of itemsOf(await shopFor(call, clinic)))
      items.set(item.id, { ...item, clinicIds: [...(items.get(item.id)?.clinicIds ?? []), clinic.id] });
  return [...items.values()].toSorted((a, b) => a.name.localeCompare(b.name));
}

const setRemoved = (contract: typeof calls.removeFromOwnShop, removed: boolean) =>
  handle(contract, async ({ id: productId, clinicId }, call) => {
    const clinic = await clinicOrUsual(call, clinicId, 'shop.curate');
    const shop = await shopFor(call, clinic);
    await saveEdit(call, {
      ...oneRow(call.tx, accessRules, ownRuleId(clinic.id, productId)),
      organisationId: clinic.organisationId,
      noun: 'limitation',
      seen: undefined,
      change(before) {
        if (before) return { active: removed };
        productFor(shop, productId);
        const reason = 'Taken out of the shop by this clinic.';
        return { ...EVERYTHING, productId, clinicId: clinic.id, effect: 'block', reason, active: removed };
      },
    });
    return { productId, removed };
  });

export const termsHandlers = [
  handle(calls.listClinicOffers, async (input, call) => pageOf(offersAt(await shopOf(call, input.clinicId)), input)),

  handle(calls.listOrganisationOffers, async (input, call) =>
    pageOf(await acrossClinics(call, input.organizationId, offersAt), input),
  ),

  handle(calls.listOrganisationSuppliers, async (input, call) =>
    pageOf(await acrossClinics(call, input.organizationId, suppliersOf), input),
  ),

  handle(calls.listLimitations, async (input, call) =>
    pageOf(limitationsOf(await shopOf(call, input.clinicId)), input),
  ),

  setRemoved(calls.removeFromOwnShop, true),
  setRemoved(calls.restoreToOwnShop, false),
];
