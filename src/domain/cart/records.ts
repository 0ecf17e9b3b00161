import * as z from 'zod';
import { deriveId } from '../kernel/ids';
import { clinicRow, defineCollection } from '../sync/collection';

export const cartLineRow = clinicRow.extend({
  userId: z.string(),
  variantId: z.string(),
  /** Kept so that a line can be named after its product has gone. */
  name: z.string(),
  /** Zero once it is removed or ordered. */
  quantity: z.int(),
  /** The price of one that the buyer last saw. It is only ever compared, and never charged. */
  seenCents: z.int(),
  addedAt: z.string(),
  setAt: z.string(),
});
export type CartLine = z.infer<typeof cartLineRow>;

export const cartLines = defineCollection({
  name: 'cartLines',
  noun: 'cart item',
  row: cartLineRow,
  scope: { per: 'clinic', fields: ['clinicId'], privateTo: 'userId' },
  readWith: 'shop.buy',
  indexes: ['clinicId'],
});

export const cartLineId = (clinicId: string, userId: string, variantId: string) =>
  deriveId('cart line', clinicId, userId, variantId);

/** The lines that are in the cart, in the order they were added. */
export const inCart = <Line extends CartLine>(lines: readonly Line[]) =>
  lines
    .filter(({ quantity }) => quantity > 0)
    .toSorted((a, b) => a.addedAt.localeCompare(b.addedAt) || a.id.localeCompare(b.id));

export const cartCollections = [cartLines];
