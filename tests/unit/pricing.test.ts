import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortfallOf, suggestRestock } from '#domain/cart/restock';
import { spread } from '#domain/kernel/money';
import { creditLine } from '#domain/ordering/credits';
import { orderFrom } from '#domain/ordering/new-order';
import { indexRange, linesOf, openShop, priceCart, USUAL_ACCOUNT } from '#domain/store/public';

const NOW = '2027-03-17T01:00:00.000Z';
const ANYTHING = {
  variantId: null,
  productId: null,
  brandId: null,
  categoryId: null,
  supplierId: null,
  startsAt: null,
  endsAt: null,
};
const named = (rows, prefix: string, usual: object) =>
  rows.map((row, at) => ({
    id: `${prefix}${at}`,
    name: `${prefix}${at}`,
    active: true,
    position: at,
    ...usual,
    ...row,
  }));

/** Products p0, p1… each have one variant, v0, v1…, and come from supplier s0 unless they say otherwise. */
function shopOf({ products, suppliers = [{}], discounts = [], adjustments = [], groups = [], percentOff = 0 }) {
  const plain = {
    supplierId: 's0',
    brandId: 'b',
    taxCode: 'gst',
    imageIds: [],
    bundle: [],
    categories: [{ id: 'c1' }],
    deliveryFeeCents: null,
    customDeliveryFeeCents: null,
  };
  const range = indexRange({
    suppliers: named(suppliers, 's', { deliveryFeeCents: 0, freeDeliveryFromCents: null, minimumOrderCents: 0 }),
    brands: [],
    categories: named([{}, { parentId: 'c0' }], 'c', {}),
    products: named(products, 'p', plain),
    variants: named(
      products.map((one, at) => ({ ...one, productId: `p${at}` })),
      'v',
      { minimumQuantity: 1, stockLeft: null },
    ),
    levels: named([{ percentOff }], 'level', {}),
    groups: named(groups, 'g', {}),
    discounts: named(discounts, 'd', { ...ANYTHING, minimumQuantity: 1, minimumSpendCents: 0 }),
  });
  const terms = {
    account: { ...USUAL_ACCOUNT, accountLevelId: 'level0' },
    rules: [],
    adjustments: named(adjustments, 'a', ANYTHING),
  };
  return openShop(range, terms, { state: 'NSW', seesMedicines: true, at: NOW });
}

const quoteOf = (shop, quantities: number[], voucher?) =>
  priceCart(
    shop,
    quantities.map((quantity, at) => ({ variantId: `v${at}`, quantity })),
    { voucher: voucher && { ...ANYTHING, code: 'V', value: 0, minimumSpendCents: 0, ...voucher } },
  );
const total = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);
const percent = (value: number, more = {}) => ({ method: 'percent', value: value * 100, ...more });

test('level, promotion, bulk discount and voucher apply in that order, and each is given as a reason', () => {
  const discounts = [
    percent(10, { kind: 'promotion' }),
    percent(5, { kind: 'promotion' }),
    percent(20, { kind: 'bulk', minimumQuantity: 4 }),
    percent(50, { kind: 'bulk', minimumQuantity: 5 }),
  ];
  const [line] = linesOf(
    quoteOf(shopOf({ products: [{ priceCents: 10_000 }], percentOff: 500, discounts }), [4], {
      method: 'amount',
      value: 1000,
    }),
  );
  expect(line.steps.map(({ kind, offCents }) => [kind, offCents])).toEqual([
    ['level', 500],
    ['promotion', 950],
    ['bulk', 6840],
    ['voucher', 1000],
  ]);
  expect(line).toMatchObject({ unitCents: 8550, netCents: 26_360, gstCents: 2636 });
});

