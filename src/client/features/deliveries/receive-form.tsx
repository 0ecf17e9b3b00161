import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { receiveDelivery } from '#domain/deliveries/receive';
import { CONDITIONS } from '#domain/deliveries/records';
import type { Tally } from '#domain/deliveries/tally';
import { batchKeyOf } from '#domain/drugbook/public';
import { Refusal } from '#domain/kernel/refusal';
import { toDayFirst } from '#domain/kernel/typed-dates';
import { type OrderBook, PROBLEM_LABELS } from '#domain/orders/public';
import { OperationDialog } from '../../app/operation-dialog';
import { Button } from '../../ui/button';
import { Field, TextField, type Values } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { Options } from '../../ui/options';
import { useValue } from '../drugbook/public';
import { ScanButton, type Scanned } from '../scanning/public';
import { fieldAt, firstRows, isOf, itemAt, newRow, rowsIn } from './rows';

const CHOICES = CONDITIONS.map((value) => ({ value, label: value === 'good' ? 'Good' : PROBLEM_LABELS[value] }));

function Row({ row, isMedicine }: { row: number; isMedicine: boolean }) {
  const condition = useValue(fieldAt(row, 'condition'));
  const good = condition === 'good';
  return (
    <div className="space-y-2">
      <div className="grid grid-cols-2 gap-3 md:grid-cols-[6rem_11rem_1fr_1fr]">
        <TextField name={fieldAt(row, 'packs')} label="Packs" inputMode="numeric" />
        <Field
          name={fieldAt(row, 'condition')}
          label="Condition"
          control={(props) => (
            <select className="control" {...props}>
              <Options options={CHOICES} />
            </select>
          )}
        />
        {isMedicine && condition !== 'short' && (
          <TextField name={fieldAt(row, 'batch')} label="Batch" autoCapitalize="characters" spellCheck={false} />
        )}
        {isMedicine && good && (
          <TextField name={fieldAt(row, 'expiry')} label="Expiry" inputMode="numeric" placeholder="MM/YYYY" />
        )}
        {!good && <TextField name={fieldAt(row, 'note')} label="What is wrong" />}
      </div>
      {!good && (
        <p className="font-medium text-warning">
          {condition === 'short'
            ? 'This asks for a credit. Leave out packs that are only still to be sent.'
            : 'Set these apart from the good packs. They do not go into stock, and this asks for a credit. Add a photo after saving.'}
        </p>
      )}
    </div>
  );
}

function Rows({ due }: { due: Tally[] }) {
  const { getValues, setValue } = useFormContext<Values>();
  const [scanned, setScanned] = useState<string>();
  const rows = rowsIn({ rows: useValue('rows') });
  const rowsOf = (tally: Tally) => rows.filter((row) => isOf(getValues(), row, tally));

  function addRow(tally: Tally): number {
    for (const [name, value] of Object.entries(newRow(rows.length, tally))) setValue(name, value);
    setValue('rows', String(rows.length + 1));
    return rows.length;
  }

  function fill({ medicineId, batch = '', expiry }: Scanned): void {
    const candidates = due.filter(({ pack }) => pack.medicineId === medicineId);
    const [tally] = candidates;
    if (!tally) throw new Refusal('invalid', 'That medicine is not among what this order has still to come.');
    const withBatch = (wanted: string) =>
      candidates.flatMap(rowsOf).find((row) => batchKeyOf(getValues(fieldAt(row, 'batch'))) === batchKeyOf(wanted));
    if (!batch) return setScanned(`Scanned ${tally.pack.name}. This code does not hold the batch, so type it.`);
    const row = withBatch(batch) ?? withBatch('') ?? addRow(tally);
    setValue(fieldAt(row, 'batch'), batch);
    if (expiry) setValue(fieldAt(row, 'expiry'), toDayFirst(expiry));
    setScanned(`Scanned batch ${batch}. Check how many packs of it have come.`);
  }

  const medicines = new Map(due.flatMap(({ pack }) => (pack.medicineId ? [[pack.medicineId, pack.name]] : [])));
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <p>Count what is in the box. Whatever you leave empty is still to come.</p>
        {medicines.size > 0 && (
          <ScanButton medicines={[...medicines].map(([id, name]) => ({ id, name }))} onScan={fill} />
        )}
      </div>
      <output className="block empty:sr-only">{scanned && <Notice>{scanned}</Notice>}</output>
      {due.map((tally) => {
        const { line, pack } = tally;
        return (
          <fieldset key={line.id + pack.variantId} className="min-w-0 space-y-3 border-t border-line">
            <legend className="pr-2">
              <span className="font-semibold">{pack.name}</span>{' '}
              <span className="text-muted">
                · {tally.due} to come{pack.variantId !== line.variantId && `, in ${line.name}`}
              </span>
            </legend>
            {rowsOf(tally).map((row) => (
              <Row key={row} row={row} isMedicine={pack.medicineId !== null} />
            ))}
            <Button look="quiet" icon={Plus} onClick={() => addRow(tally)}>
              {pack.medicineId ? 'Another batch or condition' : 'Another condition'}
            </Button>
          </fieldset>
        );
      })}
    </>
  );
}

export function ReceiveForm({ order, due, onClose }: { order: OrderBook; due: Tally[]; onClose: () => void }) {
  // Rows stay where they are if a colleague's delivery arrives meanwhile. Saving then says so.
  const [shown] = useState(due);
  return (
    <OperationDialog
      wide
      title="Receive a delivery"
      subtitle={`${order.number} at ${order.clinicName}`}
      submitLabel="Save delivery"
      draft={`delivery/${order.id}/${shown.map(({ line, accounted }) => `${line.position}:${accounted}`).join()}`}
      defaults={firstRows(shown)}
      command={receiveDelivery}
      toPayload={(values) => ({
        orderId: order.id,
        invoice: values.invoice,
        items: rowsIn(values).map((row) => itemAt(values, row)),
      })}
      onClose={onClose}
    >
      <Rows due={shown} />
      {shown.some(({ pack }) => pack.medicineId) && (
        <TextField
          name="invoice"
          label="Invoice in the box"
          optional
          hint="Left empty, the drugbook names the order’s."
        />
      )}
    </OperationDialog>
  );
}
