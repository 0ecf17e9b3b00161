import { startStocktake } from '#domain/stocktake/counting';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { SelectField, TickField, type Values } from '../../ui/fields';
import { asOptions, medicineIn, type Stock } from '../drugbook/public';
import type { Sheet } from './read-stocktakes';

interface Props {
  stock: Stock;
  others: Sheet[];
  medicineId: string;
  onStarted: (stocktakeId: string) => void;
  onClose: () => void;
}

export function StartForm({ stock, others, medicineId, onStarted, onClose }: Props) {
  const chosen = medicineIn(stock, medicineId)?.id ?? '';
  const overlaps = (values: Values) =>
    others
      .filter((other) => other.stage === 'counting' && (!other.medicineId || other.medicineId === values.medicineId))
      .slice(0, 1)
      .map(({ startedByName }) => ({
        code: 'already_counting',
        message: `${startedByName} has already started a stocktake that covers this. To share the count, open that one instead.`,
      }));
  return (
    <OperationDialog
      title="Start a stocktake"
      subtitle={useClinic().name}
      submitLabel="Start counting"
      command={startStocktake}
      draft={`stocktake/${chosen}`}
      defaults={{ medicineId: chosen, blind: '' }}
      toPayload={(values) => ({ medicineId: values.medicineId || undefined, blind: Boolean(values.blind) })}
      warn={overlaps}
      onSaved={onStarted}
      onClose={onClose}
    >
      <SelectField
        name="medicineId"
        label="What to count"
        blank="Everything"
        options={asOptions(stock.medicines.filter(({ register }) => register))}
      />
      <TickField name="blind" label="Blind count: hide what the register expects until counting is finished" />
      <p className="text-muted">Treatment can go on while you count, and you can stop and come back.</p>
    </OperationDialog>
  );
}
