import { formatQuantity } from '../kernel/quantity';
import { countOf } from '../kernel/text';
import type { Script, ScriptItem } from './records';
import type { ScriptStanding } from './standing';

export const STANDING_LABELS: Record<ScriptStanding, string> = {
  requested: 'Waiting for the prescriber',
  unconfirmed: 'Not yet confirmed',
  valid: 'Valid',
  'used-up': 'No treatments left',
  expired: 'Expired',
  declined: 'Declined',
  cancelled: 'Cancelled',
};

export const ORIGIN_LABELS: Record<Script['origin'], string> = {
  app: 'Requested in Ampoule',
  outside: 'Given outside Ampoule',
  imported: 'Brought from another system',
};

export const MODE_LABELS = { video: 'By video', 'in-person': 'In person' };

export const itemText = ({ medicineName, areaName, quantity, unit, route }: ScriptItem) =>
  `${medicineName}: ${areaName}, up to ${formatQuantity(quantity, unit)}${route ? `, ${route}` : ''}`;

export const courseText = ({ treatments, intervalDays }: Script) =>
  countOf(treatments, 'treatment') +
  (treatments > 1 && intervalDays > 0 ? `, at least ${countOf(intervalDays, 'day')} apart` : '');
