import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { signForm } from '#domain/consent/commands';
import type { Form } from '#domain/consent/records';
import { KIND_NAMES } from '#domain/consent/wording';
import type { Day } from '#domain/kernel/dates';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { text } from '#domain/kernel/text';
import { fromDayFirst, toDayFirst } from '#domain/kernel/typed-dates';
import * as z from 'zod';
import { useClinic, useWorkspace } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { keepDraft } from '../../data/drafts';
import { device } from '../../data/this-device';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ChoiceField, SelectField, TextField, type Values } from '../../ui/fields';
import { DialogForm, submitForm } from '../../ui/form-dialog';
import { handoverKey } from './handover';
import { SIGNER_OPTIONS } from './patient-form';
import { answersIn, blankAnswers, QuestionFields } from './question-fields';
import { payloadFor, type Sitting } from './sitting';

const terms = z.object({ practitionerName: text(120, 'Name the practitioner.'), cost: text(200, 'State the cost.') });

function PaperDialog({ sitting, day, onClose }: { sitting: Sitting; day: Day; onClose: () => void }) {
  const { form } = sitting;
  return (
    <OperationDialog
      wide
      title={form.name}
      subtitle={`Copy what ${sitting.patientName} signed on paper, and keep the paper`}
      submitLabel="Save form"
      draft={`paper-form/${sitting.patientId}/${form.id}/${form.edition}`}
      defaults={{ ...blankAnswers(form.questions), signedOn: toDayFirst(day), signer: 'patient', signerName: '' }}
      command={signForm}
      toPayload={(values) => ({
        ...payloadFor(sitting),
        answers: answersIn(form.questions, values),
        signature: { method: 'paper' },
        signedOn: fromDayFirst(values.signedOn ?? ''),
        signer: values.signer,
        signerName: values.signerName,
      })}
      onClose={onClose}
    >
      <QuestionFields {...form} />
      <TextField name="signedOn" label="Date signed" inputMode="numeric" />
      <ChoiceField inline name="signer" label="Who signed" options={SIGNER_OPTIONS} />
      <TextField name="signerName" label="Parent’s or guardian’s name" optional />
    </OperationDialog>
  );
}

interface TakeDialogProps {
  /** Best first. */
  forms: [Form, ...Form[]];
  about: Omit<Sitting, 'form' | 'practitionerName' | 'cost'>;
  day: Day;
  /** The treatment was on an earlier day, which a signature given now would not cover. */
  past: boolean;
  onHandedOver: () => void;
  onClose: () => void;
}

/** What the clinician settles before the patient is given the form. */
export function TakeDialog({ forms, about, day, past, onHandedOver, onClose }: TakeDialogProps) {
  const { user } = useWorkspace();
  const key = handoverKey(useClinic().id);
  const [{ id: formId, kind }] = forms;
  const practitionerName = user.profession ? `${user.firstName} ${user.lastName}` : '';
  const form = useForm<Values>({ defaultValues: { formId, practitionerName, cost: '' } });
  const [onPaper, setOnPaper] = useState<Sitting>();

  const sittingOf = (values: Values): Sitting => ({
    ...about,
    form: forms.find(({ id }) => id === values.formId) ?? forms[0],
    ...(kind === 'consent'
      ? parseOrRefuse(terms, values)
      : { practitionerName: null, cost: null, treatmentTypeName: null }),
  });
  const fromPaper = async (values: Values) => setOnPaper(sittingOf(values));
  async function handOver(values: Values): Promise<void> {
    const sitting = JSON.stringify(sittingOf(values));
    await keepDraft(device, { authorId: user.id, key, operationId: newId(), values: { sitting } });
    onHandedOver();
  }

  if (onPaper) return <PaperDialog sitting={onPaper} day={day} onClose={onClose} />;
  return (
    <Dialog title={KIND_NAMES[kind]} subtitle={about.patientName} onClose={onClose}>
      <DialogForm
        form={form}
        submitLabel={past ? 'Enter from paper' : 'Hand to the patient'}
        onSubmit={past ? fromPaper : handOver}
        onCancel={onClose}
      >
        {forms.length > 1 && (
          <SelectField name="formId" label="Form" options={forms.map(({ id, name }) => ({ value: id, label: name }))} />
        )}
        {kind === 'consent' && (
          <>
            <TextField name="practitionerName" label="Practitioner" />
            <TextField name="cost" label="Cost" hint="As quoted, such as $450 or $14 a unit." />
          </>
        )}
        {past ? (
          <p>This treatment was on an earlier day, so its forms are entered from paper.</p>
        ) : (
          <>
            <p>The tablet will show nothing but this form until you take it back with “Staff only”.</p>
            <Button look="quiet" className="-ml-3.5" onClick={() => void submitForm(form, fromPaper)}>
              It was signed on paper
            </Button>
          </>
        )}
      </DialogForm>
    </Dialog>
  );
}
