import { Plus } from 'lucide-react';
import { useState } from 'react';
import { v4 as newId } from 'uuid';
import { customAreas, listAllAreas } from '#domain/formulary/list-contracts';
import { useCan } from '../../../app/context';
import { Page } from '../../../app/page';
import { useOwner } from '../../../app/use-owner';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { EditDialog } from '../../../ui/edit-form';
import { Badge } from '../../../ui/notice';
import { ArchiveButton } from '../../../ui/record-list';
import { Section } from '../../../ui/states';
import { AreaFields, areaInput, areaValues, placeOf } from './area-parts';
import { SwitchList } from './switch-list';

function CustomAreas() {
  const { organizationId } = useOwner('medicines.customise');
  const lists = [useApi(listAllAreas, { organizationId }), useApi(listAllAreas, { organizationId, archived: 'true' })];
  const own = lists.flatMap(({ data }) => data?.items ?? []).filter((area) => area.organisationId === organizationId);
  const [create, update] = [useApiAction(customAreas.create), useApiAction(customAreas.update)];
  const [opened, setOpened] = useState<{ id: string; isNew?: true }>();
  const editing = opened?.isNew ? undefined : own.find(({ id }) => id === opened?.id);
  const add = (
    <Button icon={Plus} onClick={() => setOpened({ id: newId(), isNew: true })}>
      Add a custom area
    </Button>
  );
  return (
    <Section
      title="Custom areas"
      note="Areas that the catalogue lacks, for every clinic of the organisation."
      actions={add}
    >
      <ul className="card divide-y divide-line px-4 empty:hidden">
        {own.map((area) => (
          <li key={area.id} className="flex flex-wrap items-center gap-x-1 py-1.5">
            <p className="min-w-0 flex-1 basis-48">
              <span className="font-semibold">{area.name}</span>{' '}
              {!area.active && <Badge tone="warning">Archived</Badge>}
              <span className="block text-muted">{placeOf(area)}</span>
            </p>
            <Button look="quiet" aria-label={`Edit ${area.name}`} onClick={() => setOpened({ id: area.id })}>
              Edit
            </Button>
            <ArchiveButton record={area} setActive={(active) => update.mutateAsync({ id: area.id, active })} />
          </li>
        ))}
      </ul>
      {opened && (
        <EditDialog
          title={editing ? `Edit ${editing.name}` : 'Add a custom area'}
          stored={areaValues(editing)}
          version={editing?.version}
          submitLabel="Save area"
          save={(values, version) =>
            (opened.isNew ? create : update).mutateAsync({
              ...areaInput(values),
              id: opened.id,
              organizationId,
              version,
            })
          }
          onClose={() => setOpened(undefined)}
        >
          <AreaFields />
        </EditDialog>
      )}
    </Section>
  );
}

export default function OfferedAreasPage() {
  const customises = useCan()('medicines.customise');
  return (
    <Page subtitle="Charts offer the ticked areas. Doses that were given are not affected.">
      <SwitchList kind="areas" />
      {customises && <CustomAreas />}
    </Page>
  );
}
