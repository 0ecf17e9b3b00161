import { ShoppingCart } from 'lucide-react';
import { useRef, useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { formatMoney } from '#domain/kernel/money';
import { Refusal } from '#domain/kernel/refusal';
import { checkOut, type Review } from '#domain/ordering/contracts';
import { linesOf } from '#domain/store/public';
import { useClinic, usePathTo } from '../../app/context';
import { hasStatus } from '../../data/api-client';
import { useApiAction } from '../../data/use-api';
import { Button, ButtonLink } from '../../ui/button';
import { NoteField, TextField, TickField, type Values } from '../../ui/fields';
import { submitForm } from '../../ui/form-dialog';
import { ErrorSummary } from '../../ui/form-errors';
import { Notice } from '../../ui/notice';
import { Empty } from '../../ui/states';
import { Inactive, PriceChanges, Problems } from '../cart/public';
import { choiceIn, PayByField, usualWay, type Ways } from '../payments/public';
import { SupplierLines, TotalsList, WithSummary } from '../store/public';
import { useFinishPayment } from './use-payment';
import { VoucherField } from './voucher-field';

function Terms({ quote }: Pick<Review, 'quote'>) {
  const lines = linesOf(quote).filter(({ terms }) => terms);
  return (
    lines.length > 0 && (
      <section aria-label="Terms" className="card space-y-2 p-4">
        <h2 className="font-semibold">Terms</h2>
        {lines.map(({ variantId, name, terms }) => (
          <p key={variantId} className="whitespace-pre-line">
            <span className="font-medium">{name}.</span> {terms}
          </p>
        ))}
        <TickField name="acceptTerms" label="I accept these terms for the clinic" />
      </section>
    )
  );
}

interface CheckoutFormProps {
  review: Review;
  ways: Ways;
  /** The cart on the server is not yet the one on this device, or the review is being read again. */
  behind: boolean;
  onAcceptPrices: () => void;
}

export function CheckoutForm({ review: latest, ways, behind, onAcceptPrices }: CheckoutFormProps) {
  const [clinic, pathTo] = [useClinic(), usePathTo()];
  const form = useForm<Values>({ defaultValues: { payBy: usualWay(ways), reference: '', note: '', acceptTerms: '' } });
  const [order, finish] = [useApiAction(checkOut), useFinishPayment(ways)];
  const id = useRef(newId());
  // While it is in doubt whether an order was made, the same review stays up, so that pressing again is a repeat.
  const [sent, setSent] = useState<Review>();
  const review = sent ?? latest;
  const { quote, changes, needsApproval, unfinished } = review;

  async function submit({ payBy, reference, note, acceptTerms }: Values): Promise<void> {
    const details = { ...choiceIn(payBy), reference, note, acceptTerms: acceptTerms === 'yes' };
    setSent(review);
    try {
      await finish(
        await order.mutateAsync({ ...details, id: id.current, clinicId: clinic.id, quoteKey: review.quoteKey }),
      );
    } catch (error) {
      if (error instanceof Refusal || hasStatus(error, 403, 404, 409, 422)) {
        id.current = newId();
        setSent(undefined);
      }
      throw error;
    }
  }

  if (quote.parts.length + review.inactive.length === 0) {
    return (
      <Empty
        icon={ShoppingCart}
        title="Your cart is empty"
        action={<ButtonLink to={pathTo('orders')}>See your orders</ButtonLink>}
      >
        If you have just ordered it in another tab, it is among your orders.
      </Empty>
    );
  }
  const blocked = changes.length + quote.problems.length > 0 || unfinished !== null || (behind && !sent);
  const summary = (
    <>
      <VoucherField
        clinicId={clinic.id}
        chosen={quote.voucherCode !== null || quote.problems.some(({ code }) => code.startsWith('voucher'))}
      />
      <TotalsList of={quote} />
      <PayByField ways={ways} clinicId={clinic.id} orLater={needsApproval} />
      <Problems problems={quote.problems} />
      {changes.length > 0 && <p className="text-muted">Accept the new prices above to go on.</p>}
      <ErrorSummary
        title={
          sent
            ? 'The answer did not arrive. Pressing again will not order twice'
            : 'Nothing was ordered, and your cart is kept'
        }
      />
      <Button
        look="primary"
        className="w-full"
        disabled={blocked || form.formState.isSubmitting}
        onClick={() => void submitForm(form, submit)}
      >
        {needsApproval ? 'Submit for approval' : `Place order for ${formatMoney(quote.totalCents)}`}
      </Button>
      {needsApproval && review.approverNames.length > 0 && (
        <p className="text-muted">
          It goes to {review.approverNames.join(' or ')}. Nothing is charged until it is approved.
        </p>
      )}
    </>
  );
  return (
    <FormProvider {...form}>
      {unfinished && (
        <Notice
          tone="warning"
          title={`Order ${unfinished.number} from this cart is still being paid for`}
          actions={<ButtonLink to={pathTo('order-request', { requestId: unfinished.id })}>Open it</ButtonLink>}
        >
          Finish it or cancel it before you order again.
        </Notice>
      )}
      <PriceChanges changes={changes} onAccept={onAcceptPrices} />
      <WithSummary summary={summary}>
        {quote.parts.map((part) => (
          <SupplierLines key={part.supplierId} part={part} lines={part.lines} />
        ))}
        <Inactive lines={review.inactive} />
        <Terms quote={quote} />
        <section aria-label="Delivery" className="card space-y-4 p-4">
          <div>
            <h2 className="font-semibold">Deliver to {clinic.name}</h2>
            <p className="text-muted">{review.address}</p>
          </div>
          <TextField name="reference" label="Your reference" optional hint="It is printed on the tax invoice." />
          <NoteField name="note" label="Note for the suppliers" optional hint="Do not name a patient." />
        </section>
      </WithSummary>
    </FormProvider>
  );
}
