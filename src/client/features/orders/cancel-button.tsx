import { useState } from 'react';
import { ORDER_TRANSITIONS } from '#domain/ordering/public';
import { requestOrderStatus } from '#domain/orders/contracts';
import type { OrderBook } from '#domain/orders/public';
import { ActionDialog } from '../../app/action-dialog';
import { useApiAction } from '../../data/use-api';
import { Button } from '../../ui/button';
import { NoteField } from '../../ui/fields';

/** Offered until something has been shipped. */
export function CancelButton({ order: { id, number, status, placedAt } }: { order: OrderBook }) {
  const request = useApiAction(requestOrderStatus);
  const [open, setOpen] = useState(false);
  return (
    <>
      {ORDER_TRANSITIONS[status].includes('cancelled') && <Button onClick={() => setOpen(true)}>Cancel order</Button>}
      {open && (
        <ActionDialog
          title="Cancel the order"
          subtitle={number}
          submitLabel="Cancel order"
          done="Order cancelled"
          defaults={{ reason: '' }}
          act={({ reason }) => request.mutateAsync({ id, status: 'cancelled', reason })}
          onClose={() => setOpen(false)}
        >
          <p>
            {placedAt
              ? 'Its suppliers are told not to send it, and all of it is refunded with an adjustment note.'
              : 'Nothing has been charged, and nothing will be sent.'}
          </p>
          <NoteField name="reason" label="Reason" optional />
        </ActionDialog>
      )}
    </>
  );
}
