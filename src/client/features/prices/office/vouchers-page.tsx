import { useState } from 'react';
import { formatMoney } from '#domain/kernel/money';
import { listVouchers, type ShownVoucher, vouchers } from '#domain/prices/contracts';
import { reductionText } from '#domain/store/public';
import { DeskList, FamilyPage, useDeskDialog } from '../../../app/desk';
import { useApi } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { DOLLARS, MAYBE, orElse, TEXT } from '../../../ui/codecs';
import { FieldRow, TextField } from '../../../ui/fields';
import { useBrowsing } from '../../../ui/record-list';
import { PeriodFields } from '../../../ui/period-fields';
import { ClinicPicker } from '../../store/public';
import { Detailed, PeriodStatus, PRICES_FAMILY } from './list-parts';
import { MethodFields, type Methods, reductionForm, TargetFields } from './reduction-form';
import { VoucherHistory } from './voucher-history';

const FORM = reductionForm(
  vouchers,
  { code: TEXT, minimumSpendCents: orElse(DOLLARS, 0), clinicId: MAYBE, mostUses: MAYBE, mostUsesPerClinic: MAYBE },
  {},
  (values) => (values.method === 'free-shipping' ? { ...values, value: '' } : values),
);

const METHODS: Methods = {
  percent: ['A percentage off', 'Percentage off'],
  amount: ['An amount off the order', 'Amount off ($)'],
  'free-shipping': ['Free delivery'],
};

const FIELDS = (
  <>
    <FieldRow>
      <TextField name="code" label="Code" autoCapitalize="characters" hint="What a buyer types at checkout." />
      <TextField name="name" label="Name" hint="Buyers do not see it." />
    </FieldRow>
    <MethodFields methods={METHODS} />
    <TargetFields />
    <FieldRow>
      <TextField name="minimumSpendCents" label="Minimum spend ($)" inputMode="decimal" optional />
      <ClinicPicker name="clinicId" label="Only for the clinic" optional />
      <TextField name="mostUses" label="Most uses in all" inputMode="numeric" optional />
      <TextField name="mostUsesPerClinic" label="Most uses by a clinic" inputMode="numeric" optional />
    </FieldRow>
    <PeriodFields />
  </>
);

const offerOf = ({ method, value }: ShownVoucher) =>
  method === 'free-shipping'
    ? 'Free delivery'
    : reductionText({ method: method === 'amount' ? 'line' : method, value });

const conditionsOf = ({ targetName, minimumSpendCents: least, clinicName }: ShownVoucher) =>
  [targetName, least > 0 && `from ${formatMoney(least)}`, clinicName && `for ${clinicName}`].filter(Boolean).join(', ');

export default function VouchersPage() {
  const query = useApi(listVouchers, useBrowsing(), { keep: true });
  const { addButton, editButton, dialog } = useDeskDialog(FORM, query.data?.items, FIELDS);
  const [traced, setTraced] = useState<ShownVoucher>();
  return (
    <FamilyPage
      family={PRICES_FAMILY}
      subtitle="Codes that a buyer enters at checkout, one to an order."
      actions={addButton('Add a voucher')}
    >
      <DeskList
        label="Vouchers"
        edits={vouchers}
        query={query}
        advice="Add one, then give its code to the clinics that it is for."
        columns={{
          Voucher: ({ code, name }) => <Detailed detail={name}>{code}</Detailed>,
          Offer: (voucher) => <Detailed detail={conditionsOf(voucher)}>{offerOf(voucher)}</Detailed>,
          Uses: ({ uses, mostUses }) => (mostUses ? `${uses}\u00a0of\u00a0${mostUses}` : uses),
          Status: (voucher) => <PeriodStatus of={voucher} spent={voucher.uses >= (voucher.mostUses ?? Infinity)} />,
        }}
        actions={(voucher) => (
          <>
            <Button look="quiet" aria-label={`History of ${voucher.code}`} onClick={() => setTraced(voucher)}>
              History
            </Button>
            {editButton(voucher, voucher.code)}
          </>
        )}
      />
      {dialog}
      {traced && <VoucherHistory voucher={traced} onClose={() => setTraced(undefined)} />}
    </FamilyPage>
  );
}
