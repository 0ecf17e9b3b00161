import { ALERT_SORTS, listStoreAlerts, updateStoreAlert } from '#domain/shop/page-contracts';
import { AddLink, EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { SelectFilter } from '../../../ui/list-controls';
import { ArchiveButton, RecordList, useBrowsing } from '../../../ui/record-list';
import { useUrlState } from '../../../ui/url-state';
import { StateBadge, whenOf, whereOf } from './alert-parts';

const ORDERS = [
  { value: '', label: 'Newest' },
  { value: 'title', label: 'Title' },
  { value: 'startsAt', label: 'Start' },
  { value: 'endsAt', label: 'End' },
];

export default function AlertsPage() {
  const url = useUrlState();
  const sort = ALERT_SORTS.find((one) => one === url.get('sort'));
  const query = useApi(listStoreAlerts, { ...useBrowsing(), sort }, { keep: true });
  const update = useApiAction(updateStoreAlert);
  return (
    <Page
      subtitle="Banners in the shop and at checkout"
      actions={<AddLink screen="store-alert-new">New alert</AddLink>}
    >
      <RecordList
        label="Alerts"
        query={query}
        advice="Add one to tell clinics of a delay, a closure or a change."
        filters={<SelectFilter name="sort" label="Sort by" value={sort ?? ''} options={ORDERS} />}
        columns={{
          Title: ({ title }) => title,
          Where: whereOf,
          When: (alert) => <span className="whitespace-pre">{whenOf(alert)}</span>,
          Status: (alert) => <StateBadge alert={alert} />,
        }}
        actions={({ id, title: name, active }) => (
          <>
            <EditLink screen="store-alert-preview" values={{ alertId: id }} name={name} verb="Preview" />
            <EditLink screen="store-alert" values={{ alertId: id }} name={name} />
            <ArchiveButton record={{ name, active }} setActive={(now) => update.mutateAsync({ id, active: now })} />
          </>
        )}
      />
    </Page>
  );
}
