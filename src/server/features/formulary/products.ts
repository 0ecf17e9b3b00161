import { randomUUID } from 'node:crypto';
import { and, eq, gt } from 'drizzle-orm';
import type * as z from 'zod';
import type { Paging } from '#domain/api/lists';
import { medicineRow } from '#domain/drugbook/public';
import { medicineAreaId } from '#domain/formulary/offers';
import * as contracts from '#domain/formulary/product-contracts';
import { distinct } from '#domain/kernel/grouping';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { invalidField, notFound } from '#domain/kernel/refusal';
import { medicines, registers } from '#server/features/drugbook/public';
import { inheritHandling } from '#server/features/store/public';
import { writeRows } from '#server/platform/database/bulk-write';
import type { Db } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { writeSynced } from '#server/platform/sync/ledger';
import { rowById } from '#server/platform/database/rows';
import { given, requireOwnName, saveEdit } from '#server/platform/sync/save-edit';
import { browse, ownerFor, toRead } from '#server/platform/tenancy/owners';
import { customOwner, ownRecord } from './lists';
import { loadList, loadProducts, UNLISTED } from './load-catalogue';
import * as tables from './tables';

type Product = contracts.Product;
type Changes = z.output<typeof contracts.productChanges>;

const loadProduct = async (tx: Db, id: string, organisationId: string) =>
  (await loadProducts(tx, organisationId)).find((product) => product.id === id);

const REFERENCES = [
  ['treatmentTypeId', tables.treatmentTypes, 'treatment type'],
  ['familyId', tables.productFamilies, 'family'],
  ['methodId', tables.productMethods, 'method'],
  ['areaIds', tables.treatmentAreas, 'area'],
] as const;

async function requireReferences(tx: Db, organisationId: string, changes: Changes): Promise<void> {
  for (const [field, table, noun] of REFERENCES) {
    const named = [changes[field] ?? []].flat();
    const known = named.length > 0 ? await loadList(tx, table, organisationId) : [];
    if (!named.every((id) => known.some((one) => one.id === id)))
      throw invalidField(field, `That ${noun} was not found.`);
  }
}

/** Register lines take their meaning from these, and a tablet may hold lines that the server has not seen. */
async function requireSameSubstance(tx: Db, before: Product, changes: Changes): Promise<void> {
  const differs = (field: keyof Changes & keyof Product) => (changes[field] ?? before[field]) !== before[field];
  if (differs('unit')) throw invalidField('unit', 'A unit cannot change. Archive this product, and add another.');
  const altered = (['ingredient', 'strength'] as const).find(differs);
  if (altered && (await tx.$count(registers, and(eq(registers.medicineId, before.id), gt(registers.lineCount, 0)))))
    throw invalidField(altered, `A drugbook has entries for this product, so its ${altered} cannot change.`);
}

function writeLinks(tx: Db, by: { id: string; organisationId: string; version: number }, was: string[], now: string[]) {
  const { id: medicineId, organisationId, version } = by;
  const links = distinct([...was, ...now]).map((areaId) => ({
    id: medicineAreaId(organisationId, medicineId, areaId),
    organisationId,
    version,
    medicineId,
    areaId,
    active: now.includes(areaId),
  }));
  return writeRows(tx, tables.medicineAreas, links, 'replace');
}

function saveProduct(
  call: Call,
  id: string,
  organisationId: string,
  seen: number | 'new' | undefined,
  changes: Changes,
) {
  const { tx } = call;
  return saveEdit(call, {
    id,
    organisationId,
    seen,
    noun: 'product',
    load: () => loadProduct(tx, id, organisationId),
    async change(before) {
      await requireReferences(tx, organisationId, changes);
      if (before && seen !== 'new') await requireSameSubstance(tx, before, changes);
      const merged = { ...UNLISTED, usualMaxDose: null, areaIds: [], ...before, ...given(changes), id, organisationId };
      const medicine = medicineRow.parse({ ...merged, brand: merged.brand || merged.name });
      const product = { ...merged, ...medicine, areaIds: distinct(merged.areaIds).toSorted() };
      requireOwnName(await loadProducts(tx, organisationId), product, 'product');
      return product;
    },
    async write(product, before) {
      await writeRows(tx, medicines, [product], before ? 'replace' : 'fail');
      await writeRows(tx, tables.medicineListings, [product], 'replace');
      if (before && before.schedule !== product.schedule)
        await inheritHandling(tx, product.version, { medicineId: id });
      await writeLinks(tx, product, before?.areaIds ?? [], product.areaIds);
    },
  });
}

