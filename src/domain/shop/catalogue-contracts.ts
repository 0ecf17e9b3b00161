import * as z from 'zod';
import { defineContract } from '../api/contract';
import { owner } from '../api/editing';
import { listOf, paging, switchValue } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText, text } from '../kernel/text';
import * as store from '../store/public';
import { SORTS } from './browse';

export const reading = { method: 'GET', access: { anywhere: 'shop.buy' } } as const;

export const atClinic = {
  clinicId: id
    .optional()
    .meta({ description: 'Left out, it is the caller’s first. The platform’s staff get list prices.' }),
};

const narrowing = {
  ...atClinic,
  search: optionalText(100).optional(),
  categoryId: id.optional(),
  brandId: id.optional(),
  supplierId: id.optional(),
  type: optionalText(100).optional(),
  inStock: switchValue.optional(),
  onOffer: switchValue.optional(),
};
const browsing = { ...narrowing, ...paging, sort: z.enum(SORTS).optional() };
export const slug = text(200, 'Give the slug.');

const named = z.object({ id: z.string(), name: z.string() });

const soldVariant = named.extend({
  sku: z.string(),
  listCents: z.int(),
  /** At this clinic, without GST. */
  unitCents: z.int(),
  steps: z.array(z.object({ kind: z.enum(store.STEP_KINDS), label: z.string(), offCents: z.int() })),
  minimumQuantity: z.int(),
  stockLeft: z.int().nullable().meta({ description: 'Null while there is plenty.' }),
});

const listedProduct = store.productRow
  .pick({ id: true, name: true, slug: true, type: true, prescriptionOnly: true, taxCode: true, imageIds: true })
  .extend({ _id: z.string(), brand: named.nullable(), supplier: named, variants: z.array(soldVariant) });

const offer = named.extend({
  ...store.period.shape,
  ...store.target.shape,
  kind: z.enum([...store.DISCOUNT_KINDS, 'adjustment', 'level']),
  text: z.string(),
});

const products = listOf(listedProduct);

export const listShopProducts = defineContract({
  ...reading,
  name: 'listShopProducts',
  summary: 'Search and list the products that a clinic sees, at its prices',
  path: '/api/v1/clinics/products',
  input: z.object(browsing),
  output: products,
});

export const getShopProduct = defineContract({
  ...reading,
  name: 'getShopProduct',
  summary: 'Get one product, with its contents and offers',
  path: '/api/v1/clinics/products/{id}',
  input: z.object({ ...atClinic, id }),
  output: listedProduct.extend({
    ...store.productRow.pick({ description: true, coldChain: true, terms: true }).shape,
    categoryIds: z.array(z.string()),
    bundle: z.array(z.object({ variantId: z.string(), name: z.string(), quantity: z.int() })),
    offers: z.array(offer),
    barred: z.string().nullable().meta({ description: 'Why this clinic cannot buy it.' }),
  }),
});

export const listBrandRange = defineContract({
  ...reading,
  name: 'listBrandRange',
  summary: 'List a brand’s products. Give `brandId` or `slug`',
  path: '/api/v1/clinics/products-by-brand',
  input: z.object({ ...browsing, slug: slug.optional() }),
  output: products,
});

export const listCategoryRange = defineContract({
  ...reading,
  name: 'listCategoryRange',
  summary: 'List the products of a category and its subcategories',
  path: '/api/v1/store/products/byCategory',
  input: z.object({ ...browsing, slug }),
  output: products,
});

const offered = (name: string, path: string, summary: string) =>
  defineContract({
    ...reading,
    name,
    summary,
    path: `/api/v1/store/products/${path}`,
    input: z.object(browsing),
    output: listOf(listedProduct.extend({ offers: z.array(offer) })),
  });

export const listPromotedProducts = offered('listPromotedProducts', 'promo', 'List the products that are on promotion');
export const listTieredProducts = offered('listTieredProducts', 'discount', 'List those with a bulk or group discount');
export const listFreeShippingProducts = offered(
  'listFreeShippingProducts',
  'freeShipping',
  'List those with a free-delivery offer',
);

