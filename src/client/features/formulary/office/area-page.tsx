import { useParams } from 'react-router';
import { areas, getArea } from '#domain/formulary/list-contracts';
import { usePathTo } from '../../../app/context';
import { EditorForm, EditorPage } from '../../../app/editor-page';
import { useApi, useApiAction } from '../../../data/use-api';
import { AreaFields, areaInput, areaValues } from './area-parts';

export default function AreaPage() {
  const { id: named } = useParams();
  const [create, update] = [useApiAction(areas.create), useApiAction(areas.update)];
  const back = usePathTo()('areas');
  return (
    <EditorPage id={named} query={useApi(getArea, { id: named ?? '' }, { enabled: named !== undefined })}>
      {(area, id) => (
        <EditorForm
          back={back}
          stored={areaValues(area)}
          version={area?.version}
          submitLabel="Save area"
          save={(values, version) => (area ? update : create).mutateAsync({ ...areaInput(values), id, version })}
        >
          <AreaFields />
        </EditorForm>
      )}
    </EditorPage>
  );
}
