import { eq } from 'drizzle-orm';
import { invalidField } from '#domain/kernel/refusal';
import { previewPrices } from '#domain/prices/contracts';
import { openShop } from '#domain/store/public';
import { quoteFor, shopFor } from '#server/features/store/public';
import type { Feature } from '#server/platform/feature';
import { handle } from '#server/platform/http/handler';
import { organisations } from '#server/platform/tenancy/tables';
import { accountHandlers } from './accounts';
import { clinicTermHandlers } from './clinic-terms';
import { discountHandlers } from './discounts';
import { voucherHandlers } from './vouchers';

const preview = handle(previewPrices, async ({ clinicId, items, voucherCode, at }, { tx, services, clinicFor }) => {
  if (new Set(items.map(({ variantId }) => variantId)).size < items.length)
    throw invalidField('items', 'List each variant once.');
  const clinic = await clinicFor(clinicId, 'store.manage');
  const [owner] = await tx.select().from(organisations).where(eq(organisations.id, clinic.organisationId));
  const then = { tx, services: { ...services, now: () => at ?? services.now() } };
  // As the clinic's own buyer would see it, and not as the admin who is asking.
  const whole = await shopFor(then, clinic);
  const shop = openShop(whole.range, whole, { ...whole, seesMedicines: owner?.isApproved ?? false });
  const { quote } = await quoteFor(then, shop, {
    clinicId,
    wanted: items,
    voucher: voucherCode ? { code: voucherCode } : undefined,
  });
  return { ...quote, levelName: shop.range.levels.get(shop.account.accountLevelId ?? '')?.name ?? null };
});

export const pricesFeature: Feature = {
  handlers: [...discountHandlers, ...clinicTermHandlers, ...voucherHandlers, ...accountHandlers, preview],
  syncedTables: [],
};
