import { useEffect } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { signForm } from '#domain/consent/commands';
import { useSave } from '../../app/use-save';
import type { Draft } from '../../data/device-database';
import { keepDraft } from '../../data/drafts';
import { device } from '../../data/this-device';
import { Button } from '../../ui/button';
import { ChoiceField, TextField, TickField, type Values } from '../../ui/fields';
import { submitForm } from '../../ui/form-dialog';
import { ErrorSummary } from '../../ui/form-errors';
import { answersIn, blankAnswers, QuestionFields } from './question-fields';
import { SignatureField, strokesIn } from './signature-field';
import { Particulars } from './signed-view';
import { payloadFor, type Sitting } from './sitting';

export const SIGNER_OPTIONS = [
  { value: 'patient', label: 'The patient' },
  { value: 'guardian', label: 'A parent or guardian' },
];

const METHODS = [
  { value: 'drawn', label: 'Draw my signature' },
  { value: 'typed', label: 'Type my name instead' },
];

function Signing({ email }: { email: string | null }) {
  const [method, signer] = useWatch<Values>({ name: ['method', 'signer'] });
  return (
    <section aria-label="Signature" className="card space-y-5 p-5 sm:p-6">
      <ChoiceField inline name="signer" label="Who is signing?" options={SIGNER_OPTIONS} />
      <ChoiceField inline name="method" label="How would you like to sign?" options={METHODS} />
      {(method === 'typed' || signer === 'guardian') && (
        <TextField
          name="signerName"
          label="Your full name"
          maxLength={200}
          hint={method === 'typed' && 'Typing your name here is your signature.'}
        />
      )}
      {method === 'drawn' && <SignatureField />}
      {email ? (
        <TickField name="emailCopy" label={`Email my copy to ${email}`} />
      ) : (
        <p className="text-muted">Ask us for a printed copy to keep.</p>
      )}
    </section>
  );
}

/** `draft` holds the answers so far, and is written again at every change. */
export function PatientForm({ sitting, draft }: { sitting: Sitting; draft: Draft }) {
  const { questions } = sitting.form;
  const { authorId, key, operationId } = draft;
  const save = useSave();
  const signing = {
    signer: sitting.isMinor ? 'guardian' : 'patient',
    method: 'drawn',
    signerName: '',
    signature: '',
    emailCopy: sitting.email && sitting.form.kind !== 'questionnaire' ? 'yes' : '',
  };
  const form = useForm<Values>({ defaultValues: { ...blankAnswers(questions), ...signing, ...draft.values } });
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) =>
          void keepDraft(device, { authorId, key, operationId, values: { ...values } }).catch(() => undefined),
      }),
    [form, authorId, key, operationId],
  );

  async function submit(values: Values): Promise<void> {
    const { method, signer } = values;
    const payload = {
      ...payloadFor(sitting),
      answers: answersIn(questions, values),
      signature: { method, strokes: method === 'drawn' ? strokesIn(values.signature) : [] },
      signer,
      signerName: method === 'typed' || signer === 'guardian' ? values.signerName : '',
      emailCopy: values.emailCopy === 'yes',
    };
    await save({ id: operationId, command: signForm, payload }, { draftKey: key });
  }

  return (
    <FormProvider {...form}>
      <form
        noValidate
        className="space-y-5"
        onSubmit={(event) => {
          event.preventDefault();
          void submitForm(form, submit);
        }}
      >
        <ErrorSummary title="This form is not finished. What is missing is marked below" />
        <div className="card space-y-6 p-5 sm:p-6">
          <Particulars of={sitting} />
          <QuestionFields {...sitting.form} />
        </div>
        <Signing email={sitting.email} />
        <Button type="submit" look="primary" className="min-h-14 w-full" disabled={form.formState.isSubmitting}>
          Sign and finish
        </Button>
      </form>
    </FormProvider>
  );
}