export const listChosenProducts = defineContract({
  ...reading,
  name: 'listChosenProducts',
  summary: 'List the products that a page names, in that order',
  path: '/api/v1/store/homepageTemplate/product/list',
  input: z.object({
    ...atClinic,
    ...paging,
    limit: paging.limit.unwrap().default(200),
    ids: store.idList(200),
    isPreviewPage: switchValue.optional().meta({ description: 'For the back office: hidden products too.' }),
  }),
  output: products,
});

const facet = z.array(named.extend({ slug: z.string().optional(), count: z.int() }));

export const getProductFilters = defineContract({
  ...reading,
  name: 'getProductFilters',
  summary: 'Get what a search can be narrowed by, with counts',
  path: '/api/v1/clinics/getProductFilters',
  input: z.object(narrowing),
  output: z.object({ categories: facet, brands: facet, suppliers: facet, types: facet }),
});

export const listClinicOffers = defineContract({
  ...reading,
  name: 'listClinicOffers',
  summary: 'List the account level, own prices and discounts in force at a clinic',
  path: '/api/v1/clinics/discounts',
  input: z.object({ ...atClinic, ...paging }),
  output: listOf(offer),
});

const clinicIds = z.array(z.string()).meta({ description: 'The caller’s clinics that it is open to.' });

export const listOrganisationOffers = defineContract({
  ...reading,
  name: 'listOrganisationOffers',
  summary: 'List the discounts in force at any of an organisation’s clinics',
  path: '/api/v1/discounts',
  input: z.object({ ...owner, ...paging }),
  output: listOf(offer.extend({ clinicIds })),
});

export const listOrganisationSuppliers = defineContract({
  ...reading,
  name: 'listOrganisationSuppliers',
  summary: 'List the suppliers that an organisation’s clinics can buy from, with their delivery terms',
  path: '/api/v1/suppliers',
  input: z.object({ ...owner, ...paging }),
  output: listOf(store.supplierRow.omit({ organisationId: true, active: true }).extend({ clinicIds })),
});

export const listLimitations = defineContract({
  ...reading,
  name: 'listLimitations',
  summary: 'List what is kept out of a clinic’s shop, and why',
  path: '/api/v1/store/products/limitation',
  input: z.object({ ...atClinic, ...paging }),
  output: listOf(named.extend({ ...store.target.shape, reason: z.string(), own: z.boolean() })),
});

const curating = {
  access: { anywhere: 'shop.curate' },
  input: z.object({ id, clinicId: id.optional() }),
  output: z.object({ productId: z.string(), removed: z.boolean() }),
} as const;

export const removeFromOwnShop = defineContract({
  ...curating,
  name: 'removeFromOwnShop',
  summary: 'Take a product out of one clinic’s shop, so that its staff cannot order it',
  method: 'DELETE',
  path: '/api/v1/clinics/products/{id}/delete',
});

export const restoreToOwnShop = defineContract({
  ...curating,
  name: 'restoreToOwnShop',
  summary: 'Bring back a product that the clinic itself took out',
  method: 'POST',
  path: '/api/v2/shop/products/{id}/restore',
});

const publicList = (kind: 'brands' | 'categories', name: string) =>
  defineContract({
    name,
    summary: `List the ${kind} that hold no prescription medicine`,
    method: 'GET',
    path: `/api/v1/clinics/non-auth/${kind}`,
    access: 'public',
    input: z.object(paging),
    output: listOf(named.extend({ slug: z.string(), parentId: z.string().nullable().optional() })),
  });

export const listPublicBrands = publicList('brands', 'listPublicBrands');
export const listPublicCategories = publicList('categories', 'listPublicCategories');

export const syncSearchIndex = defineContract({
  name: 'syncSearchIndex',
  summary: 'Bring this server’s search index up to date now, rather than at the next search',
  method: 'POST',
  path: '/api/v2/shop/search-index',
  aliases: [{ method: 'GET', path: '/api/v1/webhooks/algolia/sync' }],
  access: { anywhere: 'store.manage' },
  input: z.object({}),
  output: z.object({ indexed: z.int() }),
});