const updater =
  (custom: boolean) =>
  async ({ id, version, ...changes }: Changes & { id: string; version?: number }, call: Call) => {
    const { organisationId } = await ownRecord(call, await rowById(call.tx, medicines, id), 'product', custom);
    return saveProduct(call, id, organisationId, version, changes);
  };

async function readProduct(tx: Db, id: string, organisationId: string): Promise<Product> {
  const product = await loadProduct(tx, id, organisationId);
  if (!product) throw notFound('product');
  return product;
}

export const browseProducts = (products: Product[], input: Paging) =>
  browse(products, input, ({ name, ingredient, familyName }) => `${name} ${ingredient} ${familyName ?? ''}`);

export const productHandlers = [
  handle(contracts.listProducts, async (input, { tx }) => browseProducts(await loadProducts(tx, PLATFORM_ID), input)),

  handle(contracts.listOversightProducts, async (input, { tx }) => {
    const overseen = (await loadProducts(tx, PLATFORM_ID)).filter(({ oversight }) => oversight);
    return browseProducts(overseen, input);
  }),

  handle(contracts.listCustomProducts, async ({ organizationId, ...input }, call) => {
    const all = await loadProducts(call.tx, await customOwner(call, organizationId));
    const own = all.filter(({ organisationId }) => organisationId === organizationId);
    return browseProducts(own, input);
  }),

  handle(contracts.getProduct, async ({ id, organizationId }, call) => {
    const { organisationId } = await toRead(call, await rowById(call.tx, medicines, id), 'product', 'drugbook.read');
    const reader =
      organisationId === PLATFORM_ID ? await ownerFor(call, organizationId, 'drugbook.read') : organisationId;
    return readProduct(call.tx, id, reader);
  }),

  handle(contracts.getPlatformProduct, ({ id }, { tx }) => readProduct(tx, id, PLATFORM_ID)),

  handle(contracts.createProduct, ({ id = randomUUID(), ...fields }, call) =>
    saveProduct(call, id, PLATFORM_ID, 'new', fields),
  ),

  handle(contracts.createCustomProduct, async ({ id = randomUUID(), organizationId, ...fields }, call) =>
    saveProduct(call, id, await customOwner(call, organizationId), 'new', fields),
  ),

  handle(contracts.updateProduct, updater(false)),
  handle(contracts.updateCustomProduct, updater(true)),
  handle(contracts.archiveProduct, ({ id }, call) => updater(false)({ id, active: false }, call)),

  handle(contracts.assignAreas, async ({ id, areaIds, organizationId }, call) => {
    const { tx, services } = call;
    if (organizationId) await ownerFor(call, organizationId, 'medicines.customise');
    const medicine = await toRead(call, await rowById(tx, medicines, id), 'product', 'medicines.customise');
    if (medicine.organisationId !== PLATFORM_ID) return updater(true)({ id, areaIds }, call);
    const organisationId = await customOwner(call, organizationId);
    await requireReferences(tx, organisationId, { areaIds });
    await writeSynced(tx, services.sync, organisationId, async (version) => {
      const { addedAreaIds } = await readProduct(tx, id, organisationId);
      await writeLinks(tx, { id, organisationId, version }, addedAreaIds, areaIds);
    });
    return readProduct(tx, id, organisationId);
  }),
];
