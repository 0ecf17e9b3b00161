import { formatDay } from '#domain/kernel/dates';
import { fromDayFirst } from '#domain/kernel/typed-dates';
import { CONSULTATION_MODES } from '#domain/scripts/records';
import { MODE_LABELS } from '#domain/scripts/script-text';
import { latestExpiry } from '#domain/scripts/standing';
import type { State } from '#domain/kernel/state-rules';
import { ChoiceField, TextField, type Values } from '../../ui/fields';
import { type Stock, TimeFields, timeOf, useValue } from '../drugbook/public';

export const NO_CONSULTATION: Values = { mode: '', date: '', occurredAt: '', expiresOn: '' };

export const consultationOf = (values: Values, stock: Stock, timeZone: string) => ({
  mode: CONSULTATION_MODES.find((mode) => mode === values.mode),
  consultedAt: timeOf(values, stock, timeZone),
  expiresOn: values.expiresOn?.trim() ? fromDayFirst(values.expiresOn) : undefined,
});

const MODES = CONSULTATION_MODES.map((value) => ({ value, label: MODE_LABELS[value] }));

export function ConsultationFields({ stock, state }: { stock: Stock; state: State }) {
  const until = useValue('date') ? '' : `: until ${formatDay(latestExpiry(state, stock.today))}`;
  return (
    <>
      <ChoiceField inline name="mode" label="Consultation" options={MODES} />
      <TimeFields />
      <TextField
        name="expiresOn"
        label="Expires"
        optional
        inputMode="numeric"
        hint={`Empty means as long as ${state} allows${until}`}
      />
    </>
  );
}
