import { MapPin } from 'lucide-react';
import { countOf } from '#domain/kernel/text';
import { findNearbyClinics, listAllSuppliers } from '#domain/merchandise/supplier-contracts';
import { usePathTo } from '../../../app/context';
import { EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { ButtonLink } from '../../../ui/button';
import { SelectFilter } from '../../../ui/list-controls';
import { Notice } from '../../../ui/notice';
import { OnlineList, OnlineResult } from '../../../ui/online-result';
import { RecordTable } from '../../../ui/record-list';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';

const RADII = [5, 10, 25, 50, 100, 250, 500, 1000, 5000].map((km) => ({
  value: String(km),
  label: `${km.toLocaleString('en-AU')} km`,
}));

function Clinics({ supplierId, radiusLimit }: { supplierId: string; radiusLimit: string }) {
  const query = useApi(findNearbyClinics, { supplierId, radiusLimit, page: useUrlState().page }, { keep: true });
  const unlocated = query.data?.unlocated ?? 0;
  const see = <ButtonLink to={usePathTo()('store-accounts', { located: 'false' })}>Add coordinates</ButtonLink>;
  return (
    <>
      <OnlineList
        query={query}
        empty={
          <Empty icon={MapPin} title="No clinic is that near">
            Try a wider radius.
          </Empty>
        }
      >
        {(items) => (
          <RecordTable
            label="Clinics"
            items={items}
            columns={{
              Clinic: ({ name }) => name,
              Distance: ({ kilometres }) => `${kilometres.toLocaleString('en-AU')}\u00a0km`,
              Address: ({ address, state }) => address ?? state,
              Phone: ({ phone }) => phone,
            }}
            actions={({ id, name }) => (
              <EditLink screen="store-account" values={{ id }} name={`of ${name}`} verb="Account" />
            )}
          />
        )}
      </OnlineList>
      {unlocated > 0 && (
        <Notice tone="warning" actions={see}>
          {countOf(unlocated, 'clinic has no coordinates, and is', 'clinics have no coordinates, and are')} left out.
        </Notice>
      )}
    </>
  );
}

export default function NearbyPage() {
  const [url, pathTo] = [useUrlState(), usePathTo()];
  const radius = url.get('radius') ?? '50';
  return (
    <Page subtitle="By distance from a supplier, in a straight line.">
      <OnlineResult query={useApi(listAllSuppliers, {})}>
        {({ items }) => {
          const supplier = items.find(({ id }) => id === url.get('supplierId')) ?? items[0];
          if (!supplier)
            return (
              <Empty icon={MapPin} title="No suppliers yet">
                Add one, with its coordinates.
              </Empty>
            );
          const edit = (
            <ButtonLink to={pathTo('store-supplier-edit', { supplierId: supplier.id })}>Edit the supplier</ButtonLink>
          );
          return (
            <>
              <div className="flex flex-wrap gap-3">
                <SelectFilter
                  name="supplierId"
                  label="Supplier"
                  value={supplier.id}
                  options={items.map(({ id, name }) => ({ value: id, label: name }))}
                />
                <SelectFilter name="radius" label="Within" value={radius} options={RADII} />
              </div>
              {supplier.latitude === null ? (
                <Empty icon={MapPin} title={`${supplier.name} has no coordinates`} action={edit}>
                  Give it a latitude and a longitude first.
                </Empty>
              ) : (
                <Clinics supplierId={supplier.id} radiusLimit={radius} />
              )}
            </>
          );
        }}
      </OnlineResult>
    </Page>
  );
}
