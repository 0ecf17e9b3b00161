import * as z from 'zod';
import { TAX_CODES } from '../kernel/money';
import { quantity } from '../kernel/quantity';
import { clinicRow, defineCollection, maybeText, PER_CLINIC, syncedRow } from '../sync/collection';

// The store's rows are the platform's, but for the terms that it gives one clinic, which are that clinic's.
// Prices exclude GST, and a percentage is in hundredths of one per cent.

const onPlatform = { scope: { per: 'platform' }, readWith: 'shop.buy', usableInPart: true } as const;
const atClinic = { scope: PER_CLINIC, readWith: 'shop.buy', indexes: ['clinicId'] } as const;
const namedRow = syncedRow.extend({ name: z.string(), active: z.boolean() });
const maybeInt = z.int().nullable();

export const supplierRow = namedRow.extend({
  /** The standard fee of a product that sets none. */
  deliveryFeeCents: z.int(),
  freeDeliveryFromCents: maybeInt,
  minimumOrderCents: z.int(),
  /** Business days from order to door. */
  leadDays: maybeInt,
});
export type Supplier = z.infer<typeof supplierRow>;
export const suppliers = defineCollection({ ...onPlatform, name: 'suppliers', noun: 'supplier', row: supplierRow });

const shelfRow = namedRow.extend({
  slug: z.string(),
  description: z.string(),
  imageId: maybeText,
  popular: z.boolean(),
  position: z.int(),
});

export const brandRow = shelfRow;
export type Brand = z.infer<typeof brandRow>;
export const brands = defineCollection({ ...onPlatform, name: 'brands', noun: 'brand', row: brandRow });

export const categoryRow = shelfRow.extend({ parentId: maybeText });
export type Category = z.infer<typeof categoryRow>;
export const categories = defineCollection({ ...onPlatform, name: 'categories', noun: 'category', row: categoryRow });

export const productRow = namedRow.extend({
  slug: z.string(),
  description: z.string(),
  /** What sort of thing it is, such as Toxin or Needle. */
  type: z.string(),
  supplierId: z.string(),
  brandId: maybeText,
  /** It is, or holds, a Schedule 4 or 8 medicine. */
  prescriptionOnly: z.boolean(),
  coldChain: z.boolean(),
  taxCode: z.enum(TAX_CODES),
  /** What a buyer must accept at checkout. */
  terms: maybeText,
  /** Only clinics with a rule that allows it see it. */
  hidden: z.boolean(),
  /** In place of its supplier's standard fee. */
  deliveryFeeCents: maybeInt,
  /** Wins over every standard fee in its supplier's part of an order, even a higher one. */
  customDeliveryFeeCents: maybeInt,
  position: z.int(),
  brandPosition: z.int(),
  addedAt: z.string(),
  /** Those that are shown, in order. */
  imageIds: z.array(z.string()),
  categories: z.array(z.object({ id: z.string(), position: z.int() })),
  /** Empty unless it is a bundle. */
  bundle: z.array(z.object({ variantId: z.string(), quantity: z.int() })),
});
export type Product = z.infer<typeof productRow>;
export const storeProducts = defineCollection({
  ...onPlatform,
  name: 'storeProducts',
  noun: 'product',
  row: productRow,
});

/** Devices are told a variant's stock only once it is this low, so that most sales change nothing that they hold. */
export const LOW_STOCK = 10;

export const variantRow = namedRow.extend({
  productId: z.string(),
  sku: z.string(),
  priceCents: z.int(),
  minimumQuantity: z.int(),
  medicineId: maybeText,
  /** How much of the medicine one pack holds, in the medicine's unit. */
  packQuantity: quantity.nullable(),
  position: z.int(),
  /** Null while there is plenty, or stock is not counted. */
  stockLeft: maybeInt,
});
export type Variant = z.infer<typeof variantRow>;

/** What is bought. Every product has at least one, and the name of an only one may be empty. */
export const storeVariants = defineCollection({
  ...onPlatform,
  name: 'storeVariants',
  noun: 'product',
  row: variantRow,
  indexes: ['productId'],
});

