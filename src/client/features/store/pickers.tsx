import { X } from 'lucide-react';
import { type ReactNode, useDeferredValue, useId, useRef, useState } from 'react';
import { PAGE_LIMIT } from '#domain/api/lists';
import { inChunks } from '#domain/kernel/grouping';
import { type Choice, type ChoiceKind, listChoices } from '#domain/store/choices';
import { useApi } from '../../data/use-api';
import { Button } from '../../ui/button';
import { chosenIn, FieldError, FieldLabel, useField } from '../../ui/fields';
import { Badge } from '../../ui/notice';

const MOST_OFFERED = 6;

/** The names of records, by id. */
export function useChoices(kind: ChoiceKind, ids: readonly string[]): ReadonlyMap<string, Choice> {
  const input = { kind, ids: ids.slice(0, PAGE_LIMIT).toSorted().join(), limit: PAGE_LIMIT };
  const { data } = useApi(listChoices, input, { enabled: ids.length > 0, keep: true });
  return new Map(data?.items.map((item) => [item.id, item]));
}

interface Labelled {
  label: string;
  hint?: ReactNode;
  optional?: boolean;
}

interface SearchProps extends Labelled {
  kind: ChoiceKind;
  error?: string;
  except?: readonly string[];
  onPick: (choice: Choice) => void;
}

/** Searches the back office's records by name. It needs the network, and no form. */
export function RecordSearch({ kind, label, hint, optional, error, except = [], onPick }: SearchProps) {
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  // Undefined until it is used, so that a form of several does not open with several lists.
  const [typed, setTyped] = useState<string>();
  const input = { kind, search: useDeferredValue(typed), limit: Math.min(PAGE_LIMIT, MOST_OFFERED + except.length) };
  const found = useApi(listChoices, input, { enabled: typed !== undefined, keep: true });
  const result = typed === undefined ? undefined : found.data;
  const offered = result?.items.filter((item) => !except.includes(item.id)).slice(0, MOST_OFFERED) ?? [];
  return (
    <div className="min-w-0 space-y-1.5">
      <FieldLabel {...{ id, label, optional }} />
      <input
        ref={box}
        id={id}
        type="search"
        className="control"
        placeholder="Search by name"
        autoComplete="off"
        maxLength={100}
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-error ${id}-hint`}
        value={typed ?? ''}
        onClick={() => setTyped(typed ?? '')}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
          event.preventDefault();
          setTyped(typed ?? '');
        }}
      />
      <FieldError id={`${id}-error`}>{error}</FieldError>
      {offered.length > 0 && (
        <ul aria-label={`Matches for ${label}`} className="card divide-y divide-line overflow-hidden">
          {offered.map((item) => (
            <li key={item.id}>
              <button
                type="button"
                className="min-h-12 w-full px-3 py-2 text-left -outline-offset-3 hover:bg-wash"
                onClick={() => {
                  setTyped(undefined);
                  box.current?.focus();
                  onPick(item);
                }}
              >
                <span className="font-medium">{item.name}</span> <span className="text-muted">{item.detail}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <p id={`${id}-hint`} aria-live="polite" className="text-muted">
        {found.error?.message ??
          (result && offered.length === 0 ? 'Nothing matches.' : undefined) ??
          (result && result.total > result.items.length ? 'Type more to narrow the list.' : hint)}
      </p>
    </div>
  );
}

/** As many as can be named in one call. */
function Chosen({ kind, ids, onRemove }: { kind: ChoiceKind; ids: string[]; onRemove: (id: string) => void }) {
  const named = useChoices(kind, ids);
  return ids.map((id) => {
    const choice = named.get(id);
    return (
      <li
        key={id}
        className="flex min-h-12 items-center justify-between gap-2 rounded-lg border border-line bg-canvas pl-3"
      >
        <span className="min-w-0 py-1">
          <span className="font-medium">{choice?.name ?? '…'}</span>{' '}
          <span className="text-muted">{choice?.detail}</span>{' '}
          {choice?.active === false && <Badge tone="warning">Archived</Badge>}
        </span>
        <Button look="quiet" icon={X} aria-label={`Remove ${choice?.name ?? 'this'}`} onClick={() => onRemove(id)} />
      </li>
    );
  });
}

export interface PickerProps extends Labelled {
  name: string;
  /** The field then holds the ids in the order picked, joined by commas. */
  several?: boolean;
}

/** A form's field that holds the id of a record. */
export function RecordPicker({ kind, name, several, ...labelled }: PickerProps & { kind: ChoiceKind }) {
  const { value, error, onChange } = useField(name);
  const ids = chosenIn(value);
  const open = several || ids.length === 0;
  const whole = useRef<HTMLDivElement>(null);
  function set(next: string[]): void {
    // What had the focus is about to go.
    if (!several || next.length < ids.length) whole.current?.focus();
    onChange(next.join());
  }
  return (
    <div ref={whole} tabIndex={-1} className="min-w-0 space-y-1.5 outline-none">
      {open ? (
        <RecordSearch {...labelled} kind={kind} error={error} except={ids} onPick={({ id }) => set([...ids, id])} />
      ) : (
        <p className="font-medium">{labelled.label}</p>
      )}
      {ids.length > 0 && (
        <ul aria-label={`Chosen for ${labelled.label}`} className="space-y-1.5">
          {inChunks(ids, PAGE_LIMIT).map((chunk) => (
            <Chosen
              key={chunk[0]}
              kind={kind}
              ids={chunk}
              onRemove={(id) => set(ids.filter((other) => other !== id))}
            />
          ))}
        </ul>
      )}
      {!open && <FieldError>{error}</FieldError>}
    </div>
  );
}

export const ProductPicker = (props: PickerProps) => <RecordPicker kind="product" {...props} />;
export const ClinicPicker = (props: PickerProps) => <RecordPicker kind="clinic" {...props} />;
