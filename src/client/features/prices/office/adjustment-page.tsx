import { useParams } from 'react-router';
import { adjustments, getAdjustment } from '#domain/prices/contracts';
import { usePathTo } from '../../../app/context';
import { DeskCard } from '../../../app/desk';
import { EditorPage } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { TEXT } from '../../../ui/codecs';
import { TextField } from '../../../ui/fields';
import { useUrlState } from '../../../ui/url-state';
import { PeriodFields } from '../../../ui/period-fields';
import { ClinicPicker } from '../../store/public';
import { MethodFields, reductionForm, TargetFields, UNIT_METHODS } from './reduction-form';

const FORM = reductionForm(adjustments, { clinicId: TEXT }, {});

export default function AdjustmentPage() {
  const [id, clinicId, pathTo] = [useParams().discountId, useUrlState().get('clinicId'), usePathTo()];
  const query = useApi(getAdjustment, { id: id ?? '' }, { enabled: id !== undefined });
  return (
    <EditorPage id={id} query={query} subtitle={query.data?.clinicName}>
      {(adjustment) => (
        <DeskCard
          form={FORM}
          record={adjustment}
          given={{ clinicId }}
          back={clinicId ? pathTo('store-account', { id: clinicId }) : pathTo('price-adjustments')}
        >
          {!adjustment && <ClinicPicker name="clinicId" label="Clinic" />}
          <TextField name="name" label="Name" hint="The clinic sees it beside the price." />
          <TargetFields />
          <MethodFields methods={UNIT_METHODS} />
          <PeriodFields />
        </DeskCard>
      )}
    </EditorPage>
  );
}
