import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import type { ChecklistItem } from '#domain/compliance/records';
import { listChecklist, MOST_ITEMS, saveChecklistItem } from '#domain/compliance/setup-contracts';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { ChoiceField, NoteField, TextField, type Values } from '../../../ui/fields';
import { DialogForm } from '../../../ui/form-dialog';
import { explain } from '../../../ui/explain';
import { Badge } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { Section } from '../../../ui/states';
import { announce } from '../../../ui/toasts';

const KINDS = [
  { value: 'photo', label: 'Photos' },
  { value: 'video', label: 'Videos' },
];

function ItemDialog({ item, onClose }: { item: ChecklistItem | null; onClose: () => void }) {
  const { name = '', guidance = '', kind = 'photo', required = 1, active = true } = item ?? {};
  const form = useForm<Values>({ defaultValues: { name, guidance, kind, required: String(required) } });
  const [id] = useState(() => item?.id ?? newId());
  const save = useApiAction(saveChecklistItem);

  async function submit(values: Values): Promise<void> {
    // An empty field would otherwise be read as 0, and quietly make the item optional.
    const typed = { ...values, id, active, required: values.required?.trim() || undefined };
    const saved = await save.mutateAsync(parseOrRefuse(saveChecklistItem.input, typed));
    announce({ tone: 'success', title: 'Saved', detail: saved.name });
    onClose();
  }

  return (
    <Dialog title={item ? `Edit ${name}` : 'Add an item'} onClose={onClose}>
      <DialogForm form={form} submitLabel="Save item" onSubmit={submit} onCancel={onClose}>
        <TextField name="name" label="Name" />
        <NoteField name="guidance" label="What to show" optional />
        {!item && <ChoiceField inline name="kind" label="Kind" options={KINDS} />}
        <TextField
          name="required"
          label="How many are required"
          inputMode="numeric"
          hint="With 0 the item is optional."
        />
      </DialogForm>
    </Dialog>
  );
}

export function ChecklistEditor() {
  const query = useApi(listChecklist, { limit: MOST_ITEMS });
  const save = useApiAction(saveChecklistItem);
  const [editing, setEditing] = useState<ChecklistItem | null>();
  const onError = (error: unknown) => announce({ tone: 'danger', title: 'Not changed', detail: explain(error) });
  const change = (item: ChecklistItem, changes: Partial<ChecklistItem>) => () =>
    save.mutate({ ...item, ...changes }, { onError });
  const add = (
    <Button look="primary" icon={Plus} onClick={() => setEditing(null)}>
      Add an item
    </Button>
  );
  return (
    <Section title="Checklist" note="A period keeps the checklist that it was started with." actions={add}>
      <OnlineResult query={query}>
        {({ items }) => (
          <ol className="card divide-y divide-line">
            {items.map((item) => {
              const { id, name, kind, required, guidance, position, active } = item;
              const toggle = active ? 'Retire' : 'Restore';
              return (
                <li key={id} className="flex flex-wrap items-center gap-3 px-4 py-3">
                  <p className="min-w-0 flex-1 basis-64">
                    <span className="font-semibold">{name}</span>{' '}
                    <Badge tone={active ? 'neutral' : 'warning'}>
                      {active ? (required > 0 ? countOf(required, kind) : `Optional ${kind}`) : 'Retired'}
                    </Badge>{' '}
                    <span className="block text-muted">{guidance}</span>
                  </p>
                  <div className="flex gap-2">
                    <Button
                      icon={ArrowUp}
                      aria-label={`Move ${name} up`}
                      disabled={position === 1}
                      onClick={change(item, { position: position - 1 })}
                    />
                    <Button
                      icon={ArrowDown}
                      aria-label={`Move ${name} down`}
                      disabled={position === items.length}
                      onClick={change(item, { position: position + 1 })}
                    />
                    <Button aria-label={`Edit ${name}`} onClick={() => setEditing(item)}>
                      Edit
                    </Button>
                    <Button
                      className="w-24"
                      aria-label={`${toggle} ${name}`}
                      onClick={change(item, { active: !active })}
                    >
                      {toggle}
                    </Button>
                  </div>
                </li>
              );
            })}
          </ol>
        )}
      </OnlineResult>
      {editing !== undefined && <ItemDialog item={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
