import { type ComponentProps, type ReactNode, useId } from 'react';
import { useController, useFormContext, useFormState } from 'react-hook-form';
import { Options } from './options';

/** Every field holds what was typed, as text. That is what a draft keeps, and what a refused form still shows. */
export type Values = Record<string, string>;

export function useField(name: string) {
  const { field, fieldState } = useController<Values>({ name });
  return { ...field, value: field.value ?? '', error: fieldState.error?.message };
}

interface Labelled {
  name: string;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
}

export const FieldError = ({ id, children }: { id?: string; children?: string }) =>
  children && (
    <p id={id} className="font-medium text-danger">
      {children}
    </p>
  );

export const FieldLabel = ({ id, label, optional }: { id: string; label: string; optional?: boolean }) => (
  <div>
    <label htmlFor={id} className="font-medium">
      {label}
    </label>
    {optional && <span className="text-muted"> (optional)</span>}
  </div>
);

type ControlProps = Omit<ReturnType<typeof useField>, 'error'> & {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
};

export function Field({
  name,
  label,
  hint,
  optional,
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }) {
  const { error, ...field } = useField(name);
  const id = useId();
  return (
    <div className="min-w-0 space-y-1.5">
      <FieldLabel {...{ id, label, optional }} />
      {control({ ...field, id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-error ${id}-hint` })}
      <FieldError id={`${id}-error`}>{error}</FieldError>
      {hint && (
        <p id={`${id}-hint`} className="text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ name, label, hint, optional, ...input }: Labelled & ComponentProps<'input'>) {
  return (
    <Field
      {...{ name, label, hint, optional }}
      control={(props) => <input autoComplete="off" className="control" {...input} {...props} />}
    />
  );
}

export const NoteField = ({ name, label, hint, optional, ...area }: Labelled & ComponentProps<'textarea'>) => (
  <Field
    {...{ name, label, hint, optional }}
    control={(props) => <textarea rows={2} className="control block py-2.5" {...area} {...props} />}
  />
);

export interface Option {
  value: string;
  label: string;
  detail?: ReactNode;
}

export function SelectField({
  options,
  blank = 'Choose',
  ...labelled
}: Labelled & { options: readonly Option[]; blank?: string }) {
  const control = (props: ControlProps) => (
    <select className="control" {...props}>
      <Options options={[{ value: '', label: blank }, ...options]} />
    </select>
  );
  return <Field {...labelled} control={control} />;
}

const CHOICE =
  'flex min-h-12 cursor-pointer items-center gap-3 rounded-lg border border-line px-3 py-2 has-checked:border-primary has-checked:bg-success-soft/50';

/** Radio buttons, each a target big enough for a gloved finger. */
export function ChoiceField({
  name,
  label,
  options,
  inline,
}: Labelled & { options: readonly Option[]; inline?: boolean }) {
  const { error, value, onChange, ref } = useField(name);
  const id = useId();
  return (
    <fieldset aria-describedby={id} className="min-w-0 space-y-1.5">
      <legend className="font-medium">{label}</legend>
      <div className={inline ? 'flex flex-wrap gap-2' : 'space-y-2'}>
        {options.map((option, at) => (
          <label key={option.value} className={CHOICE}>
            <input
              ref={at === 0 ? ref : undefined}
              type="radio"
              name={id}
              className="size-5 shrink-0"
              checked={value === option.value}
              onChange={() => onChange(option.value)}
            />
            <span className="min-w-0">
              <span className="font-medium">{option.label}</span>{' '}
              {option.detail && <span className="block text-muted">{option.detail}</span>}
            </span>
          </label>
        ))}
      </div>
      <FieldError id={id}>{error}</FieldError>
    </fieldset>
  );
}

export function Tick({ label, detail, ...input }: { label: string; detail?: ReactNode } & ComponentProps<'input'>) {
  return (
    <label className="flex min-h-12 cursor-pointer items-center gap-3 py-1.5 has-disabled:cursor-default">
      <input type="checkbox" className="size-5 shrink-0" {...input} />
      <span className="min-w-0">
        {label} {detail && <span className="block text-muted">{detail}</span>}
      </span>
    </label>
  );
}

export function TickField({ name, label, hint }: Labelled) {
  const { value, onChange } = useField(name);
  return (
    <Tick
      label={label}
      detail={hint}
      checked={value === 'yes'}
      onChange={(event) => onChange(event.target.checked ? 'yes' : '')}
    />
  );
}

export const chosenIn = (value = '') => value.split(',').filter(Boolean);

/** Tick boxes. The field holds the chosen values, joined by commas. */
export function TicksField({ name, label, options }: Labelled & { options: readonly Option[] }) {
  const { error, value, onChange } = useField(name);
  const id = useId();
  const chosen = chosenIn(value);
  const toggle = (one: string) =>
    onChange((chosen.includes(one) ? chosen.filter((other) => other !== one) : [...chosen, one]).join());
  return (
    <fieldset aria-describedby={id} className="min-w-0">
      <legend className="font-medium">{label}</legend>
      <div className="grid gap-x-4 sm:grid-cols-2">
        {options.map((option) => (
          <Tick
            key={option.value}
            label={option.label}
            detail={option.detail}
            checked={chosen.includes(option.value)}
            onChange={() => toggle(option.value)}
          />
        ))}
      </div>
      <FieldError id={id}>{error}</FieldError>
    </fieldset>
  );
}

export const FieldRow = ({ children }: { children: ReactNode }) => (
  <div className="grid gap-4 sm:grid-cols-2">{children}</div>
);

/** Fields that are seldom needed. It opens by itself when one of them has a value or an error. */
export function MoreFields({ label, names, children }: { label: string; names: string[]; children: ReactNode }) {
  const { getValues } = useFormContext<Values>();
  const { errors, defaultValues } = useFormState<Values>();
  const matters = names.some((name) => errors[name] ?? (defaultValues?.[name] && getValues(name)));
  return (
    <details
      ref={(element) => {
        if (matters) element?.setAttribute('open', '');
      }}
    >
      <summary className="py-3 font-medium text-primary">{label}</summary>
      <div className="space-y-4 pt-1">{children}</div>
    </details>
  );
}