test('a clinic’s narrowest adjustment replaces its level, even when that costs more', () => {
  const adjustments = [
    percent(30, { categoryId: 'c0' }),
    { method: 'price', value: 1100, productId: 'p1' },
    percent(90, { endsAt: NOW }),
  ];
  const products = [{ priceCents: 1000 }, { priceCents: 1000 }, { priceCents: 1000, categories: [] }];
  expect(
    linesOf(quoteOf(shopOf({ products, adjustments, percentOff: 500 }), [1, 1, 1])).map(({ unitCents }) => unitCents),
  ).toEqual([700, 1100, 950]);
});

test('a group counts its products together, and discounts for another level or time are left out', () => {
  const discounts = [
    percent(10, { kind: 'group', groupId: 'g0', minimumQuantity: 5 }),
    percent(50, { kind: 'promotion', accountLevelId: 'other' }),
    percent(50, { kind: 'promotion', startsAt: '2027-03-17T01:00:00.001Z' }),
  ];
  const shop = shopOf({
    products: [1, 2, 3].map(() => ({ priceCents: 1000 })),
    groups: [{ productIds: ['p0', 'p1'] }],
    discounts,
  });
  const off = (quantities: number[]) => linesOf(quoteOf(shop, quantities)).map(({ discountCents }) => discountCents);
  expect([off([2, 3, 1]), off([2, 2, 9])]).toEqual([
    [200, 300, 0],
    [0, 0, 0],
  ]);
});

test('delivery is waived by a supplier’s threshold, an offer or a voucher, each only where it applies', () => {
  const suppliers = [{ deliveryFeeCents: 1500, freeDeliveryFromCents: 3000 }, { deliveryFeeCents: 2000 }];
  const products = [{ priceCents: 1000 }, { priceCents: 1000, supplierId: 's1', taxCode: 'gst-free' }];
  const shop = shopOf({
    suppliers,
    products,
    discounts: [{ kind: 'free-shipping', supplierId: 's1', minimumSpendCents: 5000 }],
  });
  const fees = (quantities: number[], voucher?) =>
    quoteOf(shop, quantities, voucher).parts.map(({ deliveryCents }) => deliveryCents);
  expect([
    fees([2, 4]),
    fees([3, 4]),
    fees([2, 5]),
    fees([2, 4], { method: 'free-shipping', productId: 'p1' }),
  ]).toEqual([
    [1500, 2000],
    [0, 2000],
    [1500, 0],
    [1500, 0],
  ]);
  expect(quoteOf(shop, [2, 4]).gstCents).toBe(200 + 150 + 200);
  expect(quoteOf(shop, [1, 1], { method: 'amount', value: 100, minimumSpendCents: 2500 })).toMatchObject({
    voucherCents: 0,
    problems: [{ code: 'voucher_not_earned' }],
  });
});

const cents = fc.oneof(fc.nat(9), fc.nat(50_000));
const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: null, freq: 2 });
const reduction = (...methods: string[]) => ({
  method: fc.constantFrom(...methods),
  value: fc.nat(10_000),
  productId: maybe(fc.constantFrom('p0', 'p1')),
});
const scenes = fc.record({
  suppliers: fc.array(fc.record({ deliveryFeeCents: cents, freeDeliveryFromCents: maybe(cents) }), {
    minLength: 2,
    maxLength: 2,
  }),
  products: fc.array(
    fc.record({
      priceCents: cents,
      supplierId: fc.constantFrom('s0', 's1'),
      taxCode: fc.constantFrom('gst', 'gst-free'),
      customDeliveryFeeCents: maybe(cents),
      quantity: fc.integer({ min: 1, max: 12 }),
    }),
    { minLength: 1, maxLength: 6 },
  ),
  percentOff: fc.nat(10_000),
  adjustments: fc.array(fc.record(reduction('percent', 'amount', 'price')), { maxLength: 2 }),
  discounts: fc.array(
    fc.record({
      ...reduction('percent', 'amount', 'price', 'line'),
      kind: fc.constantFrom('promotion', 'bulk'),
      minimumQuantity: fc.nat(8),
    }),
    { maxLength: 4 },
  ),
  voucher: fc.option(fc.record(reduction('percent', 'amount', 'free-shipping')), { nil: undefined }),
});
const SEEDED = { seed: 20_270_317, numRuns: 500 };
const priced = (scene) =>
  quoteOf(
    shopOf(scene),
    scene.products.map(({ quantity }) => quantity),
    scene.voucher,
  );

