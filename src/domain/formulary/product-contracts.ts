import * as z from 'zod';
import { defineContract } from '../api/contract';
import { browsing, changing, creating, editable, owner, restoring } from '../api/editing';
import { listOf } from '../api/lists';
import { medicineFields, medicineRow } from '../drugbook/public';
import { id } from '../kernel/ids';
import { movedQuantity } from '../kernel/quantity';
import { maybeText } from '../sync/collection';
import { ADMINS, curator, customiser, PRODUCTS } from './list-contracts';
import { listingRow } from './records';

/** A medicine with its place in the catalogue. */
export const product = medicineRow.extend({
  ...listingRow.shape,
  ...editable,
  treatmentTypeName: maybeText,
  familyName: maybeText,
  methodName: maybeText,
  /** The areas to which its owner confines it. With none it applies to all. */
  areaIds: z.array(z.string()),
  /** The areas that the reader's organisation has assigned to one of the platform's products. */
  addedAreaIds: z.array(z.string()),
});
export type Product = z.infer<typeof product>;

const areaIds = z.array(id).max(200, 'Name at most 200 areas.');

const fields = medicineFields.extend({
  usualMaxDose: movedQuantity.nullish(),
  treatmentTypeId: id.nullish(),
  familyId: id.nullish(),
  methodId: id.nullish(),
  oversight: z.boolean().optional(),
  areaIds: areaIds.optional(),
});
export const productChanges = fields.partial().extend(restoring);

const adding = { method: 'POST', output: product } as const;
const updating = { input: productChanges.extend(changing), output: product };
const listing = { method: 'GET', input: z.object(browsing), output: listOf(product) } as const;
export const stockReader = { anywhere: 'drugbook.read' } as const;

export const listProducts = defineContract({
  ...listing,
  name: 'listPlatformProducts',
  summary: 'List the platform’s products, optionally searching name, ingredient and family',
  path: `${ADMINS}/products`,
  access: curator,
});

export const listOversightProducts = defineContract({
  ...listing,
  name: 'listOversightProducts',
  summary: 'List the platform’s products that clinics use under their overseeing doctor',
  path: `${ADMINS}/oversight-products`,
  access: curator,
});

export const listCustomProducts = defineContract({
  ...listing,
  name: 'listCustomProducts',
  summary: 'List an organisation’s custom products',
  path: `${PRODUCTS}/list/{organizationId}`,
  access: customiser,
  input: z.object({ organizationId: id, ...browsing }),
});

export const getProduct = defineContract({
  name: 'getProduct',
  summary: 'Read one product, the platform’s or a custom one',
  method: 'GET',
  path: `${PRODUCTS}/{id}`,
  access: stockReader,
  input: z.object({ id, ...owner }),
  output: product,
});

export const getPlatformProduct = defineContract({
  ...getProduct,
  name: 'getPlatformProduct',
  summary: 'Read one of the platform’s products',
  path: `${ADMINS}/products/fetchDetail/{id}`,
  access: curator,
  input: z.object({ id }),
});

export const createProduct = defineContract({
  ...adding,
  name: 'createProduct',
  summary: 'Add a product for every clinic',
  path: `${ADMINS}/products/create`,
  access: curator,
  input: fields.extend(creating),
});

export const updateProduct = defineContract({
  ...updating,
  name: 'updateProduct',
  summary: 'Change or restore one of the platform’s products. A field that is left out keeps its value',
  method: 'POST',
  path: `${ADMINS}/products/update/{id}`,
  access: curator,
});

export const archiveProduct = defineContract({
  name: 'archiveProduct',
  summary: 'Archive one of the platform’s products. Charts stop offering it, and its registers go on',
  method: 'DELETE',
  path: `${ADMINS}/products/delete/{id}`,
  access: curator,
  input: z.object({ id }),
  output: product,
});

export const createCustomProduct = defineContract({
  ...adding,
  name: 'createCustomProduct',
  summary: 'Add a product for one organisation',
  path: `${PRODUCTS}/create-custom-product`,
  access: customiser,
  input: fields.extend({ ...creating, ...owner }),
});

export const updateCustomProduct = defineContract({
  ...updating,
  name: 'updateCustomProduct',
  summary: 'Change, archive or restore a custom product. A field that is left out keeps its value',
  method: 'PATCH',
  path: `${PRODUCTS}/{id}/update`,
  access: customiser,
});

export const assignAreas = defineContract({
  ...adding,
  name: 'assignProductAreas',
  summary: 'Set a custom product’s areas, or the areas that an organisation adds to one of the platform’s',
  path: `${PRODUCTS}/{id}/assign-custom-treatment-area`,
  access: customiser,
  input: z.object({ id, areaIds, ...owner }),
});
