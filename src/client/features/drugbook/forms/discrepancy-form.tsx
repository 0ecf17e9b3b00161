import { useState } from 'react';
import type { Discrepancy } from '#domain/drugbook/records';
import { reviewDiscrepancy } from '#domain/drugbook/review-discrepancy';
import { countedQuantity, formatQuantity, isPositive, subtract } from '#domain/kernel/quantity';
import type { Note } from '#domain/sync/protocol';
import { OperationDialog } from '../../../app/operation-dialog';
import { ChoiceField, NoteField, type Values } from '../../../ui/fields';
import { QuantityField } from '../../../ui/quantity-field';
import { type StockedMedicine, withBatch } from '../stock';
import { WitnessField, type WithStock } from './stock-fields';

const OUTCOMES = [
  { value: 'investigating', label: 'Still investigating' },
  { value: 'resolved', label: 'Resolved', detail: 'The cause is known, and the register is right.' },
  {
    value: 'reported',
    label: 'Reported',
    detail: 'It has been reported to the regulator or police. Put their reference in the note.',
  },
];

interface Props extends WithStock {
  discrepancy: Discrepancy;
  medicine: StockedMedicine;
  onClose: () => void;
}

export function DiscrepancyForm({ stock, discrepancy, medicine, onClose }: Props) {
  // The balance that the count is compared with stays as it was shown. If it moves meanwhile, the save is refused
  // once, and the form then shows the new balance.
  const current = medicine.batches.find(({ id }) => id === discrepancy.stockBatchId)?.balance ?? '0';
  const [balance, setBalance] = useState(current);

  function warn({ counted }: Values): Note[] {
    const count = countedQuantity.safeParse(counted).data;
    if (count === undefined || count === balance) return [];
    const change = subtract(count, balance);
    return [
      {
        code: 'adjustment',
        message: `This adds an adjustment of ${isPositive(change) ? '+' : ''}${formatQuantity(change, medicine.unit)} to the register.`,
      },
    ];
  }

  function toPayload({ counted = '', witnessId, ...values }: Values) {
    setBalance(current);
    return {
      ...values,
      discrepancyId: discrepancy.id,
      counted: counted.trim() || undefined,
      expectedBalance: balance,
      witnessId: witnessId || undefined,
    };
  }

  return (
    <OperationDialog
      title="Review a discrepancy"
      subtitle={withBatch(medicine.name, discrepancy.batch)}
      submitLabel="Save review"
      command={reviewDiscrepancy}
      draft={`discrepancy/${discrepancy.id}`}
      defaults={{ status: '', note: '', counted: '', witnessId: '' }}
      toPayload={toPayload}
      warn={warn}
      onClose={onClose}
    >
      <ChoiceField name="status" label="Outcome" options={OUTCOMES} />
      <NoteField name="note" label="What was found or done" />
      <QuantityField
        optional
        name="counted"
        label="Counted on the shelf"
        unit={medicine.unit}
        hint={`The register shows ${formatQuantity(balance, medicine.unit)}. Sync every tablet before you count.`}
      />
      <WitnessField stock={stock} optional />
    </OperationDialog>
  );
}
