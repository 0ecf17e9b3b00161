import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { signForm } from '#domain/consent/commands';
import { formsFor } from '#domain/consent/in-force';
import { consentForms, signedForms } from '#domain/consent/records';
import { DAY, MINUTE, shift } from '#domain/kernel/dates';
import { addPatient } from '#domain/patients/public';
import { TYPES } from '#server/demo/formulary';
import { CLINICS } from '#server/demo/network';
import * as tables from '#server/features/consent/tables';
import { ok, refusal } from '../api/support/drugbook';
import { addForm, FORMS, pdfFrom, signedFormsAt, signing } from '../api/support/forms';
import { GOOD_LINK, LOSES_REPLIES } from '../support/tablet';
import { ADA, clinicForFile, noteCodes } from './clinic';

const { server, tabletOf } = clinicForFile();
const clinic = CLINICS.surryHills;
const SIGNED = signedFormsAt(clinic.id);

/** A nurse, a patient, and a way to sign forms for her through the API. */
async function visit(details = {}) {
  const nurse = await server.as('nurse');
  const { id: patientId } = await ok(
    nurse.post(`/api/v2/clinics/${clinic.id}/patients`, { ...ADA, id: randomUUID(), ...details }),
  );
  const { items: forms } = await ok(nurse.get(FORMS));
  const named = (name: string) => forms.find((form) => form.name.startsWith(name));
  function sign(form, more = {}) {
    server.advanceClock(1000);
    return nurse.post(SIGNED, { id: randomUUID(), ...signing(form, patientId, more) });
  }
  async function standing(type = TYPES.filler, at = server.services.now()) {
    const { items } = await ok(nurse.get(`/api/v2/patients/${patientId}/signed-forms`, { limit: 200 }));
    const records = { get: () => undefined, find: () => items };
    const { warnings, ...ids } = formsFor(records, {
      patient: { id: patientId, mergedIds: [] },
      treatmentTypeId: type.id,
      clinic,
      at,
    });
    return { ...ids, codes: warnings.map(({ code }) => code) };
  }
  return { nurse, patientId, named, sign, standing };
}

test('a tablet that was offline signs the version it showed, once, though the form has been reworded and archived', async () => {
  const owner = await server.as('orgowner');
  const { id: formId, questions } = await addForm(owner);
  const tablet = await tabletOf('nurse');
  const [shown] = await tablet.rows(consentForms, ['id', formId]);
  await ok(owner.put(`${FORMS}/${formId}/question/${questions[0].id}`, { text: 'I accept every risk.' }));
  await ok(owner.post(`${FORMS}/${formId}/question`, { type: 'agreement', text: 'A new promise.' }));
  await ok(owner.delete(`${FORMS}/${formId}`));

  const patient = await tablet.save(addPatient, {
    ...ADA,
    givenName: 'Zoë',
    familyName: 'D’Arcy-Иванова',
    email: 'zoe@example.test',
  });
  const { id } = await tablet.save(signForm, signing(shown, patient.id, { emailCopy: true }));
  tablet.link = LOSES_REPLIES;
  await tablet.sync().catch(() => undefined);
  tablet.link = GOOD_LINK;
  await tablet.sync();
  await server.runJobs();

  expect(await noteCodes(tablet)).toEqual([[], []]);
  expect(await tablet.rows(signedForms)).toMatchObject([{ id, wording: { edition: 1 } }]);
  const text = await pdfFrom(owner.get(`/api/v2/signed-forms/${id}/pdf`));
  for (const part of [
    'D’ARCY-ИВАНОВА, Zoë',
    'I accept the risk of bruising. I agree',
    'Cost: $450',
    'Practitioner: Priya Castellan',
    'Version 1',
  ])
    expect(text).toContain(part);
  expect(text).not.toMatch(/every risk|new promise/);
  const mailbox = await ok(server.anonymous.get('/api/v2/demo/mailbox', { search: 'zoe@' }));
  expect(mailbox.items).toMatchObject([{ id, attachment: 'signed-form.pdf', url: null }]);
  expect(JSON.stringify(mailbox)).not.toMatch(/Zoë|Lip consent|filler/i);
  expect(await pdfFrom(owner.get(`/api/v2/emails/${id}/attachment`))).toBe(text);
});

