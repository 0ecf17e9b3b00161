import { useParams } from 'react-router';
import { discounts, getDiscount } from '#domain/prices/contracts';
import { usePathTo } from '../../../app/context';
import { DeskCard } from '../../../app/desk';
import { EditorPage } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { DOLLARS, MAYBE, orElse, TEXT } from '../../../ui/codecs';
import { ChoiceField, TextField, useField } from '../../../ui/fields';
import { PeriodFields } from '../../../ui/period-fields';
import { RecordPicker } from '../../store/public';
import { KIND_NAMES } from './list-parts';
import { MethodFields, reductionForm, TargetFields, UNIT_METHODS } from './reduction-form';

const FORM = reductionForm(
  discounts,
  { kind: TEXT, groupId: MAYBE, minimumQuantity: TEXT, minimumSpendCents: orElse(DOLLARS, 0), accountLevelId: MAYBE },
  { kind: 'promotion' },
  (values) => ({
    ...values,
    ...(values.kind === 'group' ? { appliesTo: '' } : { groupId: '' }),
    ...(values.kind === 'free-shipping' ? { method: 'amount', value: '0' } : { minimumSpendCents: '' }),
    ...(values.kind !== 'bulk' && values.kind !== 'group' && { minimumQuantity: '1' }),
  }),
);

const KINDS = (
  [
    ['promotion', 'Lowers the price of each. A product gets its best one.'],
    ['bulk', 'For buying many of one variant. Add several to make tiers.'],
    ['group', 'For buying many across a discount group, in any mix.'],
    ['free-shipping', 'Waives a supplier’s delivery fee.'],
  ] as const
).map(([value, detail]) => ({ value, label: KIND_NAMES[value], detail }));

function Terms() {
  const kind = useField('kind').value;
  return (
    <>
      {kind === 'group' ? <RecordPicker kind="group" name="groupId" label="Discount group" /> : <TargetFields />}
      {(kind === 'bulk' || kind === 'group') && (
        <TextField name="minimumQuantity" label="From a quantity of" inputMode="numeric" />
      )}
      {kind === 'free-shipping' ? (
        <TextField
          name="minimumSpendCents"
          label="Minimum spend ($)"
          inputMode="decimal"
          optional
          hint="On what it applies to, with one supplier."
        />
      ) : (
        <MethodFields
          methods={
            kind === 'bulk'
              ? { ...UNIT_METHODS, line: ['An amount off the whole line', 'Amount off the line ($)'] }
              : UNIT_METHODS
          }
        />
      )}
    </>
  );
}

export default function DiscountPage() {
  const id = useParams().discountId;
  const back = usePathTo()('store-discounts');
  return (
    <EditorPage id={id} query={useApi(getDiscount, { id: id ?? '' }, { enabled: id !== undefined })}>
      {(discount) => (
        <DeskCard form={FORM} record={discount} back={back}>
          <TextField name="name" label="Name" hint="Buyers see it beside the price." />
          <ChoiceField name="kind" label="Kind" options={KINDS} />
          <Terms />
          <RecordPicker kind="level" name="accountLevelId" label="Only for the account level" optional />
          <PeriodFields />
        </DeskCard>
      )}
    </EditorPage>
  );
}
