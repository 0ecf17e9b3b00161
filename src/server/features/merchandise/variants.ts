import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { invalidField, Refusal } from '#domain/kernel/refusal';
import * as contracts from '#domain/merchandise/product-contracts';
import { requireRules } from '#domain/store/public';
import * as store from '#server/features/store/public';
import type { Db } from '#server/platform/database/database';
import { rowsWhere } from '#server/platform/database/rows';
import { type Call, handle } from '#server/platform/http/handler';
import { defineDesk, deskHandlers, refuseIfUsed } from '#server/platform/sync/desk';
import { writeSynced } from '#server/platform/sync/ledger';
import { bundlesHolding, isBundle } from './bundle-rules';
import { nextPosition, sameText } from './naming';
import { showVariants } from './show-products';

const { storeVariants, storeStock } = store;

type Fields = Omit<contracts.ShownVariant, 'id' | '_id' | 'organisationId' | 'version' | 'onHand' | 'medicine'>;

export const BLANK_VARIANT: Fields = {
  productId: '',
  name: '',
  active: true,
  sku: '',
  priceCents: 0,
  minimumQuantity: 1,
  medicineId: null,
  packQuantity: null,
  position: -1,
  sageItemCode: null,
  sageNominalCode: null,
};

async function requireOwnSku(tx: Db, { id, sku }: { id: string; sku: string }): Promise<void> {
  const holders = await rowsWhere(
    tx,
    storeVariants,
    and(eq(storeVariants.active, true), sameText(storeVariants.sku, sku)),
  );
  const rivals = await store.choicesById(
    tx,
    'variant',
    holders.map((one) => one.id).filter((other) => other !== id),
  );
  for (const { name, active } of rivals.values())
    throw invalidField('sku', `${name}${active ? '' : ', which is archived,'} already has this SKU.`, 'duplicate_sku');
}

const variantDesk = defineDesk({ table: storeVariants, noun: 'variant', show: showVariants }).editedAs<keyof Fields>({
  blank: BLANK_VARIANT,

  async settle(record, before, { tx }) {
    const { id, productId, name, active, medicineId, packQuantity } = record;
    if (!before) await store.requireInUse(tx, 'product', 'productId', [productId]);
    await store.requireReferences(tx, { medicineId: 'medicine' }, record, before);
    const ofProduct = eq(storeVariants.productId, productId);
    const others = (await rowsWhere(tx, storeVariants, ofProduct)).filter((other) => other.active && other.id !== id);
    if (active) {
      await requireOwnSku(tx, record);
      const bundle = await isBundle(tx, productId);
      const namesake = others.some((other) => other.name.toLowerCase() === name.toLowerCase());
      requireRules({
        name:
          (bundle && others.length > 0 && 'A bundle has one variant.') ||
          (namesake && 'Give it a name that its product’s other variants do not have.'),
        sku: others.length >= contracts.MOST_VARIANTS && `A product has at most ${contracts.MOST_VARIANTS} variants.`,
        medicineId: bundle && medicineId && 'A bundle takes its medicines from what is in it.',
      });
    } else if (before?.active) {
      refuseIfUsed(record.sku, await bundlesHolding(tx, eq(storeVariants.id, id)), 'Take it out of each bundle first.');
      if (others.length === 0)
        throw new Refusal('conflict', 'This is the product’s only variant. Archive the product instead.', {
          code: 'in_use',
        });
    }
    requireRules({
      packQuantity: medicineId && !packQuantity && 'Enter how much of the medicine one pack holds.',
      medicineId: !medicineId && !before?.medicineId && packQuantity && 'Choose the medicine that a pack holds.',
    });
    return {
      packQuantity: medicineId && packQuantity,
      position: record.position < 0 ? await nextPosition(tx, storeVariants.position, ofProduct) : record.position,
    };
  },

  async written({ productId, medicineId, version }, _, { tx }) {
    if (medicineId) await store.inheritHandling(tx, version, { productIds: [productId] });
  },
});

/** `seen` is what its author last saw. A sale since then would be undone, so it is refused. */
async function setStock(
  { tx, services }: Call,
  { id, productId }: { id: string; productId: string },
  onHand: number | null,
  seen: number | null,
) {
  await writeSynced(tx, services.sync, PLATFORM_ID, async (version) => {
    const now = (await store.readShelf(tx, [id], { lock: true }))(id);
    if (now === onHand) return;
    if (now !== seen) {
      const message = `The stock has changed since you opened this, and is now ${now ?? 'not counted'}. Check your figure, then save again.`;
      throw new Refusal('conflict', message, { code: 'stale', fields: { onHand: message } });
    }
    if (onHand !== null && (await isBundle(tx, productId)))
      throw invalidField('onHand', 'A bundle takes its stock from what is in it.');
    await tx
      .insert(storeStock)
      .values({ variantId: id, onHand })
      .onConflictDoUpdate({ target: storeStock.variantId, set: { onHand } });
    await store.publishStockAt(tx, version);
  });
  return variantDesk.read(tx, id);
}

/** A repeat leaves the stock alone, which may have been sold from since. */
export async function addVariant(
  call: Call,
  id: string,
  { onHand = null, ...fields }: Partial<Fields> & { onHand?: number | null },
) {
  const repeat = await variantDesk.load(call.tx, id);
  const added = await variantDesk.save(call, id, 'new', fields);
  return repeat || onHand === null ? added : setStock(call, added, onHand, null);
}

const { create, ...edits } = contracts.variants;

export const variantHandlers = [
  ...deskHandlers(edits, variantDesk),
  handle(create, ({ id = randomUUID(), ...fields }, call) => addVariant(call, id, fields)),
  handle(contracts.setStock, async ({ id, onHand, seen }, call) =>
    setStock(call, await variantDesk.read(call.tx, id), onHand, seen),
  ),
];
