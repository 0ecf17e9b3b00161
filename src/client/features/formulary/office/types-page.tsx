import { listTypes, types } from '#domain/formulary/list-contracts';
import { countOf } from '#domain/kernel/text';
import { AddLink, EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { ArchiveButton, RecordList, useBrowsing } from '../../../ui/record-list';
import { CATEGORY_NAMES } from './categories';

export default function TypesPage() {
  const query = useApi(listTypes, useBrowsing(), { keep: true });
  const update = useApiAction(types.update);
  return (
    <Page
      subtitle="Bookings, charts and consent forms each name one."
      actions={<AddLink screen="treatment-type-add">Add a treatment type</AddLink>}
    >
      <RecordList
        label="Treatment types"
        query={query}
        advice="A chart starts from a treatment type, so add at least one."
        columns={{
          'Treatment type': (type) => type.name,
          Category: (type) => CATEGORY_NAMES[type.category],
          'Usually repeated after': ({ repeatWeeks }) => (repeatWeeks ? countOf(repeatWeeks, 'week') : 'Not repeated'),
        }}
        actions={(type) => (
          <>
            <EditLink screen="treatment-type" values={{ id: type.id }} name={type.name} />
            <ArchiveButton record={type} setActive={(active) => update.mutateAsync({ id: type.id, active })} />
          </>
        )}
      />
    </Page>
  );
}
