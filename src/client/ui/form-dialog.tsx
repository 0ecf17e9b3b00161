import type { ReactNode } from 'react';
import { FormProvider, type UseFormReturn } from 'react-hook-form';
import { Button } from './button';
import { DialogActions, DialogBody } from './dialog';
import type { Values } from './fields';
import { ErrorSummary, showFailure } from './form-errors';

interface DialogFormProps {
  form: UseFormReturn<Values>;
  submitLabel: string;
  /** What it throws is shown on the form. */
  onSubmit: (values: Values) => Promise<void>;
  onCancel: () => void;
  /** Stays in view above the fields as they scroll. */
  banner?: ReactNode;
  /** Stays in view above the buttons. */
  footer?: ReactNode;
  failureTitle?: string;
  children: ReactNode;
}

export function submitForm(form: UseFormReturn<Values>, onSubmit: (values: Values) => Promise<void>): Promise<void> {
  form.clearErrors();
  return form.handleSubmit((values) => onSubmit(values).catch((error: unknown) => showFailure(form, error)))();
}

/** The form inside a Dialog. */
export function DialogForm({
  form,
  submitLabel,
  onSubmit,
  onCancel,
  banner,
  footer,
  failureTitle,
  children,
}: DialogFormProps) {
  return (
    <FormProvider {...form}>
      <form
        noValidate
        className="flex min-h-0 flex-col"
        onSubmit={(event) => {
          event.preventDefault();
          // React passes a nested dialog's events up to the form that opened it.
          event.stopPropagation();
          void submitForm(form, onSubmit);
        }}
      >
        {banner}
        <DialogBody>
          <ErrorSummary title={failureTitle} />
          {children}
        </DialogBody>
        {footer}
        <DialogActions>
          <Button onClick={onCancel}>Cancel</Button>
          <Button type="submit" look="primary" className="min-w-36" disabled={form.formState.isSubmitting}>
            {submitLabel}
          </Button>
        </DialogActions>
      </form>
    </FormProvider>
  );
}
