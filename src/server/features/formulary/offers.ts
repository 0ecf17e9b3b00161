import { clinicsWith } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import { type Paging, pageOf } from '#domain/api/lists';
import * as contracts from '#domain/formulary/offer-contracts';
import type { Place } from '#domain/formulary/offers';
import type { Product } from '#domain/formulary/product-contracts';
import { SITES } from '#domain/formulary/sites';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { notFound } from '#domain/kernel/refusal';
import type { Db } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { findClinics } from '#server/platform/tenancy/clinic-access';
import { browse, ownerFor } from '#server/platform/tenancy/owners';
import { loadList, loadOffers } from './load-catalogue';
import { browseProducts } from './products';
import { treatmentTypes } from './tables';

/** The clinic that a call names, or else the caller's first. */
export async function clinicPlace(call: Call, named: string | undefined, can: Capability): Promise<Place> {
  const clinicId = named ?? (await findClinics(call.tx, clinicsWith(call.actor, can)))[0]?.id;
  if (!clinicId) throw notFound('clinic');
  return { clinicId, organisationId: (await call.clinicFor(clinicId, can)).organisationId };
}

async function typesOnOffer(tx: Db, organisationId: string, wanted: (product: Product) => boolean = () => true) {
  const { products, areas, offers } = await loadOffers(tx, { organisationId, clinicId: null });
  const types = (await loadList(tx, treatmentTypes, organisationId)).filter(({ active }) => active);
  return types.map((type) => {
    const own = products.filter((product) => product.treatmentTypeId === type.id && wanted(product));
    return { ...type, products: own, areas: areas.filter((area) => own.some(({ id }) => offers(id, area.id))) };
  });
}

const needsScript = ({ schedule }: Product) => schedule === 'S4' || schedule === 'S8';

async function clinicProducts(
  { clinicId, ...input }: Paging & { clinicId?: string },
  call: Call,
  wanted: (product: Product, offers: (medicineId: string, areaId?: string) => boolean) => boolean,
) {
  const { products, offers } = await loadOffers(call.tx, await clinicPlace(call, clinicId, 'drugbook.read'));
  const found = products.filter((product) => wanted(product, offers));
  return browseProducts(found, input);
}

export const offerHandlers = [
  handle(contracts.listAllTreatments, async (page, { tx }) => pageOf(await typesOnOffer(tx, PLATFORM_ID), page)),

  handle(contracts.listOfferedTreatments, async ({ id, ...page }, call) =>
    pageOf(await typesOnOffer(call.tx, await ownerFor(call, id, 'drugbook.read')), page),
  ),

  handle(contracts.listPrescribedTreatments, async ({ id, ...page }, call) => {
    const types = await typesOnOffer(call.tx, await ownerFor(call, id, 'drugbook.read'), needsScript);
    const prescribed = types.filter(({ products }) => products.length > 0);
    return pageOf(prescribed, page);
  }),

  handle(contracts.findProduct, ({ treatmentTypeId: typeId, areaId, ...input }, call) =>
    clinicProducts(
      input,
      call,
      (product, offers) => (!typeId || product.treatmentTypeId === typeId) && offers(product.id, areaId),
    ),
  ),

  handle(contracts.listClinicOversightProducts, (input, call) =>
    clinicProducts(input, call, ({ oversight }) => oversight),
  ),

  handle(contracts.listBodyParts, async ({ clinicId, productId, ...input }, call) => {
    const { areas, products, offers } = await loadOffers(call.tx, await clinicPlace(call, clinicId, 'clinic.enter'));
    const parts = areas
      .filter((area) => !productId || products.some(({ id }) => id === productId && offers(id, area.id)))
      .map((area) => ({ ...area, paired: area.site !== null && SITES[area.site].paired }));
    return browse(parts, input);
  }),
];
