import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { ok } from './drugbook';

export const PRODUCTS = '/api/v1/store/products';
export const ADMINS = '/api/v1/admins';
export const STORE = '/api/v2/store';

export const refused = (field: string, cause: string) => ({
  status: 422,
  body: { fields: { [field]: expect.stringContaining(cause) } },
});

export const inUse = (by: string) => ({ status: 409, body: { code: 'in_use', msg: expect.stringContaining(by) } });
export const names = async (answer) => (await ok(answer)).items.map(({ name }) => name);

export const unique = (stem = 'Example') => `${stem} ${randomUUID().slice(0, 8)}`;
export const newVariant = (fields = {}) => ({ sku: randomUUID().slice(0, 13), priceCents: 1000, ...fields });

/** Makes the store's records through the back office's own calls. */
export function backOffice(admin) {
  const maker =
    (path: string, usual = {}) =>
    (fields = {}) =>
      ok(admin.post(path, { name: unique(), ...usual, ...fields }));
  const supplier = maker('/api/v1/store/suppliers/create', { email: 'orders@supplier.example' });
  return {
    supplier,
    brand: maker(`${ADMINS}/brand/create`),
    category: maker(`${ADMINS}/category/create`),
    reportingCategory: maker(`${ADMINS}/reporting-category/create`),
    level: maker(`${ADMINS}/account-levels/create`, { percentOff: 500 }),
    group: maker(`${ADMINS}/discounts/groups`),
    discount: maker(`${ADMINS}/discounts`, { kind: 'promotion', method: 'percent', value: 1000 }),
    adjustment: maker(`${ADMINS}/clinic/discounts/create`, { method: 'percent', value: 1000 }),
    limitation: maker(`${STORE}/limitations`),
    voucher: (fields = {}) =>
      maker('/api/v1/store/voucher/create', { code: randomUUID().slice(0, 13), method: 'percent', value: 1000 })(
        fields,
      ),
    async product({ variant = {}, ...fields }: Record<string, unknown> = {}) {
      const supplierId = fields.supplierId ?? (await supplier()).id;
      const product = await maker(`${PRODUCTS}/save`, { supplierId, variants: [newVariant(variant)] })(fields);
      return { ...product, variantId: product.variants[0].id };
    },
    setAccount: ({ id }, fields) => admin.patch(`${STORE}/accounts/${id}`, fields),
    preview: ({ id: clinicId }, wanted, more = {}) =>
      ok(
        admin.post(`${STORE}/price-preview`, {
          clinicId,
          items: wanted.map(([{ variantId }, quantity]) => ({ variantId, quantity })),
          ...more,
        }),
      ),
    read: (id: string) => ok(admin.get(PRODUCTS, { id })),
  };
}

/** The rows of operations that only the platform's admins may call. */
export const adminsOnly = (operations: string[]) =>
  operations.map((name) => `${name} ok ok ${'403 '.repeat(11)}401\n`).join('');

const once = new WeakMap<object, Map<string, Promise<object>>>();

/** A record that is made once for each server, and is then changed again and again. */
export const kept = (key: string, make) => (place) => {
  const made = once.get(place.server) ?? new Map();
  once.set(place.server, made);
  if (!made.has(key)) made.set(key, make(backOffice(place.superadmin), place));
  return made.get(key);
};

/** The inputs of the calls that add, change and archive one kind of record. */
export const edited = (name: string, fields, make) => {
  const [changed, archived] = [kept(`changed ${name}`, make), kept(`archived ${name}`, make)];
  return {
    [`create${name}`]: fields,
    [`update${name}`]: async (place) => ({ name: unique(), productId: undefined, id: (await changed(place)).id }),
    [`archive${name}`]: async (place) => ({ id: (await archived(place)).id }),
  };
};
