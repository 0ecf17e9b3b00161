import type { Instant } from '../kernel/dates';
import { inForce } from '../store/public';
import { ALERT_TONES, type AlertPlace, type StoreAlert } from './records';

/** Those in force at a place, the gravest first. `ids` are those of the brands, categories or products being looked at. */
export const alertsAt = <Alert extends StoreAlert>(
  alerts: readonly Alert[],
  at: Instant,
  place: AlertPlace,
  ids: readonly string[] = [],
) =>
  alerts
    .filter((alert) => {
      const about = alert.productId ?? alert.brandId ?? alert.categoryId;
      return alert.active && alert.place === place && inForce(alert, at) && (about === null || ids.includes(about));
    })
    .toSorted((a, b) => ALERT_TONES.indexOf(b.tone) - ALERT_TONES.indexOf(a.tone) || a.title.localeCompare(b.title));
