import { useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { invalidField } from '#domain/kernel/refusal';
import { saveSurvey } from '#domain/ordering/survey-contracts';
import { useApiAction } from '../../data/use-api';
import { Button } from '../../ui/button';
import { ChoiceField, NoteField, type Values } from '../../ui/fields';
import { submitForm } from '../../ui/form-dialog';
import { ErrorSummary } from '../../ui/form-errors';
import { Notice } from '../../ui/notice';

export const RATINGS = ['Very hard', 'Hard', 'Neither', 'Easy', 'Very easy'].map((label, at) => ({
  value: String(at + 1),
  label,
}));

export function Survey({ orderId }: { orderId: string }) {
  const form = useForm<Values>({ defaultValues: { rating: '', comment: '' } });
  const action = useApiAction(saveSurvey);
  const [sent, setSent] = useState(false);
  async function submit({ rating, comment }: Values): Promise<void> {
    if (!rating) throw invalidField('rating', 'Choose an answer.');
    await action.mutateAsync({ orderId, rating, comment });
    setSent(true);
  }
  if (sent)
    return (
      <Notice
        alert
        tone="success"
        title="Thank you for your feedback"
        actions={<Button onClick={() => setSent(false)}>Change it</Button>}
      />
    );
  return (
    <FormProvider {...form}>
      <section aria-label="Feedback" className="card space-y-4 p-4 sm:p-5">
        <ErrorSummary title="This has not been sent" />
        <ChoiceField inline name="rating" label="How easy was it to order?" options={RATINGS} />
        <NoteField name="comment" label="What could be better?" optional />
        <Button disabled={form.formState.isSubmitting} onClick={() => void submitForm(form, submit)}>
          Send feedback
        </Button>
      </section>
    </FormProvider>
  );
}
