import type { ShownAdjustment } from '#domain/prices/contracts';
import { reductionText } from '#domain/store/public';
import { EditLink } from '../../../app/editor-page';
import { Detailed, PeriodStatus } from './list-parts';

export const ADJUSTMENT_COLUMNS = {
  Adjustment: ({ name, clinicName }: ShownAdjustment) => <Detailed detail={clinicName}>{name}</Detailed>,
  Price: (one: ShownAdjustment) => reductionText(one),
  'Applies to': ({ targetName }: ShownAdjustment) => targetName,
  Status: (one: ShownAdjustment) => <PeriodStatus of={one} />,
};

export const editAdjustment = ({ id, name }: ShownAdjustment) => (
  <EditLink screen="price-adjustment-edit" values={{ discountId: id }} name={name} />
);
