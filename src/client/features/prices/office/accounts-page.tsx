import { SearchX } from 'lucide-react';
import { PAGE_LIMIT } from '#domain/api/lists';
import { listAccounts, listLevels } from '#domain/prices/contracts';
import { EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { SearchFilter, SelectFilter } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { OnlineList } from '../../../ui/online-result';
import { RecordTable } from '../../../ui/record-list';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { Detailed } from './list-parts';

const ALL = { value: '', label: 'All' };

export default function AccountsPage() {
  const url = useUrlState();
  const [accountLevelId, located] = [url.get('level'), url.get('located') ? ('false' as const) : undefined];
  const query = useApi(
    listAccounts,
    { search: url.get('search'), accountLevelId, located, page: url.page },
    { keep: true },
  );
  const levels = useApi(listLevels, { limit: PAGE_LIMIT }).data?.items ?? [];
  return (
    <Page subtitle="The terms on which each clinic buys.">
      <div className="flex flex-wrap gap-3">
        <SearchFilter label="Search" />
        <SelectFilter
          name="level"
          label="Account level"
          value={accountLevelId ?? ''}
          options={[ALL, ...levels.map(({ id, name }) => ({ value: id, label: name }))]}
        />
        <SelectFilter
          name="located"
          label="Coordinates"
          value={located ?? ''}
          options={[ALL, { value: 'false', label: 'Missing' }]}
        />
      </div>
      <OnlineList
        query={query}
        empty={
          <Empty icon={SearchX} title="No clinics match">
            Change the search or the filters.
          </Empty>
        }
      >
        {(items) => (
          <RecordTable
            label="Clinic accounts"
            items={items}
            columns={{
              Clinic: ({ name, organisationName, state }) => (
                <Detailed detail={`${organisationName}, ${state}`}>{name}</Detailed>
              ),
              Level: ({ levelName }) => levelName ?? 'None',
              Terms: (account) => (
                <span className="flex flex-wrap gap-1.5">
                  <Badge>{account.onAccount ? 'On account' : 'Card only'}</Badge>
                  {account.doctorApprovalFlowEnabled && <Badge>Doctor approves</Badge>}
                  {account.custodianId && <Badge>Has a custodian</Badge>}
                  {account.posEnabled && <Badge>Point of sale</Badge>}
                </span>
              ),
            }}
            actions={({ id, name }) => <EditLink screen="store-account" values={{ id }} name={name} />}
          />
        )}
      </OnlineList>
    </Page>
  );
}
