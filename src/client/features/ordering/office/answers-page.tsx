import { MessageSquare } from 'lucide-react';
import { Link } from 'react-router';
import { formatInstant } from '#domain/kernel/dates';
import { sumOf } from '#domain/kernel/money';
import { countOf } from '#domain/kernel/text';
import { listSurveyAnswers } from '#domain/ordering/survey-contracts';
import { usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { SelectFilter } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { OnlineList } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { RATINGS } from '../survey';

export default function AnswersPage() {
  const [url, pathTo] = [useUrlState(), usePathTo()];
  const chosen = RATINGS.find(({ value }) => value === url.get('rating'))?.value;
  const query = useApi(listSurveyAnswers, { rating: chosen, page: url.page }, { keep: true });
  const ratings = query.data?.ratings ?? [];
  const total = sumOf(ratings, ({ answers }) => answers);
  const mean = (sumOf(ratings, ({ rating, answers }) => rating * answers) / total).toFixed(1);
  const options = RATINGS.map(({ value, label }) => ({
    value,
    label: `${label} (${ratings.find(({ rating }) => String(rating) === value)?.answers ?? 0})`,
  }));
  return (
    <Page
      subtitle={`How easy was it to order?${total > 0 ? ` ${mean} out of 5, from ${countOf(total, 'answer')}` : ''}`}
    >
      <div className="flex">
        <SelectFilter
          name="rating"
          label="Answer"
          value={chosen ?? ''}
          options={[{ value: '', label: 'All' }, ...options]}
        />
      </div>
      <OnlineList
        query={query}
        empty={
          <Empty icon={MessageSquare} title="No answers">
            Buyers are asked after each order.
          </Empty>
        }
      >
        {(items) => (
          <ul aria-label="Answers" className="card divide-y divide-line">
            {items.map(({ orderId, rating, comment, number, buyerName, clinicName, answeredAt, timeZone }) => (
              <li key={orderId} className="space-y-1 p-4">
                <Badge tone={rating > 3 ? 'success' : rating < 3 ? 'warning' : 'neutral'}>
                  {RATINGS[rating - 1]?.label}
                </Badge>
                {comment && <p className="whitespace-pre-line">{comment}</p>}
                <p className="text-muted">
                  {buyerName}, {clinicName} · {formatInstant(answeredAt, timeZone)} ·{' '}
                  <Link className="link" to={pathTo('store-order', { orderId })}>
                    {number}
                  </Link>
                </p>
              </li>
            ))}
          </ul>
        )}
      </OnlineList>
    </Page>
  );
}
