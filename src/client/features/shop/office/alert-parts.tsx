import { formatInstant, PLATFORM_ZONE } from '#domain/kernel/dates';
import type { ListedAlert } from '#domain/shop/page-contracts';
import type { AlertPlace } from '#domain/shop/records';
import { Badge } from '../../../ui/notice';

export const PLACE_LABELS: Record<AlertPlace, string> = {
  store: 'The whole store',
  brand: 'A brand',
  category: 'A category',
  product: 'A product',
  checkout: 'Checkout',
};

export const whereOf = ({ place, aboutName }: ListedAlert) =>
  aboutName ? `${aboutName} (${place})` : PLACE_LABELS[place];

export const whenOf = ({ startsAt, endsAt }: ListedAlert) =>
  [
    startsAt && `From ${formatInstant(startsAt, PLATFORM_ZONE)}`,
    endsAt && `Until ${formatInstant(endsAt, PLATFORM_ZONE)}`,
  ]
    .filter(Boolean)
    .join('\n') || 'Always';

const STATES = {
  showing: ['success', 'Showing'],
  scheduled: ['warning', 'Scheduled'],
  ended: ['neutral', 'Ended'],
  archived: ['neutral', 'Archived'],
} as const;

export const StateBadge = ({ alert: { state } }: { alert: ListedAlert }) => (
  <Badge tone={STATES[state][0]}>{STATES[state][1]}</Badge>
);
