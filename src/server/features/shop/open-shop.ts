import { clinicsWith } from '#domain/access/actor';
import { notFound } from '#domain/kernel/refusal';
import { bySlugOrId, productIn, shelvesOf } from '#domain/shop/shelves';
import { openShop, type Shop, USUAL_ACCOUNT } from '#domain/store/public';
import { rangeOf, shopFor } from '#server/features/store/public';
import type { Call } from '#server/platform/http/handler';
import type { JobCall } from '#server/platform/jobs/job';
import { clinicOrUsual } from '#server/platform/tenancy/clinic-access';

/** The shop of a clinic with no terms of its own. */
export const usualShop = async (call: JobCall, seesMedicines: boolean) =>
  openShop(
    await rangeOf(call),
    { account: USUAL_ACCOUNT, rules: [], adjustments: [] },
    { state: 'NSW', seesMedicines, at: call.services.now() },
  );

export const shopOf = async (
  call: JobCall & Pick<Call, 'actor' | 'clinicFor'>,
  clinicId: string | undefined,
): Promise<Shop> =>
  !clinicId && clinicsWith(call.actor, 'shop.see-medicines') === 'all'
    ? usualShop(call, true)
    : shopFor(call, await clinicOrUsual(call, clinicId, 'shop.buy'));

export function found<Record>(record: Record | undefined, noun: string): Record {
  if (!record) throw notFound(noun);
  return record;
}

export const productFor = (shop: Shop, id: string) => found(productIn(shop, id), 'product');
export const brandFor = (shop: Shop, name: string) => found(bySlugOrId(shelvesOf(shop).brands(), name), 'brand');
export const categoryFor = (shop: Shop, name: string) =>
  found(bySlugOrId(shelvesOf(shop).categories(), name), 'category');
