import { CreditCard, Landmark, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type PaymentMethod, removeCard, setDefaultCard } from '#domain/payments/contracts';
import { ActionDialog } from '../../../app/action-dialog';
import { WithClinic } from '../../../app/clinic-page';
import { useCan, useClinic } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Badge, Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { tellFailure } from '../../../ui/record-list';
import { AddCardButton, expiryOf, useWaysToPay } from '../ways-to-pay';

const Row = ({
  icon: Icon,
  title,
  detail,
  children,
}: {
  icon: LucideIcon;
  title: ReactNode;
  detail: string;
  children?: ReactNode;
}) => (
  <li className="flex flex-wrap items-center gap-4 p-4">
    <Icon aria-hidden className="size-6 text-muted" />
    <div className="min-w-0 flex-1 basis-40">
      <p className="font-semibold">{title}</p>
      <p className="text-muted">{detail}</p>
    </div>
    {children}
  </li>
);

function Card({ card }: { card: PaymentMethod }) {
  const [removing, setRemoving] = useState(false);
  const [remove, prefer] = [useApiAction(removeCard), useApiAction(setDefaultCard)];
  const which = { paymentMethodId: card.id };
  const title = (
    <>
      {card.label} {card.isDefault && <Badge tone="success">Default</Badge>}
    </>
  );
  return (
    <Row icon={CreditCard} title={title} detail={expiryOf(card)}>
      {useCan()('payments.manage') && (
        <div className="flex gap-2">
          {!card.isDefault && (
            <Button
              aria-label={`Make default: ${card.label}`}
              onClick={() => prefer.mutate(which, { onError: tellFailure })}
            >
              Make default
            </Button>
          )}
          <Button aria-label={`Remove ${card.label}`} onClick={() => setRemoving(true)}>
            Remove
          </Button>
        </div>
      )}
      {removing && (
        <ActionDialog
          title="Remove this card"
          subtitle={card.label}
          submitLabel="Remove card"
          done="Card removed"
          defaults={{}}
          act={() => remove.mutateAsync(which)}
          onClose={() => setRemoving(false)}
        >
          <p>
            An order that was to be paid with it once approved will ask for another way to pay. Refunds still reach it.
          </p>
        </ActionDialog>
      )}
    </Row>
  );
}

function MethodsPage() {
  const { id, name } = useClinic();
  return (
    <Page subtitle={`How ${name} pays for its orders`}>
      <OnlineResult holdsForm query={useWaysToPay(id)}>
        {(ways) => (
          <>
            {!ways.publishableKey && (
              <Notice title="Card payments are not set up on this server">
                Cards can be saved once the platform has connected Stripe.
              </Notice>
            )}
            <ul aria-label="Ways to pay" className="card divide-y divide-line">
              {ways.items.map((card) => (
                <Card key={card.id} card={card} />
              ))}
              <Row
                icon={Landmark}
                title="On account"
                detail={
                  ways.onAccount
                    ? 'Pay each tax invoice by bank transfer.'
                    : 'Not open to this clinic. Ask the platform for an account.'
                }
              />
            </ul>
            <AddCardButton ways={ways} clinicId={id} />
          </>
        )}
      </OnlineResult>
    </Page>
  );
}

export default function MethodsScreen() {
  return (
    <WithClinic>
      <MethodsPage />
    </WithClinic>
  );
}
