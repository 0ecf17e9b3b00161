import * as z from 'zod';
import { requestStock, setReorderLevel } from '#domain/inventory/commands';
import { formatQuantity, movedQuantity } from '#domain/kernel/quantity';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { OperationDialog } from '../../app/operation-dialog';
import { FieldRow, NoteField, type Values } from '../../ui/fields';
import { QuantityField } from '../../ui/quantity-field';
import type { Inventory, InventoryItem } from './use-inventory';

export const LevelDialog = ({ item, onClose }: { item: InventoryItem; onClose: () => void }) => (
  <OperationDialog
    title="Reorder level"
    subtitle={item.name}
    submitLabel="Save level"
    command={setReorderLevel}
    draft={`reorder-level/${item.id}`}
    defaults={{ level: item.level ?? '', orderQuantity: item.orderQuantity ?? '' }}
    toPayload={({ level, orderQuantity }) => ({
      medicineId: item.id,
      level: level?.trim() || null,
      orderQuantity: orderQuantity?.trim() || null,
    })}
    onClose={onClose}
  >
    <QuantityField
      name="level"
      label="Reorder at"
      unit={item.unit}
      hint="It shows as low when usable stock is at or below this. Leave it empty for no level."
    />
    <QuantityField
      name="orderQuantity"
      label="Usual order"
      unit={item.unit}
      optional
      hint="A request starts with this."
    />
  </OperationDialog>
);

function hintFor({ usable, unit, concerns, requested }: InventoryItem): string {
  const more = requested === '0' ? '' : `, ${formatQuantity(requested, unit)} already requested`;
  return `${concerns.includes('low') ? 'Low: ' : ''}${formatQuantity(usable, unit)} usable${more}`;
}

export function RequestDialog({
  inventory,
  onSaved,
  onClose,
}: {
  inventory: Inventory;
  onSaved: () => void;
  onClose: () => void;
}) {
  const { items, toRequest } = inventory;
  const suggested = (item: InventoryItem) => (toRequest.includes(item) && item.orderQuantity) || '';

  // Each medicine's field is named by its id, so that an error lands beside it.
  function toPayload(values: Values) {
    const asked = items.filter(({ id }) => values[id]?.trim());
    const quantities = parseOrRefuse(z.object(Object.fromEntries(asked.map(({ id }) => [id, movedQuantity]))), values);
    return { lines: asked.map(({ id }) => ({ medicineId: id, quantity: quantities[id] })), note: values.note };
  }

  return (
    <OperationDialog
      wide
      title="Request stock"
      subtitle="Fill in the medicines you need. A manager is asked to approve it."
      submitLabel="Send request"
      command={requestStock}
      draft="inventory-request"
      defaults={{ ...Object.fromEntries(items.map((item) => [item.id, suggested(item)])), note: '' }}
      toPayload={toPayload}
      onSaved={onSaved}
      onClose={onClose}
    >
      <FieldRow>
        {items.map((item) => (
          <QuantityField key={item.id} name={item.id} label={item.name} unit={item.unit} hint={hintFor(item)} />
        ))}
      </FieldRow>
      <NoteField name="note" label="Note" optional />
    </OperationDialog>
  );
}
