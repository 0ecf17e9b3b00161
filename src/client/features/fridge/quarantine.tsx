import { useState } from 'react';
import { clearQuarantine } from '#domain/fridge/commands';
import type { Quarantine } from '#domain/fridge/records';
import { formatInstant } from '#domain/kernel/dates';
import { groupBy } from '#domain/kernel/grouping';
import { formatQuantity } from '#domain/kernel/quantity';
import { countOf, sentence } from '#domain/kernel/text';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { Button } from '../../ui/button';
import { chosenIn, NoteField, TicksField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/states';
import { medicineIn, type Stock, withBatch } from '../drugbook/public';

interface Props {
  stock: Stock;
  /** Latest first. */
  quarantines: Quarantine[];
}

const nameOf = (stock: Stock, { medicineId, batch }: Quarantine) =>
  withBatch(medicineIn(stock, medicineId)?.name, batch);

/** One for each batch, however many breaches it has been through. Its value lists them all. */
function heldBatches({ stock, quarantines }: Props) {
  const open = quarantines.filter(({ clearedAt }) => !clearedAt);
  return [...groupBy(open, ({ stockBatchId }) => stockBatchId).values()]
    .flatMap((own) =>
      own.slice(0, 1).map((latest) => {
        const medicine = medicineIn(stock, latest.medicineId);
        const balance = medicine?.batches.find(({ id }) => id === latest.stockBatchId)?.balance ?? '0';
        const value = own.map(({ id }) => id).join(' ');
        return { value, label: nameOf(stock, latest), detail: formatQuantity(balance, medicine?.unit ?? '') };
      }),
    )
    .toSorted((a, b) => a.label.localeCompare(b.label));
}

export function InQuarantine(props: Props) {
  const [clearing, setClearing] = useState(false);
  const held = heldBatches(props);
  return (
    <>
      {held.length > 0 && (
        <Notice
          tone="danger"
          title={`${countOf(held.length, 'batch is', 'batches are')} in quarantine`}
          actions={<Button onClick={() => setClearing(true)}>Clear stock</Button>}
        >
          <ul>
            {held.map(({ value, label, detail }) => (
              <li key={value}>
                {label}: {detail}
              </li>
            ))}
          </ul>
          <p className="mt-2">
            Keep it refrigerated and ask the manufacturer. Discard in the drugbook what cannot be used.
          </p>
        </Notice>
      )}
      {clearing && (
        <OperationDialog
          title="Clear stock from quarantine"
          submitLabel="Clear stock"
          command={clearQuarantine}
          draft="quarantine"
          defaults={{ quarantineIds: '', note: '' }}
          toPayload={({ quarantineIds, note }) => ({
            note,
            // A batch that has been through another breach since it was ticked is no longer ticked.
            quarantineIds: held.flatMap(({ value }) =>
              chosenIn(quarantineIds).includes(value) ? value.split(' ') : [],
            ),
          })}
          onClose={() => setClearing(false)}
        >
          <TicksField name="quarantineIds" label="Batches to clear" options={held} />
          <NoteField name="note" label="Advice received, or what was done" />
        </OperationDialog>
      )}
    </>
  );
}

const MOST_SHOWN = 10;

export function ClearedStock({ stock, quarantines }: Props) {
  const { timeZone } = useClinic();
  const cleared = quarantines.flatMap((one) => (one.clearedAt ? { ...one, clearedAt: one.clearedAt } : []));
  if (cleared.length === 0) return null;
  return (
    <Section title="Last cleared from quarantine">
      <ul className="card divide-y divide-line">
        {cleared.slice(0, MOST_SHOWN).map((one) => (
          <li key={one.id} className="px-4 py-3">
            <span className="font-medium">{nameOf(stock, one)}.</span> {sentence(one.note ?? '')}
            <span className="block text-muted">
              {one.clearedByName}, {formatInstant(one.clearedAt, timeZone)}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
