import { cartSetting, setCartLine } from '#domain/cart/public';
import { DAY, HOUR, shift } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { sellers } from '#server/features/invoices/public';
import { createOrder, decideOrder, editOrder, failPayment, surveyAnswers } from '#server/features/ordering/public';
import { shopFor } from '#server/features/store/public';
import type { JobCall } from '#server/platform/jobs/job';
import { writeSynced } from '#server/platform/sync/ledger';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { applyEvents, type Seed } from './apply-events';
import { ACCOUNTS, CLINICS, demoId } from './network';
import { VARIANTS } from './store';

// The ABN is the published example of the check digits. The bank account does not exist.
const SELLER = {
  name: 'Ampoule Demo Supplies Pty Ltd (fictional)',
  abn: '51824753556',
  address: '1 Rosella Way, Pyrmont NSW 2009',
  email: 'accounts@demo.example',
  bsb: '000000',
  accountNumber: '00000001',
  termsDays: 14,
};

/** At Fitzroy, one order waits for the doctor, and one that she approved has a failed payment. */
async function seedApprovals({ tx, services }: JobCall): Promise<void> {
  const [buyer, doctor] = [await loadActor(tx, ACCOUNTS.nurse.id), await loadActor(tx, ACCOUNTS.doctor.id)];
  if (!buyer || !doctor) throw new Error('The demo has no nurse or no doctor');
  const ago = (time: number) => ({ tx, services: { ...services, now: () => shift(services.now(), -time) } });
  const submit = (time: number, name: string, variant: { id: string }, more = {}) =>
    createOrder(ago(time), {
      ...more,
      id: demoId('order', name),
      clinic: CLINICS.fitzroy,
      buyer,
      wanted: [{ variantId: variant.id, quantity: 4 }],
    });

  const failed = await submit(2 * DAY, 'failed', VARIANTS.lipFiller);
  await decideOrder(ago(DAY), failed.id, doctor, { status: 'approved' });
  await editOrder(ago(DAY - HOUR), failed.id, null, (draft) => failPayment(draft, 'Your card has insufficient funds.'));
  const waiting = await submit(3 * HOUR, 'waiting', VARIANTS.aurelox, { payBy: 'account', reference: 'Autumn lists' });
  const answers = [
    { order: failed, rating: 3, comment: 'It would help to see when a back order is due.' },
    { order: waiting, rating: 5, comment: 'Restock picked exactly what we needed.' },
  ];
  await tx.insert(surveyAnswers).values(
    answers.map(({ order, ...answer }) => ({
      ...answer,
      orderId: order.id,
      organisationId: order.organisationId,
      answeredAt: order.submittedAt,
    })),
  );
}

async function seedCart({ tx, services }: JobCall): Promise<void> {
  const clinic = CLINICS.surryHills;
  const shop = await shopFor({ tx, services }, clinic);
  const events = [VARIANTS.cheekFiller, VARIANTS.glovesMedium, VARIANTS.cannulas].flatMap(({ id, productId }) => {
    const [product, variant] = [shop.range.products.get(productId), shop.range.variants.get(id)];
    const payload = product && variant && cartSetting(shop, product, variant, 2);
    return payload
      ? {
          id: demoId('cart', id),
          clinic,
          by: ACCOUNTS.orgowner,
          at: shift(services.now(), -HOUR),
          command: setCartLine,
          payload,
        }
      : [];
  });
  await applyEvents(tx, services, events);
}

export const seedSeller: Seed = async (tx, services) => {
  await writeSynced(tx, services.sync, PLATFORM_ID, (version) =>
    tx.insert(sellers).values({ ...SELLER, id: PLATFORM_ID, organisationId: PLATFORM_ID, version }),
  );
};

export const seedBuying: Seed = async (tx, services, history) => {
  if (!history) return;
  await seedApprovals({ tx, services });
  await seedCart({ tx, services });
};
