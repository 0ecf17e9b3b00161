import { alertsAt } from '#domain/shop/alerts';
import { type AlertPlace, type StoreAlert, storeAlerts } from '#domain/shop/records';
import { readNow, useLocal, useMinute } from '../../data/use-local';
import { Notice } from '../../ui/notice';

export const AlertBanner = ({ alert }: { alert: Pick<StoreAlert, 'tone' | 'title' | 'message'> }) => (
  <Notice tone={alert.tone} title={alert.title}>
    <p className="whitespace-pre-line">{alert.message}</p>
  </Notice>
);

/** The banners in force at a place, from the replica. */
export default function StoreAlerts({ place, ids }: { place: AlertPlace; ids?: readonly string[] }) {
  const alerts = useLocal(
    async (tables) => alertsAt(await tables.replica(storeAlerts).toArray(), await readNow(tables), place, ids),
    [place, ids],
    useMinute(),
  );
  return alerts?.map((alert) => <AlertBanner key={alert.id} alert={alert} />);
}
