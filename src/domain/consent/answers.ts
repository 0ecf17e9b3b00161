import { dayOf } from '../kernel/dates';
import type { FieldErrors } from '../kernel/refusal';
import { type Answer, choicesOf, type Question } from './wording';

const anyDay = dayOf('', 1900);

const answerTo = (answers: readonly Answer[], { id }: Question) => answers.find(({ questionId }) => questionId === id);

export const valuesFor = (answers: readonly Answer[], asked: Question) =>
  answerTo(answers, asked)?.values.filter(Boolean) ?? [];

export const noteFor = (answers: readonly Answer[], asked: Question) => answerTo(answers, asked)?.note ?? '';

function faultOf(asked: Question, values: string[]): string | undefined {
  const { type, required } = asked;
  if (type === 'statement') return values.length > 0 ? 'This takes no answer.' : undefined;
  if (values.length === 0) {
    if (!required) return undefined;
    return type === 'agreement' ? 'A tick is needed. Ask your clinician if you are unsure.' : 'An answer is needed.';
  }
  if (values.length > 1 && type !== 'any-of') return 'Give one answer.';
  if (type === 'text') return undefined;
  if (type === 'date') return anyDay.safeParse(values[0]).success ? undefined : 'Enter a real date.';
  return values.every((value) => choicesOf(asked).includes(value)) ? undefined : 'Choose from the answers shown.';
}

/** Every fault at once, each under `answers.` and its question's id. */
export function faultsIn(questions: readonly Question[], answers: readonly Answer[]): FieldErrors {
  const faults: FieldErrors = {};
  for (const asked of questions) {
    const fault = faultOf(asked, valuesFor(answers, asked));
    if (fault) faults[`answers.${asked.id}`] = fault;
  }
  const unanswered = new Set(questions.map(({ id }) => id));
  if (!answers.every(({ questionId }) => unanswered.delete(questionId)))
    faults.answers = 'Answer only this form’s questions, and each once.';
  return faults;
}

export const isConcerning = (asked: Question, values: readonly string[]) =>
  values.some((value) => asked.warnOn.includes(value));

/** The questions whose answers the clinician must discuss before treating. */
export const concernsIn = ({ wording, answers }: { wording: { questions: Question[] }; answers: Answer[] }) =>
  wording.questions.filter((asked) => isConcerning(asked, valuesFor(answers, asked)));
