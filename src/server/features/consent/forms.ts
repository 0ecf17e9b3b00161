import { randomUUID } from 'node:crypto';
import { desc, eq } from 'drizzle-orm';
import type * as z from 'zod';
import { withLegacyId } from '#domain/api/editing';
import { asList, offsetOf, pageOf } from '#domain/api/lists';
import { builtQuestion, DEFAULT_VALID_DAYS, inOrder } from '#domain/consent/building';
import * as contracts from '#domain/consent/contracts';
import { defaultForms } from '#domain/consent/default-forms';
import { formsOffered } from '#domain/consent/in-force';
import type { Form } from '#domain/consent/records';
import type { FormKind } from '#domain/consent/wording';
import { deriveId, PLATFORM_ID } from '#domain/kernel/ids';
import { idInUse, notFound } from '#domain/kernel/refusal';
import { loadList, treatmentTypes } from '#server/features/formulary/public';
import type { Db } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { rowById } from '#server/platform/database/rows';
import { given } from '#server/platform/sync/save-edit';
import { browse, ownerFor, toChange, toRead } from '#server/platform/tenancy/owners';
import { type Content, saveForm } from './save-form';
import { consentForms, formEditions } from './tables';

type Changes = z.output<typeof contracts.formChanges>;
type Stored = Form & { version: number };

async function presenter(tx: Db, organisationId: string) {
  const types = await loadList(tx, treatmentTypes, organisationId);
  return (form: Stored): contracts.ShownForm => ({
    ...withLegacyId(form),
    treatmentTypeName: types.find(({ id }) => id === form.treatmentTypeId)?.name ?? null,
    questions: form.questions.map((one, at) => ({ ...withLegacyId(one), consentId: form.id, order: at + 1 })),
  });
}

const shown = async (tx: Db, form: Stored) => (await presenter(tx, form.organisationId))(form);

async function findForm(call: Call, id: string, check: typeof toRead, kind?: FormKind) {
  const found = await rowById(call.tx, consentForms, id);
  return check(call, !kind || found?.kind === kind ? found : undefined, 'form', 'consent.design');
}

const readForm = async (call: Call, id: string, kind?: FormKind) =>
  shown(call.tx, await findForm(call, id, toRead, kind));

/** A question with no id gets one from its place, so that the same call gives the same form. */
function withChanges(formId: string, base: Content, { questions, ...changes }: Changes): Content {
  const built = questions?.map(({ id, ...draft }, at) =>
    builtQuestion({ ...draft, id: id ?? deriveId(formId, String(at), draft.text) }, `questions.${at}.`),
  );
  return { ...base, ...given(changes), questions: built ?? base.questions };
}

async function create(input: z.output<typeof contracts.createForm.input>, call: Call) {
  const { id = randomUUID(), organizationId, copyOfId, kind: asked, ...fields } = input;
  const organisationId = await ownerFor(call, organizationId, 'consent.design');
  const original = copyOfId ? await findForm(call, copyOfId, toRead) : undefined;
  const kind = asked ?? original?.kind ?? 'consent';
  const { info = '', treatmentTypeId = null, validDays = DEFAULT_VALID_DAYS[kind], questions = [] } = original ?? {};
  const base = { kind, name: fields.name, info, treatmentTypeId, validDays, questions, active: true };
  return shown(call.tx, await saveForm(call, { id, organisationId, seen: 'new' }, () => withChanges(id, base, fields)));
}

async function edit(
  call: Call,
  { id, version, kind }: { id: string; version?: number; kind?: FormKind },
  change: (before: Form) => Content,
) {
  const found = await findForm(call, id, toChange, kind);
  const target = { id, organisationId: found.organisationId, seen: version };
  return shown(call.tx, await saveForm(call, target, (before) => change(before ?? found)));
}

const updater =
  (kind?: FormKind) =>
  ({ id, version, ...changes }: Changes & { id: string; version?: number }, call: Call) =>
    edit(call, { id, version, kind }, (before) => withChanges(id, before, changes));

const reordering = (questionIds: string[]) => (form: Form) => ({
  ...form,
  questions: inOrder(form.questions, questionIds),
});

function questionIn<Question extends { id: string }>({ questions }: { questions: Question[] }, id: string): Question {
  const found = questions.find((one) => one.id === id);
  if (!found) throw notFound('question');
  return found;
}

