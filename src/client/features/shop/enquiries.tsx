import { MessageCircleQuestion } from 'lucide-react';
import { useState } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import { askAboutProduct, type Enquiry, listEnquiries } from '#domain/shop/enquiry-contracts';
import type { Product } from '#domain/store/public';
import { ActionDialog } from '../../app/action-dialog';
import { useClinic } from '../../app/context';
import { useOffline } from '../../data/scheduler';
import { useApi, useApiAction } from '../../data/use-api';
import { Button } from '../../ui/button';
import { NoteField } from '../../ui/fields';
import { Badge } from '../../ui/notice';
import { Section } from '../../ui/states';

export const Exchange = ({ enquiry: { timeZone, ...enquiry } }: { enquiry: Enquiry }) => (
  <>
    <div>
      <p className="whitespace-pre-line">{enquiry.message}</p>
      <p className="text-sm text-muted">
        {enquiry.askedByName}, {formatInstant(enquiry.askedAt, timeZone)}
      </p>
    </div>
    {enquiry.answeredAt ? (
      <div className="border-l-3 border-mint pl-3">
        <p className="whitespace-pre-line">{enquiry.answer}</p>
        <p className="text-sm text-muted">
          {enquiry.answeredByName}, {formatInstant(enquiry.answeredAt, timeZone)}
        </p>
      </div>
    ) : (
      <Badge tone="warning">Waiting for an answer</Badge>
    )}
  </>
);

/** This clinic's questions about a product, and the way to ask another. */
export function Enquiries({ product }: { product: Product }) {
  const about = { clinicId: useClinic().id, productId: product.id };
  const offline = useOffline();
  const { data } = useApi(listEnquiries, about, { enabled: !offline });
  const ask = useApiAction(askAboutProduct);
  const [asking, setAsking] = useState(false);
  return (
    <Section
      title="Questions"
      note={offline ? 'Asking a question needs the network.' : 'Only your clinic and the platform see them.'}
      actions={
        <Button icon={MessageCircleQuestion} disabled={offline} onClick={() => setAsking(true)}>
          Ask about this product
        </Button>
      }
    >
      {Boolean(data?.total) && (
        <ul className="card divide-y divide-line">
          {data?.items.map((enquiry) => (
            <li key={enquiry.id} className="space-y-2 p-4">
              <Exchange enquiry={enquiry} />
            </li>
          ))}
        </ul>
      )}
      {asking && (
        <ActionDialog
          title="Ask about this product"
          subtitle={product.name}
          submitLabel="Send question"
          done="Question sent"
          defaults={{ message: '' }}
          act={({ message = '' }, id) => ask.mutateAsync({ ...about, id, message })}
          onClose={() => setAsking(false)}
        >
          <NoteField
            name="message"
            label="Your question"
            rows={5}
            hint="Leave out patients’ details. You will be notified of the answer."
          />
        </ActionDialog>
      )}
    </Section>
  );
}
