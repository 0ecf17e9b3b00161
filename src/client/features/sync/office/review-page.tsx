import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import { listReviewItems, type ReviewItem } from '#domain/sync/review-contracts';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Pagination, Tabs } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { DECISIONS, ReviewDialog, type Reviewing } from './review-dialog';

const EXPLANATIONS = {
  held: 'Held work has reached the server but does not count until you apply it.',
  flagged: 'Flagged work is recorded, and needs a second look.',
  reviewed: 'Work that a manager has applied, checked or dismissed.',
};

const OFFERED: Partial<Record<ReviewItem['status'], Reviewing['decision'][]>> = {
  held: ['apply', 'dismiss'],
  flagged: ['check'],
};

function Item({ item, onDecide }: { item: ReviewItem; onDecide: (reviewing: Reviewing) => void }) {
  const facts = [
    item.authorName,
    item.clinicName,
    formatInstant(item.savedAt, item.timeZone ?? 'Australia/Sydney'),
    item.deviceName,
  ];
  const offered = OFFERED[item.status] ?? [];
  return (
    <li className="flex flex-wrap items-start gap-3 p-4">
      <div className="min-w-0 flex-1 basis-80 space-y-1">
        <p className="font-medium">{item.summary}</p>
        <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
        {item.notes.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
        {item.reviewedByName && (
          <p>
            <Badge tone={item.status === 'dismissed' ? 'neutral' : 'success'}>
              {item.status === 'dismissed' ? 'Dismissed' : 'Accepted'} by {item.reviewedByName}
            </Badge>{' '}
            {item.reviewNote}
          </p>
        )}
        {item.raw &&
          item.notes.some(({ code }) => ['malformed', 'invalid', 'unknown_command', 'failed'].includes(code)) && (
            <details>
              <summary className="py-1 text-primary">What the device sent</summary>
              <pre className="rounded-lg bg-wash p-3 text-sm break-all whitespace-pre-wrap">{item.raw}</pre>
            </details>
          )}
      </div>
      {!item.mayDecide && <p className="text-muted">Reviewing this needs a permission that you do not have.</p>}
      {item.mayDecide &&
        offered.map((decision) => (
          <Button
            key={decision}
            look={decision === 'apply' ? 'primary' : 'secondary'}
            onClick={() => onDecide({ item, decision })}
          >
            {DECISIONS[decision].label}
          </Button>
        ))}
    </li>
  );
}

export default function ReviewPage() {
  const url = useUrlState();
  const show = listReviewItems.input.shape.show.catch('held').parse(url.get('show'));
  const query = useApi(listReviewItems, { show, page: url.page }, { keep: true });
  const [reviewing, setReviewing] = useState<Reviewing>();
  const counted = (label: string, count: number | undefined) => (count ? `${label} (${count})` : label);
  const tabs = [
    { value: 'held', label: counted('Held', query.data?.held) },
    { value: 'flagged', label: counted('Flagged', query.data?.flagged) },
    { value: 'reviewed', label: 'Reviewed' },
  ];
  return (
    <Page subtitle={EXPLANATIONS[show]}>
      <Tabs name="show" label="Kind of work" value={show} options={tabs} />
      <OnlineResult query={query}>
        {({ items, total }) => (
          <>
            {items.length === 0 ? (
              <Empty icon={CircleCheck} title={`No ${show} work`}>
                Work from every clinic that you manage is listed here.
              </Empty>
            ) : (
              <ul className="card divide-y divide-line">
                {items.map((item) => (
                  <Item key={item.id} item={item} onDecide={setReviewing} />
                ))}
              </ul>
            )}
            <Pagination total={total} />
          </>
        )}
      </OnlineResult>
      {reviewing && <ReviewDialog {...reviewing} onClose={() => setReviewing(undefined)} />}
    </Page>
  );
}
