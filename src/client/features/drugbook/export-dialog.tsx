import { useForm, useWatch } from 'react-hook-form';
import { exportMonthPdf, exportRangeCsv, exportRangePdf } from '#domain/drugbook/export-contracts';
import { formatMonth } from '#domain/kernel/dates';
import { daysOfMonth } from '#domain/kernel/periods';
import { fromDayFirst, toDayFirst } from '#domain/kernel/typed-dates';
import { useClinic } from '../../app/context';
import { useSyncStatus } from '../../app/shell/sync-status';
import { useOffline } from '../../data/scheduler';
import { download } from '../../data/use-api';
import { Dialog } from '../../ui/dialog';
import { ChoiceField, FieldRow, SelectField, TextField, TickField, type Values } from '../../ui/fields';
import { DialogForm } from '../../ui/form-dialog';
import { Notice } from '../../ui/notice';
import { useMonthFilters } from './month-filters';
import { asOptions, type Stock } from './stock';

const FORMATS = [
  { value: 'pdf', label: 'PDF' },
  { value: 'csv', label: 'CSV' },
];

export function ExportDialog({ stock, onClose }: { stock: Stock; onClose: () => void }) {
  const clinicId = useClinic().id;
  const { month, medicine } = useMonthFilters(stock);
  const offline = useOffline();
  const { unsent } = useSyncStatus();
  const [first, last] = daysOfMonth(month);
  const form = useForm<Values>({
    defaultValues: {
      format: 'pdf',
      period: 'month',
      startDate: toDayFirst(first),
      endDate: toDayFirst(last),
      productId: medicine?.id ?? '',
      masked: '',
    },
  });
  const custom = useWatch({ control: form.control, name: 'period' }) === 'range';
  const periods = [
    { value: 'month', label: formatMonth(month) },
    { value: 'range', label: 'Other dates' },
  ];

  async function submit({ format, startDate = '', endDate = '', productId, masked }: Values): Promise<void> {
    const scope = { clinicId, productId: productId || undefined, maskPatients: masked ? ('true' as const) : undefined };
    const days = custom
      ? { startDate: fromDayFirst(startDate), endDate: fromDayFirst(endDate) }
      : { startDate: first, endDate: last };
    if (format === 'csv') await download(exportRangeCsv, { ...scope, ...days });
    else if (custom) await download(exportRangePdf, { ...scope, ...days });
    else await download(exportMonthPdf, { ...scope, year: month.slice(0, 4), month: month.slice(5) });
    onClose();
  }

  return (
    <Dialog title="Export the register" onClose={onClose}>
      <DialogForm
        form={form}
        submitLabel={form.formState.isSubmitting ? 'Preparing…' : 'Download'}
        onSubmit={submit}
        onCancel={onClose}
        failureTitle="Nothing was downloaded"
      >
        {offline && (
          <Notice tone="warning">
            Exports come from the server, so they need the network. The print view works without it.
          </Notice>
        )}
        {!offline && unsent > 0 && (
          <Notice tone="warning">This device has unsent work, which the export will not include.</Notice>
        )}
        <ChoiceField inline name="format" label="Format" options={FORMATS} />
        <ChoiceField inline name="period" label="Period" options={periods} />
        {custom && (
          <FieldRow>
            <TextField name="startDate" label="First day" inputMode="numeric" />
            <TextField name="endDate" label="Last day" inputMode="numeric" />
          </FieldRow>
        )}
        <SelectField
          name="productId"
          label="Medicine"
          blank="All medicines"
          options={asOptions(stock.medicines.filter(({ register }) => register))}
        />
        <TickField name="masked" label="Show patients by initials only" />
      </DialogForm>
    </Dialog>
  );
}
