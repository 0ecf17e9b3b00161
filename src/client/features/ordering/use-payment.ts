import { useNavigate } from 'react-router';
import { Refusal } from '#domain/kernel/refusal';
import { type PaymentResult, reportPayment } from '#domain/ordering/contracts';
import { usePathTo } from '../../app/context';
import { useApiAction } from '../../data/use-api';
import { openStripe, type Ways } from '../payments/public';

/** Takes a payment's first answer through any check by the bank. It throws the reason for a failure, and else moves on. */
export function useFinishPayment({ publishableKey }: Ways) {
  const report = useApiAction(reportPayment);
  const [navigate, pathTo] = [useNavigate(), usePathTo()];
  return async ({ clientSecret, ...first }: PaymentResult): Promise<void> => {
    const checking = clientSecret !== null && publishableKey !== null;
    // What Stripe.js answers is not proof, so the server is asked to look for itself.
    if (checking) await (await openStripe(publishableKey)).handleNextAction({ clientSecret });
    const { order, error } = checking ? await report.mutateAsync({ id: first.order.id }) : first;
    if (error) throw new Refusal('conflict', `${error} Nothing was charged.`);
    await navigate(pathTo('order-complete', { orderId: order.id }), { replace: true });
  };
}
