import { randomUUID } from 'node:crypto';
import { TYPES } from '#server/demo/formulary';
import { pdfText } from '../../support/pdf-text';
import { ok } from './drugbook';

export const FORMS = '/api/v1/consent-forms';

export const newProduct = (more = {}) => ({
  id: randomUUID(),
  name: `Product ${randomUUID()}`,
  ingredient: 'Poly-L-lactic acid',
  form: 'Powder',
  strength: '150 mg',
  schedule: 'S4',
  unit: 'mL',
  ...more,
});

/** A consent with a required agreement and a screening question. */
export const addForm = (caller, more = {}) =>
  ok(
    caller.post(FORMS, {
      name: 'Lip consent',
      questions: [
        { type: 'agreement', text: 'I accept the risk of bruising.' },
        { type: 'yes-no', text: 'Do you get cold sores?', warnOn: ['Yes'] },
      ],
      ...more,
    }),
  );

/** What a patient sends who agrees to everything and answers No, but for the questions whose wording `yesTo` matches. */
export const signing = (form, patientId: string, { yesTo = /^$/, ...more } = {}) => ({
  patientId,
  formId: form.id,
  wording: form,
  treatmentTypeId: TYPES.filler.id,
  practitionerName: 'Priya Castellan',
  cost: '$450',
  answers: form.questions.map(({ id, type, text, options }) => ({
    questionId: id,
    values: { agreement: ['I agree'], 'yes-no': [yesTo.test(text) ? 'Yes' : 'No'] }[type] ?? options.slice(0, 1),
  })),
  signature: { method: 'drawn', strokes: [[10, 10, 200, 120, 400, 30]] },
  ...more,
});

export const signedFormsAt = (clinicId: string) => `/api/v2/clinics/${clinicId}/signed-forms`;

export const namesIn = async (call) => (await ok(call)).items.map(({ name }) => name);

export const pdfFrom = async (call) => pdfText((await call).response.rawPayload);
