import { distinct } from '../kernel/grouping';
import { invalidField } from '../kernel/refusal';
import { choicesOf, type FormKind, type Question } from './wording';

export const DEFAULT_VALID_DAYS: Record<FormKind, number> = { questionnaire: 1, consent: 365, photo: 730 };

export const hasOptions = (type: string) => type === 'one-of' || type === 'any-of';

export type QuestionDraft = Pick<Question, 'id' | 'type' | 'text'> & Partial<Question>;

/** Fills in a question's defaults, drops what its type has no use for, and refuses one that could not be answered. */
export function builtQuestion(draft: QuestionDraft, path = ''): Question {
  const { id, type, text, required = true, topic = 'contraindication' } = draft;
  const options = hasOptions(type) ? (draft.options ?? []) : [];
  if (hasOptions(type) && options.length < 2) throw invalidField(`${path}options`, 'Give at least two choices.');
  if (distinct(options).length < options.length) throw invalidField(`${path}options`, 'Two choices are the same.');
  const warnOn = hasOptions(type) || type === 'yes-no' ? distinct(draft.warnOn ?? []) : [];
  if (!warnOn.every((one) => choicesOf({ type, options }).includes(one)))
    throw invalidField(`${path}warnOn`, 'Warn only of answers that this question offers.');
  return { id, type, text, required: required && type !== 'statement', options, warnOn, topic };
}

export function inOrder(questions: readonly Question[], questionIds: readonly string[]): Question[] {
  const ordered = distinct(questionIds).flatMap((id) => questions.filter((one) => one.id === id));
  if (ordered.length !== questions.length || questionIds.length !== questions.length)
    throw invalidField('questionIds', 'List each of the form’s questions once. Someone may have changed them.');
  return ordered;
}
