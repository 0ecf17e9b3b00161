import { randomUUID } from 'node:crypto';
import { withLegacyId } from '#domain/api/editing';
import { cartSetting, ONE_FEWER, setCartLine } from '#domain/cart/commands';
import * as contracts from '#domain/cart/contracts';
import { cartLineId } from '#domain/cart/records';
import { invalidField, notFound, Refusal } from '#domain/kernel/refusal';
import { barOn, type Shop } from '#domain/store/public';
import type { ClinicFacts } from '#domain/sync/command';
import { shopFor, usable, voucherFor } from '#server/features/store/public';
import { rowById } from '#server/platform/database/rows';
import { type Call, handle, handleInSteps, withoutTransaction } from '#server/platform/http/handler';
import { runInSharedTurn } from '#server/platform/sync/shared-turn';
import { clinicOrUsual } from '#server/platform/tenancy/clinic-access';
import { asItem, describeCart, linesIn, pricedCart } from './read-cart';
import { cartLines, cartVouchers } from './tables';
import { onShow, setLines } from './write-cart';

const readCart = async (call: Call, clinic: ClinicFacts) => describeCart(await pricedCart(call, clinic));

/** What is no longer on show can still be taken out. */
async function settingFor(
  call: Pick<Call, 'tx' | 'actor'>,
  clinic: ClinicFacts,
  shop: Shop,
  variantId: string,
  quantity: number | undefined,
) {
  const found = onShow(shop, variantId);
  const adding = quantity === undefined || quantity > 0;
  if (!found) {
    const line = adding
      ? undefined
      : await rowById(call.tx, cartLines, cartLineId(clinic.id, call.actor.id, variantId));
    if (!line) throw notFound('product');
    return { variantId, name: line.name, seenCents: line.seenCents, quantity: quantity ?? 0 };
  }
  const setting = cartSetting(shop, found.product, found.variant, quantity);
  const [bar, least] = [barOn(shop, found.product), found.variant.minimumQuantity];
  if (adding && bar) throw new Refusal('conflict', bar, { code: 'needs_custodian' });
  if (adding && setting.quantity < least) throw invalidField('quantity', `Order at least ${least} of ${setting.name}.`);
  return setting;
}

async function chooseVoucher(call: Call, clinic: ClinicFacts, voucherId: string | null) {
  await call.tx
    .insert(cartVouchers)
    .values({ organisationId: clinic.organisationId, clinicId: clinic.id, userId: call.actor.id, voucherId })
    .onConflictDoUpdate({ target: [cartVouchers.clinicId, cartVouchers.userId], set: { voucherId } });
  return readCart(call, clinic);
}

export const handlers = [
  handle(contracts.getCart, async ({ clinicId }, call) =>
    readCart(call, await clinicOrUsual(call, clinicId, 'shop.buy')),
  ),

  handleInSteps(contracts.addToCart, async ({ id = randomUUID(), clinicId, productStoreId, quantity }, exchange) => {
    const call = withoutTransaction(exchange);
    const clinic = await clinicOrUsual(call, clinicId, 'shop.buy');
    const payload = await settingFor(call, clinic, await shopFor(call, clinic), productStoreId, quantity);
    await runInSharedTurn(call.services, call.actor, clinic, { id, command: setCartLine, payload });
    const lineId = cartLineId(clinic.id, call.actor.id, payload.variantId);
    const left =
      quantity === ONE_FEWER ? ((await rowById(call.tx, cartLines, lineId))?.quantity ?? 0) : payload.quantity;
    return asItem({ ...payload, id: lineId, quantity: left });
  }),

  handle(contracts.removeFromCart, async ({ clinicId, productStoreId }, call) => {
    const clinic = await clinicOrUsual(call, clinicId, 'shop.buy');
    await setLines(call, clinic, randomUUID(), [
      await settingFor(call, clinic, await shopFor(call, clinic), productStoreId, 0),
    ]);
    return readCart(call, clinic);
  }),

  handle(contracts.updateCart, async ({ clinicId, items }, call) => {
    const clinic = await clinicOrUsual(call, clinicId, 'shop.buy');
    const shop = await shopFor(call, clinic);
    const settings = (await linesIn(call.tx, { clinicId: clinic.id, userId: call.actor.id })).flatMap((line) => {
      const found = onShow(shop, line.variantId);
      const repriced = found && cartSetting(shop, found.product, found.variant, line.quantity);
      return repriced && repriced.seenCents !== line.seenCents ? repriced : [];
    });
    for (const { productStoreId, quantity } of items)
      settings.push(await settingFor(call, clinic, shop, productStoreId, quantity));
    await setLines(call, clinic, randomUUID(), settings);
    return readCart(call, clinic);
  }),

  handle(contracts.findVoucher, async ({ code }, call) =>
    withLegacyId(usable(await voucherFor(call, call.clinic.id, { code }))),
  ),

  handle(contracts.applyVoucher, async ({ clinicId, voucherId }, call) => {
    const clinic = await clinicOrUsual(call, clinicId, 'shop.buy');
    return chooseVoucher(call, clinic, usable(await voucherFor(call, clinic.id, { id: voucherId })).id);
  }),

  handle(contracts.removeVoucher, (_, call) => chooseVoucher(call, call.clinic, null)),
];