test('the parts of any cart add up to its total, in whole cents, and none is negative', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const quote = priced(scene);
      const lines = linesOf(quote);
      const charges = [
        ...lines.flatMap((line) => [line.netCents, line.gstCents]),
        ...quote.parts.flatMap((part) => [part.deliveryCents, part.deliveryGstCents]),
      ];
      expect(total(charges)).toBe(quote.totalCents);
      expect(quote.subtotalCents - quote.voucherCents + quote.deliveryCents + quote.gstCents).toBe(quote.totalCents);
      const amounts = [...charges, ...lines.flatMap((line) => [line.unitCents, line.discountCents, line.voucherCents])];
      expect(amounts.filter((amount) => amount < 0 || !Number.isInteger(amount))).toEqual([]);
      for (const { listCents, quantity, steps, netCents, gstCents, taxCode } of lines) {
        const explained = steps.map(
          ({ kind, offCents }) => offCents * (['bulk', 'voucher'].includes(kind) ? 1 : quantity),
        );
        expect(listCents * quantity - total(explained)).toBe(netCents);
        expect(gstCents).toBe(taxCode === 'gst' ? Math.floor((netCents + 5) / 10) : 0);
      }
    }),
    SEEDED,
  );
});

test('an amount that is spread loses no cent, and no part is a cent from its fair share', () => {
  fc.assert(
    fc.property(fc.nat(1e8), fc.array(fc.integer({ min: 1, max: 1e7 }), { minLength: 1 }), (amount, weights) => {
      const parts = spread(amount, weights);
      expect(total(parts)).toBe(amount);
      expect(parts.filter((part, at) => Math.abs(part - (amount * weights[at]) / total(weights)) >= 1)).toEqual([]);
    }),
    SEEDED,
  );
});

test('a line that is refunded one at a time gives back exactly what it cost', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      for (const line of orderFrom(shopOf(scene).range, priced(scene), scene).lines) {
        let now = line;
        const credits = Array.from({ length: line.quantity }, () => {
          const credit = creditLine(now, { lineId: line.id, quantity: 1 }, 'quantity');
          now = credit.after;
          return credit;
        });
        expect([
          total(credits.map(({ netCents }) => netCents)),
          total(credits.map(({ gstCents }) => gstCents)),
        ]).toEqual([line.netCents, line.gstCents]);
      }
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

const position = {
  medicineId: 'm',
  usable: '500',
  onOrder: '0',
  used: '1200',
  level: '400',
  orderQuantity: null,
  lastVariantId: undefined,
};

test.each([
  ['a week’s use reaches the level', {}, 50_000n],
  ['there is more than a week to spare', { usable: '541' }, 0n],
  ['enough is on order', { onOrder: '100' }, 0n],
  ['the usual order is larger', { orderQuantity: '1000' }, 100_000n],
  ['it has no level and is running out', { level: null, usable: '100' }, 50_000n],
  ['it has no level and is not used', { level: null, usable: '0', used: '0' }, 0n],
])('restocking, when %s', (_, more, hundredths) => {
  expect(shortfallOf({ ...position, ...more })).toBe(hundredths);
});

test('restocking picks the pack last ordered, or else the cheapest way to cover the need', () => {
  const shop = shopOf({
    products: [
      { priceCents: 400, medicineId: 'm', packQuantity: '100' },
      { priceCents: 950, medicineId: 'm', packQuantity: '300' },
    ],
  });
  const picked = (more) =>
    suggestRestock(shop, [{ ...position, ...more }]).map(({ pack }) => [pack?.variant.id, pack?.quantity]);
  expect([picked({}), picked({ lastVariantId: 'v0' }), picked({ medicineId: 'other' })]).toEqual([
    [['v1', 2]],
    [['v0', 5]],
    [[undefined, undefined]],
  ]);
});
