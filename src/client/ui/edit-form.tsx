import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { id } from '#domain/kernel/ids';
import { hasStatus } from '../data/api-client';
import { Button } from './button';
import { Dialog } from './dialog';
import { chosenIn, type Values } from './fields';
import { DialogForm, submitForm } from './form-dialog';
import { ErrorSummary } from './form-errors';
import { Notice } from './notice';
import { announce } from './toasts';

interface EditProps {
  /** The record as the server last gave it. */
  stored: Values;
  version: number | undefined;
  submitLabel: string;
  /** Sends the edit with the version that it was made from. */
  save: (values: Values, version: number | undefined) => Promise<{ version?: number } | void>;
  onSaved?: () => void;
  children: ReactNode;
}

const isWords = (value: string) => value !== '' && !id.safeParse(chosenIn(value)[0]).success;

/**
 * When the server refuses an edit as stale, the fields that this person left alone take the other person's values and
 * the rest keep what was typed, so that saving again loses the work of neither unseen.
 */
function useEdit({ stored, version, save, onSaved }: EditProps) {
  const form = useForm<Values>({ defaultValues: stored });
  const seen = useRef({ stored, version });
  const [refused, setRefused] = useState(false);
  const [theirs, setTheirs] = useState<string[]>();

  const catchUp = useEffectEvent((told: boolean, latest: number | undefined) => {
    if (latest === undefined || latest <= (seen.current.version ?? -1)) return;
    const was = seen.current.stored;
    const typed = Object.keys(stored).filter((name) => form.getValues(name) !== was[name]);
    if (typed.length > 0 && !told) return;
    for (const [name, value] of Object.entries(stored)) if (!typed.includes(name)) form.setValue(name, value);
    const clashes = typed.flatMap((name) => (stored[name] === was[name] ? [] : (stored[name] ?? [])));
    seen.current = { stored, version: latest };
    setRefused(false);
    setTheirs(told ? clashes.filter(isWords) : undefined);
  });
  useEffect(() => catchUp(refused, version), [refused, version]);

  async function submit(values: Values): Promise<void> {
    try {
      const saved = await save(values, seen.current.version);
      seen.current = { stored: values, version: saved?.version ?? seen.current.version };
    } catch (error) {
      setRefused(hasStatus(error, 409) && error.code === 'stale');
      throw error;
    }
    setTheirs(undefined);
    announce({ tone: 'success', title: 'Saved', detail: values.name });
    onSaved?.();
  }

  const notice = theirs && (
    <Notice tone="warning" title="Your typing is kept">
      Fields that you left alone now show the other person’s changes. Check them, then save again.
      {theirs.map((text) => (
        <p key={text} className="mt-2 whitespace-pre-line">
          You would replace: “{text}”
        </p>
      ))}
    </Notice>
  );
  return { form, submit, notice };
}

/** A form on a page, for a record that others may be editing too. */
export function EditCard({ actions, ...props }: EditProps & { actions?: ReactNode }) {
  const { form, submit, notice } = useEdit(props);
  return (
    <FormProvider {...form}>
      <form
        noValidate
        className="card max-w-3xl space-y-4 p-4 sm:p-5"
        onSubmit={(event) => {
          event.preventDefault();
          void submitForm(form, submit);
        }}
      >
        <ErrorSummary />
        {notice}
        {props.children}
        <div className="flex flex-wrap gap-2 pt-1">
          <Button type="submit" look="primary" disabled={form.formState.isSubmitting}>
            {props.submitLabel}
          </Button>
          {actions}
        </div>
      </form>
    </FormProvider>
  );
}

export function EditDialog({ title, onClose, ...props }: EditProps & { title: string; onClose: () => void }) {
  const { form, submit, notice } = useEdit({ ...props, onSaved: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      <DialogForm form={form} submitLabel={props.submitLabel} onSubmit={submit} onCancel={onClose}>
        {notice}
        {props.children}
      </DialogForm>
    </Dialog>
  );
}
