import { and, desc, eq, isNull, type SQL } from 'drizzle-orm';
import * as z from 'zod';
import { clinicsWith } from '#domain/access/actor';
import { withLegacyId } from '#domain/api/editing';
import { pageOf, type Paging } from '#domain/api/lists';
import { notFound } from '#domain/kernel/refusal';
import * as contracts from '#domain/payments/contracts';
import { accountOf } from '#server/features/store/public';
import { among, type Db } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { defineJob } from '#server/platform/jobs/job';
import { atOwnClinic, clinicOrUsual, organisationsWith } from '#server/platform/tenancy/clinic-access';
import { stripeOf, takesCards, wasRefused } from './stripe';
import { paymentMethods, stripeCustomers } from './tables';

const cardsWhere = (tx: Db, where: SQL | undefined) =>
  tx
    .select()
    .from(paymentMethods)
    .where(and(where, isNull(paymentMethods.removedAt)))
    .orderBy(desc(paymentMethods.isDefault), desc(paymentMethods.addedAt), paymentMethods.id);

export const cardsOf = (tx: Db, clinicId: string) => cardsWhere(tx, eq(paymentMethods.clinicId, clinicId));

const lockCards = (tx: Db, clinicId: string) =>
  tx.select().from(stripeCustomers).where(eq(stripeCustomers.clinicId, clinicId)).for('update');

/** Leaves a clinic that has any card with one default: the one named, or else the one it had, or else its newest. */
export async function keepOneDefault(tx: Db, clinicId: string, preferred?: string): Promise<void> {
  await lockCards(tx, clinicId);
  const cards = await cardsOf(tx, clinicId);
  const chosen = cards.find(({ id }) => id === preferred) ?? cards[0];
  await tx.update(paymentMethods).set({ isDefault: false }).where(eq(paymentMethods.clinicId, clinicId));
  if (chosen) await tx.update(paymentMethods).set({ isDefault: true }).where(eq(paymentMethods.id, chosen.id));
}

export async function cardFor(call: Call, paymentMethodId: string) {
  const [found] = await call.tx.select().from(paymentMethods).where(eq(paymentMethods.id, paymentMethodId));
  return withLegacyId((await atOwnClinic(call, found, 'card', 'payments.manage')).record);
}

export const detachCard = defineJob({
  name: 'payments.detach-card',
  data: z.object({ stripeId: z.string() }),
  possible: takesCards,
  async run({ stripeId }, services) {
    await (await stripeOf(services)).paymentMethods.detach(stripeId).catch((error: unknown) => {
      if (!wasRefused(error)) throw error;
    });
  },
});

const listed = async ({ tx, services }: Call, where: SQL | undefined, paging: Paging) => ({
  ...pageOf((await cardsWhere(tx, where)).map(withLegacyId), paging),
  publishableKey: services.settings.stripe?.publishableKey ?? null,
});

export const cardHandlers = [
  handle(contracts.listCards, async ({ clinicId, ...paging }, call) => {
    const { id } = await clinicOrUsual(call, clinicId, 'shop.buy');
    return {
      ...(await listed(call, eq(paymentMethods.clinicId, id), paging)),
      onAccount: (await accountOf(call, id)).onAccount,
    };
  }),

  handle(contracts.listPaymentMethods, async ({ id, idType, clinicId, ...paging }, call) => {
    const { actor } = call;
    const named = clinicId ?? (idType === 'clinic' ? id : undefined);
    if (named) return listed(call, eq(paymentMethods.clinicId, (await call.clinicFor(named, 'shop.buy')).id), paging);
    const own = idType === 'user' ? [actor.id] : organisationsWith(actor, 'shop.buy');
    if (own !== 'all' && !own.includes(id)) throw notFound(idType === 'user' ? 'user' : 'organisation');
    const owner = idType === 'user' ? undefined : eq(paymentMethods.organisationId, id);
    return listed(call, and(owner, among(paymentMethods.clinicId, clinicsWith(actor, 'shop.buy'))), paging);
  }),

  handle(contracts.removeCard, async ({ paymentMethodId }, call) => {
    const { tx, services } = call;
    const card = await cardFor(call, paymentMethodId);
    if (card.removedAt) return card;
    await lockCards(tx, card.clinicId);
    await tx.update(paymentMethods).set({ removedAt: services.now() }).where(eq(paymentMethods.id, card.id));
    await keepOneDefault(tx, card.clinicId);
    await services.jobs.enqueue(tx, detachCard, { stripeId: card.stripeId });
    return cardFor(call, card.id);
  }),

  handle(contracts.setDefaultCard, async ({ paymentMethodId }, call) => {
    const card = await cardFor(call, paymentMethodId);
    if (card.removedAt) throw notFound('card');
    await keepOneDefault(call.tx, card.clinicId, card.id);
    return cardFor(call, card.id);
  }),
];