export const levelRow = namedRow.extend({ percentOff: z.int(), position: z.int() });
export type AccountLevel = z.infer<typeof levelRow>;
export const accountLevels = defineCollection({
  ...onPlatform,
  name: 'accountLevels',
  noun: 'account level',
  row: levelRow,
});

export const groupRow = namedRow.extend({ productIds: z.array(z.string()) });
export type DiscountGroup = z.infer<typeof groupRow>;

/** Products whose quantities are counted together. */
export const discountGroups = defineCollection({
  ...onPlatform,
  name: 'discountGroups',
  noun: 'discount group',
  row: groupRow,
});

/** At most one is set. With none, the whole store is meant. */
export const target = z.object({
  variantId: maybeText,
  productId: maybeText,
  brandId: maybeText,
  categoryId: maybeText,
  supplierId: maybeText,
});
export type Target = z.infer<typeof target>;

/** From its start up to its end. Either may be open. */
export const period = z.object({ startsAt: maybeText, endsAt: maybeText });
export type Period = z.infer<typeof period>;

/** A percentage off, an amount off each, a price for each, or an amount off the whole line. */
export const METHODS = ['percent', 'amount', 'price', 'line'] as const;
export type Method = (typeof METHODS)[number];

const reduction = { ...target.shape, ...period.shape, method: z.enum(METHODS), value: z.int() };

export const DISCOUNT_KINDS = ['promotion', 'bulk', 'group', 'free-shipping'] as const;

export const discountRow = namedRow.extend({
  ...reduction,
  kind: z.enum(DISCOUNT_KINDS),
  /** A group discount has this in place of a target. */
  groupId: maybeText,
  /** For bulk and group discounts. Several discounts make tiers. */
  minimumQuantity: z.int(),
  /** For free shipping: what must be spent on its target with one supplier. */
  minimumSpendCents: z.int(),
  /** Only for clinics at this level. */
  accountLevelId: maybeText,
});
export type Discount = z.infer<typeof discountRow>;
export const discounts = defineCollection({ ...onPlatform, name: 'discounts', noun: 'discount', row: discountRow });

export const adjustmentRow = namedRow.extend({ ...reduction, clinicId: z.string() });
export type PriceAdjustment = z.infer<typeof adjustmentRow>;
export const priceAdjustments = defineCollection({
  ...atClinic,
  name: 'priceAdjustments',
  noun: 'price adjustment',
  row: adjustmentRow,
});

export const accessRuleRow = clinicRow.extend({
  ...target.shape,
  /** `allow` names a hidden product. `block` is a limitation, and wins. */
  effect: z.enum(['allow', 'block']),
  reason: z.string(),
  active: z.boolean(),
});
export type AccessRule = z.infer<typeof accessRuleRow>;
export const accessRules = defineCollection({
  ...atClinic,
  name: 'storeAccessRules',
  noun: 'store limitation',
  row: accessRuleRow,
});

export const accountFields = z.object({
  accountLevelId: maybeText,
  doctorApprovalFlowEnabled: z.boolean(),
  /** The prescriber who has custody of its S4 stock, where the state asks for one. */
  custodianId: maybeText,
  /** It may pay by bank transfer after the order. */
  onAccount: z.boolean(),
  posEnabled: z.boolean(),
});
export type StoreAccount = z.infer<typeof accountFields>;

/** What a clinic with no row has. */
export const USUAL_ACCOUNT: StoreAccount = {
  accountLevelId: null,
  doctorApprovalFlowEnabled: false,
  custodianId: null,
  onAccount: true,
  posEnabled: false,
};

/** At most one per clinic, under the clinic's id. */
export const storeAccounts = defineCollection({
  ...atClinic,
  name: 'storeAccounts',
  noun: 'store account',
  row: clinicRow.extend(accountFields.shape),
  readWith: 'clinic.enter',
});

export const storeCollections = [
  suppliers,
  brands,
  categories,
  storeProducts,
  storeVariants,
  accountLevels,
  discountGroups,
  discounts,
  storeAccounts,
  accessRules,
  priceAdjustments,
];
