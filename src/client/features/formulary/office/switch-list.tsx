import type { ReactNode } from 'react';
import { SWITCHED_WITH, type Switched, type SwitchedItem, SWITCHES } from '#domain/formulary/offer-contracts';
import { LEVELS } from '#domain/formulary/records';
import { useCan, useWorkspace } from '../../../app/context';
import { useOwner } from '../../../app/use-owner';
import { useApi, useApiAction } from '../../../data/use-api';
import { Tick } from '../../../ui/fields';
import { Pagination, SearchFilter, Tabs } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { tellFailure } from '../../../ui/record-list';
import { useUrlState } from '../../../ui/url-state';

const PER_PAGE = 50;

/** What is offered, at each level that the user may choose for. */
export function SwitchList({ kind, action }: { kind: Switched; action?: (item: SwitchedItem) => ReactNode }) {
  const url = useUrlState();
  const { clinic } = useWorkspace();
  const can = useCan();
  const { organizationId, isPlatform } = useOwner('formulary.choose-for-organisation');
  const labels = {
    clinic: clinic?.name ?? 'This clinic',
    organisation: 'Whole organisation',
    franchise: 'Whole franchise',
  };
  // The platform's people belong to no franchise.
  const levels = LEVELS.toReversed().filter((one) => can(SWITCHED_WITH[one]) && !(isPlatform && one === 'franchise'));
  const level = levels.find((one) => one === url.get('level')) ?? 'clinic';
  const { list, change, placeField } = SWITCHES[kind][level];
  const place = { [placeField]: level === 'clinic' ? clinic?.id : organizationId };
  const query = useApi(list, { ...place, search: url.get('search'), page: url.page, limit: PER_PAGE });
  const flip = useApiAction(change);
  return (
    <div className="space-y-4">
      {levels.length > 1 && (
        <Tabs
          name="level"
          label="Choose for"
          value={level}
          options={levels.map((value) => ({ value, label: labels[value] }))}
        />
      )}
      <SearchFilter label="Search" />
      <OnlineResult query={query}>
        {({ items, total }) => (
          <>
            <ul aria-label="Offered" className="card divide-y divide-line px-4">
              {items.map((item) => (
                <li key={item.id} className="flex flex-wrap items-center gap-x-3">
                  <div className="min-w-0 flex-1 basis-56">
                    <Tick
                      label={item.name}
                      detail={item.detail}
                      checked={item.on && !item.offAt}
                      disabled={item.offAt !== null}
                      onChange={() => flip.mutate({ ...place, id: item.id, on: !item.on }, { onError: tellFailure })}
                    />
                  </div>
                  {item.custom && <Badge>Custom</Badge>}
                  {item.offAt && <Badge tone="warning">Off for the whole {item.offAt}</Badge>}
                  {action?.(item)}
                </li>
              ))}
              {total === 0 && <li className="py-3 text-muted">No {kind} match.</li>}
            </ul>
            <Pagination total={total} limit={PER_PAGE} />
          </>
        )}
      </OnlineResult>
    </div>
  );
}
