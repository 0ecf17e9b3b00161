import { Plus } from 'lucide-react';
import { useState } from 'react';
import type * as z from 'zod';
import { listCards, type PaymentMethod } from '#domain/payments/contracts';
import { useCan } from '../../app/context';
import { useApi } from '../../data/use-api';
import { Button } from '../../ui/button';
import { ChoiceField } from '../../ui/fields';
import { AddCard } from './add-card';

export type Ways = z.output<typeof listCards.output>;

export const useWaysToPay = (clinicId: string) => useApi(listCards, { clinicId, limit: 200 });

export const expiryOf = ({ expiryMonth, expiryYear }: PaymentMethod) =>
  `Expires ${String(expiryMonth).padStart(2, '0')}/${expiryYear}`;

const [ACCOUNT, LATER] = ['account', 'later'];

const cardsIn = ({ items, publishableKey }: Ways) => (publishableKey ? items : []);

export const usualWay = (ways: Ways) => cardsIn(ways)[0]?.id ?? (ways.onAccount ? ACCOUNT : '');

/** What the `payBy` field means to the API. */
export function choiceIn(payBy: string | undefined) {
  if (payBy === LATER) return {};
  return payBy === ACCOUNT
    ? { payBy: 'account' as const }
    : { payBy: 'card' as const, paymentMethodId: payBy || undefined };
}

export function AddCardButton({ ways: { publishableKey }, clinicId }: { ways: Ways; clinicId: string }) {
  const [adding, setAdding] = useState(false);
  if (!useCan()('payments.manage') || !publishableKey) return null;
  return adding ? (
    <AddCard clinicId={clinicId} publishableKey={publishableKey} onClose={() => setAdding(false)} />
  ) : (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      Add a card
    </Button>
  );
}

/** The form's `payBy` field. With `orLater`, the choice can wait until the order is approved. */
export function PayByField({ ways, clinicId, orLater }: { ways: Ways; clinicId: string; orLater?: boolean }) {
  const options = [
    ...cardsIn(ways).map((card) => ({ value: card.id, label: card.label, detail: expiryOf(card) })),
    ...(ways.onAccount
      ? [{ value: ACCOUNT, label: 'On account', detail: 'Pay the tax invoice by bank transfer' }]
      : []),
    ...(orLater ? [{ value: LATER, label: 'Choose after approval' }] : []),
  ];
  return (
    <div className="space-y-2">
      <ChoiceField name="payBy" label={orLater ? 'Once it is approved, pay with' : 'Pay with'} options={options} />
      {options.length === 0 && (
        <p className="text-muted">This clinic has no card and no account. Ask its manager to add a card.</p>
      )}
      <AddCardButton ways={ways} clinicId={clinicId} />
    </div>
  );
}