async function list({ organizationId, ...input }: z.output<typeof contracts.formSearch>, call: Call) {
  const { kind, treatmentTypeId, sort, dir } = input;
  const organisationId = await ownerFor(call, organizationId, 'consent.design');
  const forms = (await loadList(call.tx, consentForms, organisationId))
    .filter((form) => form.kind === (kind ?? form.kind))
    .filter((form) => !treatmentTypeId || (form.treatmentTypeId ?? treatmentTypeId) === treatmentTypeId)
    .toSorted((a, b) => a[sort].localeCompare(b[sort], 'en-AU') * (dir === 'asc' ? 1 : -1));
  return browse(forms.map(await presenter(call.tx, organisationId)), input);
}

export async function addDefaultForms(call: Parameters<typeof saveForm>[0], organisationId: string) {
  const added: Stored[] = [];
  for (const form of defaultForms(organisationId, await loadList(call.tx, treatmentTypes, organisationId))) {
    if (await rowById(call.tx, consentForms, form.id)) continue;
    added.push(await saveForm(call, { id: form.id, organisationId, seen: 'new' }, () => ({ ...form, active: true })));
  }
  return added;
}

export const formHandlers = [
  handle(contracts.listForms, list),
  handle(contracts.getForm, ({ id }, call) => readForm(call, id)),
  handle(contracts.createForm, create),
  handle(contracts.updateForm, updater()),
  handle(contracts.archiveForm, ({ id }, call) => updater()({ id, active: false }, call)),

  handle(contracts.createDefaultForms, async ({ organizationId }, call) => {
    const organisationId = await ownerFor(call, organizationId, 'consent.design');
    return { added: (await addDefaultForms(call, organisationId)).map(await presenter(call.tx, organisationId)) };
  }),

  handle(contracts.listEditions, async ({ id, ...page }, call) => {
    const { edition } = await findForm(call, id, toRead);
    const all = call.tx.select().from(formEditions).where(eq(formEditions.formId, id));
    return asList(
      await all.orderBy(desc(formEditions.edition)).limit(page.limit).offset(offsetOf(page)),
      edition,
      page,
    );
  }),

  handle(contracts.getQuestion, async ({ consentId, id }, call) => questionIn(await readForm(call, consentId), id)),

  handle(contracts.addQuestion, async ({ consentId, id = randomUUID(), ...draft }, call) => {
    const saved = await edit(call, { id: consentId }, (form) => {
      const added = builtQuestion({ ...draft, id });
      const earlier = form.questions.find((one) => one.id === id);
      if (earlier && JSON.stringify(builtQuestion(earlier)) !== JSON.stringify(added)) throw idInUse();
      return earlier ? form : { ...form, questions: [...form.questions, added] };
    });
    return questionIn(saved, id);
  }),

  handle(contracts.updateQuestion, async ({ consentId, id, version, ...changes }, call) => {
    const saved = await edit(call, { id: consentId, version }, (form) => {
      const changed = builtQuestion({ ...questionIn(form, id), ...given(changes) });
      return { ...form, questions: form.questions.map((one) => (one.id === id ? changed : one)) };
    });
    return questionIn(saved, id);
  }),

  handle(contracts.removeQuestion, ({ consentId, id }, call) =>
    edit(call, { id: consentId }, (form) => ({ ...form, questions: form.questions.filter((one) => one.id !== id) })),
  ),

  handle(contracts.reorderQuestions, ({ consentId: id, questionIds, version }, call) =>
    edit(call, { id, version }, reordering(questionIds)),
  ),

  handle(contracts.createCustomConsent, (input, call) => create({ ...input, kind: 'consent' }, call)),
  handle(contracts.getCustomConsent, ({ id }, call) => readForm(call, id, 'consent')),
  handle(contracts.reorderCustomConsent, ({ id, questionIds, version }, call) =>
    edit(call, { id, version, kind: 'consent' }, reordering(questionIds)),
  ),

  handle(contracts.listQuestionnaires, (input, call) =>
    list({ ...input, kind: 'questionnaire', organizationId: PLATFORM_ID }, call),
  ),
  handle(contracts.getQuestionnaire, ({ id }, call) => readForm(call, id, 'questionnaire')),
  handle(contracts.createQuestionnaire, (input, call) => create({ ...input, kind: 'questionnaire' }, call)),
  handle(contracts.updateQuestionnaire, updater('questionnaire')),
  handle(contracts.archiveQuestionnaire, ({ id }, call) => updater('questionnaire')({ id, active: false }, call)),

  handle(contracts.listQuestionnaireTreatments, async (page, { tx }) => {
    const forms = await loadList(tx, consentForms, PLATFORM_ID);
    const types = (await loadList(tx, treatmentTypes, PLATFORM_ID)).filter(({ active }) => active);
    const asked = (typeId: string) => formsOffered(forms, 'questionnaire', typeId).map(withLegacyId);
    return pageOf(
      types.map((type) => ({ ...type, questionnaires: asked(type.id) })),
      page,
    );
  }),
];
