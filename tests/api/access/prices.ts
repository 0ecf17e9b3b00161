import { randomUUID } from 'node:crypto';
import { CLINICS } from '#server/demo/network';
import { PRODUCTS, VARIANTS } from '#server/demo/store';
import { VOUCHERS } from '#server/demo/store-prices';
import { adminsOnly, edited, kept, unique } from '../support/back-office';

// All about a product and a clinic that no other row buys or buys for, whose prices they would change.
const aside = { productId: PRODUCTS.thermometer.id, clinicId: CLINICS.glenelg.id };
const reduction = () => ({ ...aside, name: unique(), kind: 'promotion', method: 'percent', value: 100 });
const group = () => ({ name: unique(), productIds: [aside.productId] });
const elsewhere = (rows) =>
  Object.fromEntries(
    Object.entries<(place) => object | Promise<object>>(rows).map(([name, input]) => [
      name,
      async (place) => ({ ...(await input(place)), ...aside }),
    ]),
  );
const read = (key: string, make) => async (place) => ({ id: (await kept(key, make)(place)).id });
const [discount, adjustment] = [(office) => office.discount(aside), (office) => office.adjustment(aside)];
const account = () => ({ id: CLINICS.glenelg.id });
const nothing = () => ({});

export const inputs = {
  ...elsewhere({
    ...edited('Discount', reduction, discount),
    ...edited('PriceAdjustment', reduction, adjustment),
    ...edited('StoreLimitation', nothing, (office) => office.limitation(aside)),
    ...edited(
      'Voucher',
      () => ({ ...reduction(), code: randomUUID().slice(0, 13) }),
      (office) => office.voucher(aside),
    ),
  }),
  ...edited('DiscountGroup', group, (office) => office.group(group())),
  ...edited(
    'AccountLevel',
    () => ({ name: unique(), percentOff: 100 }),
    (office) => office.level(),
  ),
  getDiscount: read('discount', discount),
  getPriceAdjustment: read('adjustment', adjustment),
  listVoucherUses: () => ({ id: VOUCHERS.welcome.id }),
  getStoreAccount: account,
  updateStoreAccount: account,
  previewPrices: () => ({ items: [{ variantId: VARIANTS.gloves.id, quantity: 6 }] }),
  listAllDiscounts: nothing,
  listDiscountGroups: nothing,
  listPriceAdjustments: nothing,
  listAllPriceAdjustments: nothing,
  listVouchers: nothing,
  listAccountLevels: nothing,
  listStoreAccounts: nothing,
  listStoreLimitationsAt: nothing,
};

export const table = adminsOnly(Object.keys(inputs));
