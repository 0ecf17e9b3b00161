import { VARIANTS } from '#server/demo/store';
import type { Generators } from '../scene';

export const generators: Generators = {
  'cart.set@1': ({ chance }) => ({
    payload: {
      variantId: chance.pick([VARIANTS.aurelox, VARIANTS.gloves]).id,
      quantity: chance.between(0, 4),
      name: 'A product',
      seenCents: 100,
    },
  }),
};