test('every missing or impossible answer is named at once, and nothing is stored', async () => {
  const { nurse, sign } = await visit();
  const form = await addForm(nurse, {
    questions: [
      { type: 'agreement', text: 'Agree' },
      { type: 'one-of', text: 'One', options: ['A', 'B'] },
      { type: 'date', text: 'When' },
      { type: 'text', text: 'Why' },
      { type: 'any-of', text: 'Some', options: ['A', 'B'], required: false },
    ],
  });
  const ids = form.questions.map(({ id }) => id);
  const answers = [[], ['C'], ['2024-02-30'], ['  ']].map((values, at) => ({ questionId: ids[at], values }));
  expect(
    await refusal(sign(form, { answers, cost: '', signature: { method: 'drawn', strokes: [[5, 5]] } })),
  ).toMatchObject({
    status: 422,
    fields: [...ids.slice(0, 4).map((id) => `answers.${id}`), 'signature', 'cost'],
  });
  expect((await refusal(sign(await addForm(nurse), { signature: { method: 'typed' } }))).fields).toEqual([
    'signerName',
  ]);
  expect(await server.db.$count(tables.signedForms)).toBe(0);
});

test('consent is to one treatment and lasts, a questionnaire serves any for its day, and photos count as neither', async () => {
  const { named, sign, standing } = await visit();
  await ok(sign(named('Use of your photos')));
  expect((await standing()).codes).toEqual(['no_consent', 'no_questionnaire']);
  const consent = await ok(sign(named('General treatment consent')));
  const questionnaire = await ok(sign(named('Health')));
  const signedAt = server.services.now();
  expect(await standing(TYPES.filler, signedAt)).toEqual({
    consentId: consent.id,
    questionnaireId: questionnaire.id,
    codes: [],
  });
  expect((await standing(TYPES.antiWrinkle, signedAt)).codes).toEqual(['no_consent']);
  const after = async (days: number) => (await standing(TYPES.filler, shift(signedAt, days * DAY))).codes;
  expect([await after(-2), await after(2), await after(363), await after(367)]).toEqual([
    ['no_consent', 'no_questionnaire'],
    ['no_questionnaire'],
    ['no_questionnaire'],
    ['no_consent', 'no_questionnaire'],
  ]);
});

test('the latest questionnaire’s concerning answers are warned of', async () => {
  const { named, sign, standing } = await visit();
  await ok(sign(named('Dermal filler')));
  await ok(sign(named('Health'), { yesTo: /pregnant|distress/ }));
  expect((await standing()).codes).toEqual(['bdd_screening', 'contraindication']);
  await ok(sign(named('Health'), { yesTo: /distress/ }));
  expect((await standing()).codes).toEqual(['bdd_screening']);
});

test('a withdrawal ends consent without reviving an earlier one, and is the only change that the database allows', async () => {
  const { nurse, named, sign, standing } = await visit();
  await ok(sign(named('Dermal filler')));
  const { id } = await ok(sign(named('Dermal filler')));
  server.advanceClock(MINUTE);
  await ok(nurse.post(`${SIGNED}/${id}/withdrawal`, { id: randomUUID(), reason: 'Changed her mind' }));
  expect(await standing()).toMatchObject({ consentId: null });
  expect(await pdfFrom(nurse.get(`/api/v2/signed-forms/${id}/pdf`))).toMatch(/Withdrawn on .*: Changed her mind/);
  await expect(server.db.update(tables.signedForms).set({ cost: '$1' })).rejects.toThrow('signed_forms');
  await expect(server.db.delete(tables.signedForms)).rejects.toThrow('signed_forms');
});

test('a form from paper counts from its own day', async () => {
  const { named, sign, standing } = await visit();
  const onPaper = (signedOn: string) => sign(named('Dermal filler'), { signature: { method: 'paper' }, signedOn });
  expect((await refusal(onPaper('2099-01-01'))).fields).toEqual(['signedOn']);
  const { id } = await ok(onPaper('2024-05-06'));
  // Sydney's 6th of May starts at 14:00 UTC.
  expect(await standing(TYPES.filler, '2024-05-05T14:00:00.000Z')).toMatchObject({ consentId: id });
  expect(await standing(TYPES.filler, '2024-05-05T13:59:00.000Z')).toMatchObject({ consentId: null });
});

test('a minor’s own signature, and wording that was never published, are kept and flagged', async () => {
  const { named, sign } = await visit({ dateOfBirth: `${new Date().getFullYear() - 16}-01-01` });
  const form = named('Dermal filler');
  const codes = async (call) => (await ok(call)).notes.map(({ code }) => code);
  const guardian = { signer: 'guardian', signerName: 'May Wren' };
  expect(await codes(sign(form))).toEqual(['minor_signed']);
  expect(await codes(sign(form, guardian))).toEqual([]);
  expect(await codes(sign({ ...form, info: 'There are no risks.' }, guardian))).toEqual(['wording_differs']);
});
