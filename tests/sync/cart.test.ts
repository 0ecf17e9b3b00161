import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { cartLines, setCartLine } from '#domain/cart/public';
import { MINUTE } from '#domain/kernel/dates';
import * as store from '#domain/store/public';
import { CLINICS } from '#server/demo/network';
import { discounts } from '#server/features/store/public';
import { ok } from '../api/support/drugbook';
import { cartOf, checkOut, CLINIC_CALLS, emptyCart } from '../api/support/payments';
import { addProduct, addRow, addToCart } from '../api/support/store';
import { serverForFile } from '../support/server';
import { newTablet } from '../support/tablet';

const server = serverForFile();
const [here, glenelg] = [CLINICS.surryHills.id, CLINICS.glenelg];
let nurse;

beforeAll(async () => void (nurse = await server.as('nurse')));
beforeEach(() => emptyCart(nurse, here));

const quantities = async (buyer = nurse, clinicId = here) =>
  (await cartOf(buyer, clinicId)).items.map(({ quantity }) => quantity);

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
  expect((await ok(checkOut(nurse, here))).order.lines).toMatchObject([{ quantity: 5 }]);
  await second.sync();
  expect(await second.rows(cartLines)).toEqual([]);
  expect(await shown()).toEqual([[8], [8], []]);

  await set(second, 0);
  expect(await shown()).toEqual([[], [], []]);
});

test('adding sets the quantity, by default to the minimum, -1 takes one off, and each person and clinic has its own cart', async () => {
  const swabs = await addProduct(server, { variant: { minimumQuantity: 5 } });
  expect((await ok(addToCart(nurse, here, { variantId: swabs.productId }))).quantity).toBe(5);
  await ok(
    nurse.post(`${CLINIC_CALLS}/addProductStoreInCart?clinicId=${glenelg.id}`, {
      productStoreId: swabs.variantId,
      quantity: 9,
    }),
  );
  await ok(addToCart(nurse, here, swabs, 7));
  const fewer = { id: randomUUID(), productStoreId: swabs.variantId, quantity: -1 };
  for (const _ of [1, 2])
    expect((await ok(nurse.post(`${CLINIC_CALLS}/addProductStoreInCart`, fewer))).quantity).toBe(6);
  expect((await addToCart(nurse, here, swabs, 4)).body.fields.quantity).toMatch(/at least 5/);
  expect([
    await quantities(),
    await quantities(nurse, glenelg.id),
    await quantities(await server.as('nurse2')),
  ]).toEqual([[6], [9], []]);
  expect(
    (await ok(nurse.post(`${CLINIC_CALLS}/removeProductStoreFromCart`, { productStoreId: swabs.variantId }))).items,
  ).toEqual([]);
});

test('additions that arrive together all apply, and one that is refused takes no other with it', async () => {
  const products = [await addProduct(server), await addProduct(server), await addProduct(server)];
  const add = (at: number, id = randomUUID()) =>
    nurse.post(`${CLINIC_CALLS}/addProductStoreInCart`, {
      id,
      productStoreId: products[at].variantId,
      quantity: at + 1,
    });
  const used = randomUUID();
  await ok(add(0, used));
  expect((await Promise.all([add(0), add(1), add(1, used), add(2)])).map(({ status }) => status)).toEqual([
    200, 200, 409, 200,
  ]);
  expect(new Set(await quantities())).toEqual(new Set([1, 2, 3]));
});

test('a discount on a hidden product is kept from the devices that cannot see it', async () => {
  const promote = async (hidden: boolean, by: string) =>
    addRow(server, discounts, {
      kind: 'promotion',
      method: 'percent',
      value: 100,
      [by]: (await addProduct(server, { hidden }))[by],
    });
  const made = [await promote(false, 'variantId'), await promote(true, 'variantId'), await promote(true, 'productId')];
  const held = await (await newTablet(server).signIn('nurse')).rows(store.discounts);
  expect(made.map(({ id }) => held.some((row) => row.id === id))).toEqual([true, false, false]);
});
