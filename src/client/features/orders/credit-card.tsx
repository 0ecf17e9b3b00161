import type { ReactNode } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import { formatMoney } from '#domain/kernel/money';
import { type CreditRequest, type CreditStatus, creditText, isSetAside, type OrderBook } from '#domain/orders/public';
import { Facts } from '../../ui/facts';
import { Badge, type Tone } from '../../ui/notice';
import { AttachmentTile } from '../files/public';

const LOOKS: Record<CreditStatus, [string, Tone]> = {
  open: ['Credit requested', 'warning'],
  approved: ['Credited', 'success'],
  declined: ['Credit declined', 'danger'],
  withdrawn: ['Withdrawn', 'neutral'],
};

export default function CreditCard(props: { order: OrderBook; credit: CreditRequest; children?: ReactNode }) {
  const { order, credit, children } = props;
  const [label, tone] = LOOKS[credit.status];
  const title = creditText(credit);
  const photos = order.photos.filter(({ creditId }) => creditId === credit.id);
  const when = (at: string | null, by: string | null) => at && `${formatInstant(at, order.timeZone)} by ${by}`;
  return (
    <article aria-label={title} className="card space-y-3 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="mr-auto font-semibold">{title}</h3>
        {isSetAside(credit) && <Badge tone="danger">Set aside: do not use</Badge>}
        <Badge tone={tone}>{label}</Badge>
      </div>
      <Facts
        facts={[
          ['Batch', credit.batch],
          ['Note', credit.note],
          ['Recorded', when(credit.requestedAt, credit.requestedByName)],
          ['Claimed', `${formatMoney(credit.claimedCents)} before GST`],
          ['Credited', credit.creditedCents !== null && `${formatMoney(credit.creditedCents)} with GST`],
          ['Decided', when(credit.decidedAt, credit.decidedByName)],
          ['Answer', credit.decisionNote],
          [credit.disposal === 'returned' ? 'Returned' : 'Destroyed', when(credit.disposedAt, credit.disposedByName)],
        ]}
      />
      {photos.length > 0 && (
        <div className="grid grid-cols-[repeat(auto-fill,8rem)] gap-2">
          {photos.map((photo, at) => (
            <AttachmentTile
              key={photo.id}
              clinicId={order.clinicId}
              purpose="delivery"
              attachment={photo}
              label={`photo ${at + 1} of ${credit.name}`}
            />
          ))}
        </div>
      )}
      {children}
    </article>
  );
}
