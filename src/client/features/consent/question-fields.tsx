import { useWatch } from 'react-hook-form';
import { isConcerning } from '#domain/consent/answers';
import { type Answer, choicesOf, type Question } from '#domain/consent/wording';
import { fromDayFirst } from '#domain/kernel/typed-dates';
import {
  ChoiceField,
  chosenIn,
  FieldError,
  NoteField,
  TextField,
  Tick,
  TicksField,
  useField,
  type Values,
} from '../../ui/fields';

// A chosen answer is held by its number, since a choice may have a comma in it.

const noteName = ({ id }: Question) => `${id}-note`;

export const blankAnswers = (questions: readonly Question[]): Values =>
  Object.fromEntries(questions.flatMap((asked) => [asked.id, noteName(asked)]).map((name) => [name, '']));

function valuesOf(asked: Question, typed = ''): string[] {
  if (asked.type === 'text') return [typed];
  if (asked.type === 'date') return [fromDayFirst(typed)];
  return choicesOf(asked).filter((_, at) => chosenIn(typed).includes(String(at)));
}

export const answersIn = (questions: readonly Question[], typed: Values): Answer[] =>
  questions.flatMap((asked) => {
    const values = valuesOf(asked, typed[asked.id]).filter((value) => value.trim());
    const note = isConcerning(asked, values) ? typed[noteName(asked)] || undefined : undefined;
    return values.length > 0 ? { questionId: asked.id, values, note } : [];
  });

function Agreement({ asked, label }: { asked: Question; label: string }) {
  const { value, onChange, error } = useField(asked.id);
  const errorId = `${asked.id}-error`;
  return (
    <div className="rounded-lg border border-line px-3 has-checked:border-primary has-checked:bg-success-soft/50">
      <Tick
        label={label}
        checked={value !== ''}
        aria-invalid={Boolean(error)}
        aria-describedby={errorId}
        onChange={({ target }) => onChange(target.checked ? '0' : '')}
      />
      <FieldError id={errorId}>{error}</FieldError>
    </div>
  );
}

function QuestionField({ asked }: { asked: Question }) {
  const { id: name, type, text, required } = asked;
  const typed = useWatch<Values>({ name });
  const label = required ? text : `${text} (optional)`;
  const options = choicesOf(asked).map((choice, at) => ({ value: String(at), label: choice }));
  if (type === 'statement') return <p className="whitespace-pre-line">{text}</p>;
  if (type === 'agreement') return <Agreement asked={asked} label={label} />;
  if (type === 'text') return <NoteField name={name} label={label} maxLength={2000} />;
  if (type === 'date')
    return (
      <TextField
        name={name}
        label={label}
        inputMode="numeric"
        maxLength={20}
        hint="Day, month and year, such as 27/03/2024."
      />
    );
  return (
    <div className="space-y-3">
      {type === 'any-of' ? (
        <TicksField name={name} label={label} options={options} />
      ) : (
        <ChoiceField inline={type === 'yes-no'} name={name} label={label} options={options} />
      )}
      {isConcerning(asked, valuesOf(asked, typed)) && (
        <NoteField name={noteName(asked)} label="Tell us more" maxLength={2000} optional />
      )}
    </div>
  );
}

export const QuestionFields = ({ info, questions }: { info: string; questions: readonly Question[] }) => (
  <div className="space-y-6">
    {info && <p className="whitespace-pre-line">{info}</p>}
    {questions.map((asked) => (
      <QuestionField key={asked.id} asked={asked} />
    ))}
  </div>
);
