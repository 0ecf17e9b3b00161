import { FileQuestion } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router';
import { v4 as newId } from 'uuid';
import { hasOptions } from '#domain/consent/building';
import { addQuestion, getForm, updateQuestion } from '#domain/consent/contracts';
import { choicesOf, type Question, QUESTION_TYPES } from '#domain/consent/wording';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { usePathTo } from '../../../app/context';
import { EditorForm } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { ChoiceField, chosenIn, NoteField, SelectField, TickField, TicksField, type Values } from '../../../ui/fields';
import { OnlineResult } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { TYPE_NAMES } from './form-parts';

const TYPES = QUESTION_TYPES.map((value) => ({ value, label: TYPE_NAMES[value] }));
const TOPICS = [
  { value: 'contraindication', label: 'A contraindication' },
  { value: 'bdd', label: 'Body dysmorphic disorder' },
];

/** The answers that could be warned of. Each is held under its own text, so that reordering them keeps the ticks right. */
function warnable({ type, options = '' }: Partial<Values>) {
  const typed = options.split('\n').flatMap((line) => line.trim() || []);
  const choices = type === 'yes-no' ? choicesOf({ type, options: [] }) : hasOptions(type ?? '') ? typed : [];
  return choices.map((label) => ({ value: encodeURIComponent(label.toWellFormed()), label }));
}

const valuesOf = (asked: Question | undefined): Values => ({
  type: asked?.type ?? 'yes-no',
  text: asked?.text ?? '',
  required: asked?.required === false ? '' : 'yes',
  options: asked?.options.join('\n') ?? '',
  warnOn: asked?.warnOn.map(encodeURIComponent).join() ?? '',
  topic: asked?.topic ?? 'contraindication',
});

function inputOf(values: Values) {
  const choices = warnable(values);
  const warned = choices.filter(({ value }) => chosenIn(values.warnOn).includes(value));
  const [options, warnOn] = [choices, warned].map((some) => some.map(({ label }) => label));
  return { ...values, required: values.required === 'yes', options, warnOn };
}

function Fields() {
  const values = useWatch<Values>();
  const choices = warnable(values);
  return (
    <>
      <SelectField name="type" label="Type" options={TYPES} />
      <NoteField name="text" label="Wording" rows={3} />
      {hasOptions(values.type ?? '') && <NoteField name="options" label="Choices" rows={4} hint="One to a line." />}
      {values.type !== 'statement' && <TickField name="required" label="The patient must answer it" />}
      {choices.length > 0 && <TicksField name="warnOn" label="Warn the clinician if the answer is" options={choices} />}
      {choices.length > 0 && values.warnOn && (
        <ChoiceField inline name="topic" label="It screens for" options={TOPICS} />
      )}
    </>
  );
}

export default function QuestionPage() {
  const { consentId = '', questionId } = useParams();
  const [id] = useState(() => questionId ?? newId());
  const query = useApi(getForm, { id: consentId });
  const [add, update] = [useApiAction(addQuestion), useApiAction(updateQuestion)];
  const back = usePathTo()('consent-form', { consentId });
  async function save(values: Values, version: number | undefined): Promise<void> {
    const input = { ...parseOrRefuse(addQuestion.input, { ...inputOf(values), consentId }), id, version };
    await (questionId ? update : add).mutateAsync(input);
  }
  return (
    <Page subtitle={query.data?.name}>
      <OnlineResult holdsForm query={query}>
        {({ questions, version }) => {
          const asked = questions.find((one) => one.id === questionId);
          return questionId && !asked ? (
            <Empty icon={FileQuestion} title="That question was not found">
              It may have been removed. The form’s earlier versions still have it.
            </Empty>
          ) : (
            <EditorForm back={back} stored={valuesOf(asked)} version={version} submitLabel="Save question" save={save}>
              <Fields />
            </EditorForm>
          );
        }}
      </OnlineResult>
    </Page>
  );
}
