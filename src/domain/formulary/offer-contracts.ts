import * as z from 'zod';
import type { Capability } from '../access/capabilities';
import { defineContract } from '../api/contract';
import { browsing } from '../api/editing';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { ADMINS, anyone, area, treatmentType } from './list-contracts';
import { product, stockReader } from './product-contracts';
import { type Level, LEVELS } from './records';

const V1 = '/api/v1';
const searching = { search: browsing.search, ...paging };

export const switchedItem = z.object({
  id: z.string(),
  _id: z.string(),
  name: z.string(),
  detail: z.string(),
  custom: z.boolean(),
  /** The switch at the level that was asked about. */
  on: z.boolean(),
  /** A higher level that has switched it off, and so overrules `on`. */
  offAt: z.enum(LEVELS).nullable(),
});
export type SwitchedItem = z.infer<typeof switchedItem>;

export const SWITCHED_WITH = {
  franchise: 'formulary.choose-for-franchise',
  organisation: 'formulary.choose-for-organisation',
  clinic: 'formulary.choose',
} as const satisfies Record<Level, Capability>;

export type Switched = 'products' | 'areas';

const PLACES = {
  franchise: { franchiseId: id.optional() },
  organisation: { organizationId: id },
  clinic: { clinicId: id.optional() },
};

function switching(level: Level, kind: Switched, name: string, path: string) {
  const access = { anywhere: SWITCHED_WITH[level] };
  const place: Record<string, z.ZodType<string | undefined, string | undefined>> = PLACES[level];
  const [placeField = ''] = Object.keys(place);
  return {
    level,
    kind,
    placeField,
    list: defineContract({
      name: `list${name}`,
      summary: `List the ${kind} with the ${level}’s switch for each`,
      method: 'GET',
      path: V1 + path,
      access,
      input: z.object({ ...place, ...searching }),
      output: listOf(switchedItem),
    }),
    change: defineContract({
      name: `switch${name}`,
      summary: `Switch one of the ${kind} on or off for the ${level}. Off at a higher level wins`,
      method: 'PATCH',
      path: `${V1}${path}/changeStatus`,
      access,
      input: z.object({ ...place, id, on: z.boolean({ error: 'Must be true or false.' }) }),
      output: switchedItem,
    }),
  };
}

const ORGANISATION = '/organization/{organizationId}';

export const SWITCHES = {
  products: {
    franchise: switching('franchise', 'products', 'FranchiseProducts', '/franchises/productsList'),
    organisation: switching(
      'organisation',
      'products',
      'OrganisationProducts',
      `${ORGANISATION}/products/productsList`,
    ),
    clinic: switching('clinic', 'products', 'ClinicProducts', '/clinics/productsList'),
  },
  areas: {
    franchise: switching('franchise', 'areas', 'FranchiseAreas', '/franchises/applicableAreas'),
    organisation: switching('organisation', 'areas', 'OrganisationAreas', `${ORGANISATION}/treatments/applicableAreas`),
    clinic: switching('clinic', 'areas', 'ClinicAreas', '/clinics/applicableAreas'),
  },
};

const offeredType = treatmentType.extend({ products: z.array(product), areas: z.array(area) });
const offering = { method: 'GET', access: stockReader, output: listOf(offeredType) } as const;

export const listOfferedTreatments = defineContract({
  ...offering,
  name: 'listOfferedTreatments',
  summary: 'List the treatment types, each with the products and areas that an organisation offers for it',
  path: `${V1}/organization/{id}/treatments`,
  input: z.object({ id, ...paging }),
});

export const listPrescribedTreatments = defineContract({
  ...listOfferedTreatments,
  name: 'listPrescribedTreatments',
  summary: 'List what an organisation offers that needs a script: its treatment types with their S4 and S8 products',
  path: `${V1}/organization/{id}/doctor/treatments`,
});

export const listAllTreatments = defineContract({
  ...offering,
  name: 'listAllTreatments',
  summary: 'List every treatment type with the platform’s products and areas for it, whatever is switched off',
  path: `${V1}/organization/all-treatments`,
  input: z.object(paging),
});

/** Left out, the clinic is the caller's first. */
const atClinic = { clinicId: id.optional(), ...searching };

export const findProduct = defineContract({
  name: 'findProduct',
  summary: 'Search the products that a clinic offers, optionally for one treatment type or area',
  method: 'GET',
  path: `${V1}/nurses/treatmentPlan/findProduct`,
  aliases: [{ method: 'GET', path: `${V1}/doctors/treatmentPlan/findProduct` }],
  access: stockReader,
  input: z.object({ ...atClinic, treatmentTypeId: id.optional(), areaId: id.optional() }),
  output: listOf(product),
});

export const listClinicOversightProducts = defineContract({
  name: 'listClinicOversightProducts',
  summary: 'List the products that a clinic offers under its overseeing doctor',
  method: 'GET',
  path: `${ADMINS}/clinic/oversight-products`,
  access: stockReader,
  input: z.object(atClinic),
  output: listOf(product),
});

export const listBodyParts = defineContract({
  name: 'listBodyParts',
  summary: 'List the areas that a clinic offers, optionally for one product. A paired area has a left and a right',
  method: 'GET',
  path: `${V1}/nurses/get-body-parts`,
  access: anyone,
  input: z.object({ ...atClinic, productId: id.optional() }),
  output: listOf(area.extend({ paired: z.boolean() })),
});
