import { useParams } from 'react-router';
import { getReportingCategory, reportingCategories } from '#domain/merchandise/shelf-contracts';
import { usePathTo } from '../../../app/context';
import { DeskCard } from '../../../app/desk';
import { EditorPage } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { MAYBE, TEXT } from '../../../ui/codecs';
import { TextField } from '../../../ui/fields';
import { RecordPicker } from '../../store/public';

const FORM = { edits: reportingCategories, codecs: { name: TEXT, parentId: MAYBE } };

export default function ReportingCategoryPage() {
  const id = useParams().reportingCategoryId;
  const back = usePathTo()('reporting-categories');
  return (
    <EditorPage id={id} query={useApi(getReportingCategory, { id: id ?? '' }, { enabled: id !== undefined })}>
      {(record) => (
        <DeskCard form={FORM} record={record} back={back}>
          <TextField name="name" label="Name" />
          <RecordPicker
            kind="reporting-category"
            name="parentId"
            label="Parent"
            optional
            hint="Leave it out for a main one."
          />
        </DeskCard>
      )}
    </EditorPage>
  );
}
