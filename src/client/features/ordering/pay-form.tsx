import { FormProvider, useForm } from 'react-hook-form';
import { formatMoney } from '#domain/kernel/money';
import { checkOut, type OrderInFull, retryPayment } from '#domain/ordering/contracts';
import { useApiAction } from '../../data/use-api';
import { Button } from '../../ui/button';
import type { Values } from '../../ui/fields';
import { submitForm } from '../../ui/form-dialog';
import { ErrorSummary } from '../../ui/form-errors';
import { OnlineResult } from '../../ui/online-result';
import { choiceIn, PayByField, usualWay, useWaysToPay, type Ways } from '../payments/public';
import { useFinishPayment } from './use-payment';

function Form({ order, ways }: { order: OrderInFull; ways: Ways }) {
  const form = useForm<Values>({ defaultValues: { payBy: usualWay(ways) } });
  const [pay, retry, finish] = [useApiAction(checkOut), useApiAction(retryPayment), useFinishPayment(ways)];
  const underWay = order.paymentStatus === 'processing' || order.paymentStatus === 'needs-action';
  const submit = async ({ payBy }: Values) =>
    finish(
      await (order.status === 'payment-failed' ? retry : pay).mutateAsync({ requestId: order.id, ...choiceIn(payBy) }),
    );
  return (
    <FormProvider {...form}>
      {!underWay && <PayByField ways={ways} clinicId={order.clinicId} />}
      <ErrorSummary title="This has not been paid" />
      <Button
        look="primary"
        className="w-full"
        disabled={form.formState.isSubmitting}
        onClick={() => void submitForm(form, submit)}
      >
        {underWay ? `Finish paying with ${order.paidWith}` : `Place order for ${formatMoney(order.totalCents)}`}
      </Button>
    </FormProvider>
  );
}

/** Pays for an order that is approved, or whose payment failed or was left half done. */
export const PayForm = ({ order }: { order: OrderInFull }) => (
  <OnlineResult holdsForm query={useWaysToPay(order.clinicId)}>
    {(ways) => <Form order={order} ways={ways} />}
  </OnlineResult>
);
