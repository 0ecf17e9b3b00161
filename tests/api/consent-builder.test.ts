import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { TYPES } from '#server/demo/formulary';
import { serverForFile } from '../support/server';
import { ok, refusal } from './support/drugbook';
import { addForm, FORMS, namesIn } from './support/forms';

const server = serverForFile();
const QUESTIONNAIRE = '/api/v1/admins/questionnaire';
const CUSTOM = '/api/v1/admins/custom-consent';

const textsOf = ({ questions }) => questions.map(({ text }) => text);

test('an organisation is given the default set once, and its list is oldest first, 25 to a page', async () => {
  const outsider = await server.as('outsider');
  const { added } = await ok(outsider.post(`${FORMS}/create-default`));
  expect(added.map(({ kind, treatmentTypeName }) => `${kind} ${treatmentTypeName}`)).toEqual([
    'questionnaire null',
    'consent Anti-wrinkle',
    'consent Dermal filler',
    'consent null',
    'photo null',
  ]);
  const topics = added[0].questions.filter(({ warnOn }) => warnOn.length > 0).map(({ topic }) => topic);
  expect(new Set(topics)).toEqual(new Set(['bdd', 'contraindication']));
  await ok(outsider.delete(`${FORMS}/${added[4].id}`));
  expect(await ok(outsider.post(`${FORMS}/create-default`))).toEqual({ added: [] });

  const list = await ok(outsider.get(FORMS));
  expect(list).toMatchObject({ total: 9, page: 1, limit: 25 });
  expect(list.items.slice(5).map(({ organisationId }) => organisationId)).toEqual(
    Array(4).fill(added[0].organisationId),
  );
  expect(await namesIn(outsider.get(FORMS, { archived: 'true' }))).toEqual([added[4].name]);
});

test('each change of wording is a new edition, and a repeat or an archiving is not', async () => {
  const nurse = await server.as('nurse');
  const form = await addForm(nurse);
  const path = `${FORMS}/${form.id}`;
  const asked = { id: randomUUID(), type: 'one-of', text: 'Which side?', options: ['Left', 'Right'] };
  for (const _ of [1, 2])
    expect(await ok(nurse.post(`${path}/question`, asked))).toMatchObject({
      consentId: form.id,
      order: 3,
      required: true,
    });
  expect(await refusal(nurse.post(`${path}/question`, { ...asked, text: 'Other' }))).toMatchObject({ status: 409 });
  await ok(nurse.put(`${path}/question/${asked.id}`, { warnOn: ['Left'] }));
  const [first, second] = form.questions.map(({ id }) => id);
  await ok(nurse.post(`${FORMS}/question/re-order`, { consentId: form.id, questionIds: [asked.id, second, first] }));
  expect(await ok(nurse.get(`${path}/question/${asked.id}`))).toMatchObject({ ...asked, order: 1, warnOn: ['Left'] });
  await ok(nurse.delete(`${path}/question/${second}`));
  await ok(nurse.delete(path));
  await ok(nurse.put(`${FORMS}/update/${form.id}`, { active: true }));

  expect(textsOf(await ok(nurse.get(path)))).toEqual(['Which side?', 'I accept the risk of bruising.']);
  const editions = await ok(nurse.get(`/api/v2/consent-forms/${form.id}/editions`));
  expect(editions.items.map(({ wording }) => wording.edition)).toEqual([5, 4, 3, 2, 1]);
  expect(editions.items[4].authorName).toBe('Priya Castellan');
  expect(textsOf(editions.items[4].wording)).toEqual(textsOf(form));
});

test('a question that could not be answered, or an order that loses one, is refused', async () => {
  const nurse = await server.as('nurse');
  const { id, questions } = await addForm(nurse);
  const blamed = async (question) =>
    (await refusal(nurse.post(`${FORMS}/${id}/question`, { text: 'Which?', ...question }))).fields;
  expect(await blamed({ type: 'any-of', options: ['Only'] })).toEqual(['options']);
  expect(await blamed({ type: 'one-of', options: ['Same', 'Same'] })).toEqual(['options']);
  expect(await blamed({ type: 'yes-no', warnOn: ['Maybe'] })).toEqual(['warnOn']);
  for (const questionIds of [[questions[0].id], [questions[0].id, questions[0].id], [questions[0].id, randomUUID()]])
    expect((await refusal(nurse.post(`${FORMS}/question/re-order`, { consentId: id, questionIds }))).fields).toEqual([
      'questionIds',
    ]);
  expect(await ok(nurse.get(`${FORMS}/${id}`))).toMatchObject({ edition: 1 });
});

test('of two people who edit one form, the second is told and changes nothing', async () => {
  const [first, second] = [await server.as('nurse'), await server.as('orgowner')];
  const { id, version } = await addForm(first);
  const answers = await Promise.all(
    [first, second].map((who) => who.put(`${FORMS}/${id}`, { version, info: who.user.firstName })),
  );
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  expect(await ok(first.get(`${FORMS}/${id}`))).toEqual(answers.find(({ status }) => status === 200)?.data);
});

test('the platform’s consent is read and copied by an organisation, and changed only by the platform', async () => {
  const [admin, nurse] = [await server.as('admin'), await server.as('nurse')];
  const questions = ['One', 'Two'].map((text) => ({ type: 'agreement', text }));
  const form = await ok(admin.post(`${CUSTOM}/create`, { name: 'Threads', questions }));
  await ok(admin.post(`${CUSTOM}/${form.id}`, { questionIds: form.questions.map(({ id }) => id).toReversed() }));
  expect(textsOf(await ok(admin.get(`${CUSTOM}/${form.id}`)))).toEqual(['Two', 'One']);
  expect(await refusal(nurse.put(`${FORMS}/${form.id}`, { name: 'Ours' }))).toMatchObject({ status: 403 });
  const copy = await ok(nurse.post(`${FORMS}/create`, { name: 'Our threads', copyOfId: form.id }));
  expect([textsOf(copy), copy.edition, copy.organisationId]).toEqual([
    ['Two', 'One'],
    1,
    nurse.user.organizations[0].id,
  ]);
  expect(await refusal(admin.get(`${QUESTIONNAIRE}/${form.id}`))).toMatchObject({ status: 404 });
});

test('a questionnaire for one treatment type is asked before the general one, until it is archived', async () => {
  const admin = await server.as('superadmin');
  const general = 'Health and wellbeing questionnaire';
  const askedFirst = async (type) =>
    (await ok(admin.get(`${QUESTIONNAIRE}/treatments`))).items.find(({ id }) => id === type.id).questionnaires[0].name;
  const { id } = await ok(
    admin.post(`${QUESTIONNAIRE}/create`, { name: 'Before filler', treatmentTypeId: TYPES.filler.id }),
  );
  expect(await askedFirst(TYPES.filler)).toBe(general);
  await ok(
    admin.post(`${QUESTIONNAIRE}/update/${id}`, { questions: [{ type: 'yes-no', text: 'Dental work this month?' }] }),
  );
  expect([await askedFirst(TYPES.filler), await askedFirst(TYPES.booster)]).toEqual(['Before filler', general]);
  expect(await namesIn(admin.get(`${QUESTIONNAIRE}/list`))).toEqual([general, 'Before filler']);
  await ok(admin.delete(`${QUESTIONNAIRE}/${id}`));
  expect(await ok(admin.get(`${QUESTIONNAIRE}/${id}`))).toMatchObject({ active: false, validDays: 1 });
  expect(await askedFirst(TYPES.filler)).toBe(general);
});
