import * as z from 'zod';
import { defineContract } from '../api/contract';
import { browsing, editable, editing } from '../api/editing';
import { listOf, paging, wholeNumber } from '../api/lists';
import { abn } from '../kernel/identifiers';
import { id, idOf } from '../kernel/ids';
import { cents } from '../kernel/money';
import { STATES } from '../kernel/state-rules';
import { optionalText } from '../kernel/text';
import { byId, coordinateFields, coordinates, manager, named, officeCall, supplierRow } from '../store/public';
import { maybeText } from '../sync/collection';
import { product, productList, PRODUCTS } from './product-contracts';

const SUPPLIERS = '/api/v1/store/suppliers';

export const supplier = supplierRow.extend({
  ...editable,
  ...coordinates.shape,
  email: z.string(),
  contactName: maybeText,
  phone: maybeText,
  abn: maybeText,
  address: maybeText,
  state: z.enum(STATES).nullable(),
  postcode: maybeText,
  staffOrganisationId: maybeText,
  products: z.int(),
});
export type ShownSupplier = z.infer<typeof supplier>;

const EMAIL = 'Enter an address such as orders@example.com.';

const supplierFields = named.extend({
  email: optionalText(200, EMAIL).regex(z.regexes.email, EMAIL),
  contactName: optionalText(100).nullish(),
  phone: optionalText(30)
    .regex(/^[\d\s()+-]*$/, 'Use digits, spaces and + only.')
    .nullish(),
  abn: abn.nullish(),
  address: optionalText(200).nullish(),
  state: z.enum(STATES, { error: 'Choose a state.' }).nullish(),
  postcode: optionalText(10)
    .regex(/^\d{4}$/, 'A postcode has four digits.')
    .nullish(),
  ...coordinateFields,
  deliveryFeeCents: cents.optional(),
  freeDeliveryFromCents: cents.nullish(),
  minimumOrderCents: cents.optional(),
  leadDays: wholeNumber(0, 365).nullish(),
  staffOrganisationId: id.nullish(),
});

export const suppliers = editing({ name: 'Supplier', noun: 'supplier', access: manager }, supplierFields, supplier, {
  create: ['POST', `${SUPPLIERS}/create`],
  update: ['PUT', `${SUPPLIERS}/update/{id}`],
  archive: ['DELETE', `${SUPPLIERS}/delete/{id}`],
});

export const listSuppliers = officeCall(
  'listSuppliers',
  'List suppliers, optionally searching name, contact and email',
  ['GET', `${SUPPLIERS}/list`, `${SUPPLIERS}/instant`],
  z.object(browsing),
  listOf(supplier),
);
export const listAllSuppliers = officeCall(
  'listAllSuppliers',
  'List on one page all suppliers in use',
  ['GET', `${SUPPLIERS}/getAllSuppliers`, `${PRODUCTS}/fetchSuppliers`],
  z.object({}),
  listOf(supplier),
);
export const getSupplier = officeCall(
  'getSupplier',
  'Read one supplier',
  ['GET', `${SUPPLIERS}/details/{id}`],
  byId,
  supplier,
);
export const listSupplierProducts = officeCall(
  'listSupplierProducts',
  'List a supplier’s products',
  ['GET', `${SUPPLIERS}/{id}/product/list`],
  z.object({ ...browsing, id }),
  productList,
);

export const removeSupplierProduct = officeCall(
  'removeSupplierProduct',
  'Take a product off a supplier’s list. No product is sold without a supplier, so this archives it',
  ['DELETE', `${SUPPLIERS}/{supplierId}/product/{productId}/remove`],
  z.object({ supplierId: id, productId: id }),
  product,
);

const clinic = z.object({
  id: z.string(),
  name: z.string(),
  state: z.enum(STATES),
  address: maybeText,
  phone: maybeText,
});

export const findNearbyClinics = officeCall(
  'findNearbyClinics',
  'List the clinics within so many kilometres of a supplier in a straight line, nearest first',
  ['GET', `${SUPPLIERS}/searchNearbyClinics`],
  z.object({ supplierId: idOf('Choose a supplier.'), radiusLimit: wholeNumber(1, 20_000).default(50), ...paging }),
  listOf(clinic.extend({ kilometres: z.number() })).extend({
    /** How many clinics have no coordinates, and so could not be considered. */
    unlocated: z.int(),
  }),
);

export const listSupplierClinics = officeCall(
  'listSupplierClinics',
  'List the clinics that have placed orders with a supplier, or with any, latest first',
  ['GET', '/api/v1/admins/fetchSupplierClinicList'],
  z.object({ supplierId: id.optional(), search: browsing.search, ...paging }),
  listOf(clinic.extend({ orders: z.int(), lastOrderedAt: z.string() })),
);

const buyer = { anywhere: 'shop.buy' } as const;
const atClinic = z.object({ clinicId: id.optional() });
const requirement = supplierRow.omit({ organisationId: true, active: true }).extend({ _id: z.string() });

export const listMinimumSuppliers = defineContract({
  name: 'listMinimumSuppliers',
  summary: 'List those of a clinic’s suppliers that have a minimum order',
  method: 'GET',
  path: '/api/v1/clinics/minimum-suppliers',
  access: buyer,
  input: atClinic,
  output: listOf(requirement),
});

export const getSupplierRequirement = defineContract({
  name: 'getSupplierRequirement',
  summary: 'Read a supplier’s minimum order and delivery terms',
  method: 'GET',
  path: '/api/v1/clinics/supplier-requirement',
  access: buyer,
  input: atClinic.extend({ supplierId: id }),
  output: requirement,
});

export const checkMinimumOrder = defineContract({
  name: 'checkMinimumOrder',
  summary: 'Say whether some items, at a clinic’s prices, reach the minimum order of each of their suppliers',
  method: 'POST',
  path: '/api/v1/clinics/minimum-order',
  access: buyer,
  input: atClinic.extend({
    items: z
      .array(z.object({ productStoreId: id, quantity: wholeNumber(1, 9999) }))
      .min(1)
      .max(200),
  }),
  output: z.object({
    met: z.boolean(),
    suppliers: z.array(requirement.extend({ goodsCents: z.int(), shortCents: z.int() })),
    /** The items that the clinic cannot buy, which count for nothing. */
    inactive: z.array(z.object({ productStoreId: z.string(), reason: z.string() })),
  }),
});
