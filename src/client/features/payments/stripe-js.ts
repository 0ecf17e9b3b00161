import { loadStripe } from '@stripe/stripe-js/pure';
import { Refusal } from '#domain/kernel/refusal';

// Left on, Stripe.js would report on every screen that this tab goes on to, patients' among them.
loadStripe.setLoadParameters({ advancedFraudSignals: false });

/** Fetches Stripe's script, which happens only when a card is being added or a bank asks for a check. */
export async function openStripe(publishableKey: string) {
  const stripe = await loadStripe(publishableKey).catch(() => null);
  if (!stripe) throw new Refusal('unavailable', 'Stripe could not be loaded. Check the network, and try again.');
  return stripe;
}
