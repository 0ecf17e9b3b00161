import { expect, test } from 'vitest';
import { cartLines, setCartLine } from '#domain/cart/public';
import { MINUTE } from '#domain/kernel/dates';
import { CLINICS } from '#server/demo/network';
import { ok } from '../api/support/drugbook';
import { checkOut } from '../api/support/payments';
import { addProduct } from '../api/support/store';
import { serverForFile } from '../support/server';
import { newTablet } from '../support/tablet';

const server = serverForFile();

test('a cart is the same on all its owner’s devices, the later change wins, and nobody else gets it', async () => {
  const { variantId } = await addProduct(server, { priceCents: 0 });
  const [first, second, colleague] = [
    await newTablet(server).signIn('nurse'),
    await newTablet(server).signIn('nurse'),
    await newTablet(server).signIn('nurse2'),
  ];
  const set = (tablet, quantity: number) => (
    server.advanceClock(MINUTE),
    tablet.save(setCartLine, { variantId, quantity, name: 'Gauze', seenCents: 0 })
  );
  async function shown() {
    for (const tablet of [second, first, second, colleague]) await tablet.sync();
    return Promise.all(
      [first, second, colleague].map(async (tablet) => (await tablet.rows(cartLines)).map(({ quantity }) => quantity)),
    );
  }

  await set(first, 2);
  await set(second, 5);
  expect(await shown()).toEqual([[5], [5], []]);

  // One tablet changes it offline while the other orders it as it was.
  await set(first, 8);
  server.advanceClock(MINUTE);
  expect((await ok(checkOut(await server.as('nurse'), CLINICS.surryHills.id))).order.lines).toMatchObject([
    { quantity: 5 },
  ]);
  await second.sync();
  expect(await second.rows(cartLines)).toEqual([]);
  expect(await shown()).toEqual([[8], [8], []]);

  await set(second, 0);
  expect(await shown()).toEqual([[], [], []]);
});
