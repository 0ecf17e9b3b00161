import { areas, listAreas } from '#domain/formulary/list-contracts';
import { AddLink, EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { ArchiveButton, RecordList, useBrowsing } from '../../../ui/record-list';
import { placeOf } from './area-parts';

export default function AreasPage() {
  const update = useApiAction(areas.update);
  return (
    <Page
      subtitle="Where on the face and body a dose can be charted."
      actions={<AddLink screen="area-add">Add an area</AddLink>}
    >
      <RecordList
        label="Areas"
        query={useApi(listAreas, useBrowsing(), { keep: true })}
        advice="A dose is charted against an area, so add at least one."
        columns={{ Area: ({ name }) => name, 'Place on the map': placeOf }}
        actions={({ id, ...area }) => (
          <>
            <EditLink screen="area" values={{ id }} name={area.name} />
            <ArchiveButton record={area} setActive={(active) => update.mutateAsync({ id, active })} />
          </>
        )}
      />
    </Page>
  );
}
