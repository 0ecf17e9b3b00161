import * as z from 'zod';
import { defineContract } from '../api/contract';
import { browsing, editable, editing, owner } from '../api/editing';
import { listOf, wholeNumber } from '../api/lists';
import { id } from '../kernel/ids';
import { text } from '../kernel/text';
import { syncedRow } from '../sync/collection';
import { areaRow, CATEGORIES, treatmentTypeRow } from './records';
import { SITE_KEYS } from './sites';

export const ADMINS = '/api/v1/admins';
export const PRODUCTS = '/api/v2/products';

export const curator = { anywhere: 'formulary.curate' } as const;
export const customiser = { anywhere: 'medicines.customise' } as const;
export const anyone = { anywhere: 'clinic.enter' } as const;

const listing = <Item extends z.ZodObject>(name: string, summary: string, path: string, item: Item) =>
  defineContract({
    name,
    summary,
    method: 'GET',
    path,
    access: anyone,
    input: z.object(browsing),
    output: listOf(item),
  });

const reading = <Item extends z.ZodObject>(name: string, summary: string, path: string, output: Item) =>
  defineContract({ name, summary, method: 'GET', path, access: anyone, input: z.object({ id }), output });

const named = z.object({ name: text(80, 'Enter a name.') });
const term = syncedRow.extend({ ...editable, name: z.string(), active: z.boolean() });

const FAMILY = `${ADMINS}/product-family`;
export const listFamilies = listing('listProductFamilies', 'List the product families', `${FAMILY}/list`, term);
export const families = editing({ name: 'ProductFamily', noun: 'product family', access: curator }, named, term, {
  create: ['POST', `${FAMILY}/create`],
  update: ['PATCH', `${FAMILY}/update/{id}`],
  archive: ['DELETE', `${FAMILY}/delete/{id}`],
});

const METHODS = `${ADMINS}/product-methods`;
export const listMethods = listing('listProductMethods', 'List the methods of giving a product', METHODS, term);
export const methods = editing({ name: 'ProductMethod', noun: 'method', access: curator }, named, term, {
  create: ['POST', METHODS],
  update: ['PATCH', `${METHODS}/{id}`],
  archive: ['DELETE', `${METHODS}/{id}`],
});

const TYPES = '/api/v2/treatment-types';
export const treatmentType = treatmentTypeRow.extend(editable);
export const listTypes = listing('listTreatmentTypes', 'List the treatment types', TYPES, treatmentType);
export const getType = reading('getTreatmentType', 'Read one treatment type', `${TYPES}/{id}`, treatmentType);
export const types = editing(
  { name: 'TreatmentType', noun: 'treatment type', access: curator },
  named.extend({
    category: z.enum(CATEGORIES, { error: 'Choose a category.' }),
    repeatWeeks: wholeNumber(1, 520).nullish(),
  }),
  treatmentType,
  { create: ['POST', TYPES], update: ['PATCH', `${TYPES}/{id}`], archive: ['DELETE', `${TYPES}/{id}`] },
);

const AREAS = `${ADMINS}/applicable-areas`;
export const area = areaRow.extend(editable);
export type Area = z.infer<typeof area>;
const areaFields = named.extend({ site: z.enum(SITE_KEYS, { error: 'Choose a place on the map.' }).nullish() });

export const listAreas = listing('listAreas', 'List the platform’s areas', `${ADMINS}/products/applicable-areas`, area);
export const getArea = reading('getArea', 'Read one area', `${AREAS}/fetchDetail/{id}`, area);
export const areas = editing({ name: 'Area', noun: 'area', access: curator }, areaFields, area, {
  create: ['POST', `${AREAS}/create`],
  update: ['POST', `${AREAS}/update/{id}`],
  archive: ['DELETE', `${AREAS}/delete/{id}`],
});

export const customAreas = editing(
  { name: 'CustomArea', noun: 'custom area', access: customiser },
  areaFields.extend(owner),
  area,
  {
    create: ['POST', `${PRODUCTS}/create-custom-applicable-area`],
    update: ['PUT', `${PRODUCTS}/{id}/update-custom-applicable-area`],
    archive: ['DELETE', `${PRODUCTS}/{id}/delete-custom-applicable-area`],
  },
);

export const listAllAreas = defineContract({
  name: 'listAllAreas',
  summary: 'List on one page the platform’s areas and one organisation’s custom ones, in use or archived',
  method: 'GET',
  path: `${PRODUCTS}/all-applicable-areas`,
  aliases: [{ method: 'GET', path: `${ADMINS}/products/all-applicable-areas` }],
  access: anyone,
  input: z.object({ ...owner, archived: browsing.archived }),
  output: listOf(area),
});
