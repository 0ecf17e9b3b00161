import { randomUUID } from 'node:crypto';
import { PLATFORM_ID } from '#domain/kernel/ids';
import {
  publishStockAt,
  storeAccounts,
  storeProducts,
  storeStock,
  storeVariants,
  suppliers,
} from '#server/features/store/public';
import { writeSynced } from '#server/platform/sync/ledger';
import { ok } from './drugbook';

/** Writes rows that devices and the server's memory of the range will notice. */
export const writeStore = ({ db, services }, write, organisationId = PLATFORM_ID) =>
  db.transaction((tx) =>
    writeSynced(tx, services.sync, organisationId, (version) => write(tx, { organisationId, version })),
  );

/** Adds a row to one of the platform's tables of named things. */
export async function addRow(server, table, fields = {}) {
  const row = { id: randomUUID(), name: `Example ${randomUUID().slice(0, 8)}`, ...fields };
  await writeStore(server, (tx, stamp) => tx.insert(table).values({ ...row, ...stamp }));
  return row;
}

export const addSupplier = (server, fields = {}) =>
  addRow(server, suppliers, { email: `${randomUUID()}@supplier.example`, ...fields });

/** A product with one variant, from a supplier of its own with free delivery unless one is named. */
export async function addProduct(server, { priceCents = 1000, onHand = null, variant = {}, ...fields } = {}) {
  const [productId, variantId] = [randomUUID(), randomUUID()];
  const supplierId = fields.supplierId ?? (await addSupplier(server)).id;
  const product = {
    id: productId,
    name: `Product ${productId.slice(0, 8)}`,
    slug: productId,
    addedAt: server.services.now(),
    supplierId,
    ...fields,
  };
  await writeStore(server, async (tx, stamp) => {
    await tx.insert(storeProducts).values({ ...product, ...stamp });
    await tx
      .insert(storeVariants)
      .values({ id: variantId, productId, name: '', sku: variantId.slice(0, 13), priceCents, ...variant, ...stamp });
    if (onHand === null) return;
    await tx.insert(storeStock).values({ variantId, onHand });
    await publishStockAt(tx, stamp.version);
  });
  return { productId, variantId, supplierId, name: product.name };
}

/** Changes a clinic's store account. */
export const setAccount = (server, { id, organisationId }, fields) =>
  writeStore(
    server,
    (tx, stamp) =>
      tx
        .insert(storeAccounts)
        .values({ id, clinicId: id, ...fields, ...stamp })
        .onConflictDoUpdate({ target: storeAccounts.id, set: { ...fields, ...stamp } }),
    organisationId,
  );

export const addToCart = (buyer, clinicId: string, { variantId }, quantity?: number) =>
  buyer.post('/api/v1/clinics/addProductStoreInCart', { clinicId, productStoreId: variantId, quantity });

/** Orders so many of each product, on account unless `more` says otherwise, and gives the order with its parts and lines. */
export async function buy(buyer, clinicId: string, wanted: [{ variantId: string }, number][], more = {}) {
  for (const [product, quantity] of wanted) await ok(addToCart(buyer, clinicId, product, quantity));
  const input = { clinicId, payBy: 'account', acceptTerms: true, ...more };
  return (await ok(buyer.post('/api/v1/clinics/checkoutPayment', input))).order;
}
