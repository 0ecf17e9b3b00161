import type { Feature } from '#server/platform/feature';
import { addCardHandlers } from './add-card';
import { cardHandlers, detachCard } from './cards';
import { refundFailed, sendRefund } from './refunding';

export { cardsOf } from './cards';
export { advancePayment, type Outcome, supersedes } from './charging';
export { refundPayment } from './refunding';
export { isFromStripe, takesCards } from './stripe';
export { type Payment, paymentMethods, payments, refunds } from './tables';
export { stripeWebhook } from './webhook';

export const paymentsFeature: Feature = {
  handlers: [...cardHandlers, ...addCardHandlers],
  syncedTables: [],
  jobs: [sendRefund, detachCard],
  events: [refundFailed],
};
