import { formatInstant, PLATFORM_ZONE } from '#domain/kernel/dates';
import type { Period } from '#domain/store/public';
import { readNow, useLocal, useMinute } from '../../../data/use-local';
import { Badge } from '../../../ui/notice';

export const PRICES_FAMILY = {
  'store-discounts': 'Discounts',
  'discount-groups': 'Groups',
  'price-adjustments': 'Adjustments',
  'store-vouchers': 'Vouchers',
  'account-levels': 'Account levels',
  'price-preview': 'Preview',
};

export const KIND_NAMES = { promotion: 'Promotion', bulk: 'Bulk', group: 'Group', 'free-shipping': 'Free shipping' };

export const Detailed = ({ children, detail }: { children: string; detail: string | false | null }) => (
  <>
    {children} {detail && <span className="block text-sm font-normal text-muted">{detail}</span>}
  </>
);

export function PeriodStatus({
  of: { startsAt, endsAt, active },
  spent,
}: {
  of: Period & { active: boolean };
  spent?: boolean;
}) {
  const now = useLocal(readNow, [], useMinute());
  if (!now) return null;
  if (!active || spent) return <Badge>{active ? 'Used up' : 'Archived'}</Badge>;
  const [tone, label, word, at] =
    endsAt && endsAt <= now
      ? (['neutral', 'Ended', 'On', endsAt] as const)
      : startsAt && now < startsAt
        ? (['warning', 'Scheduled', 'From', startsAt] as const)
        : (['success', 'Running', 'Until', endsAt] as const);
  return (
    <>
      <Badge tone={tone}>{label}</Badge>{' '}
      {at && (
        <span className="block text-sm text-muted">
          {word} {formatInstant(at, PLATFORM_ZONE)}
        </span>
      )}
    </>
  );
}
