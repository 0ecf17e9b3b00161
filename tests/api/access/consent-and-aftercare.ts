import { randomUUID } from 'node:crypto';
import { TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { ok } from '../support/drugbook';
import { addForm, newProduct, signedFormsAt, signing } from '../support/forms';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listConsentForms              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
createConsentForm             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
createDefaultForms            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getConsentForm                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
updateConsentForm             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
archiveConsentForm            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listFormEditions              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
addQuestion                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getQuestion                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
updateQuestion                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
removeQuestion                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
reorderQuestions              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
createPlatformConsent         ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
getPlatformConsent            ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
reorderPlatformConsent        ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listQuestionnaires            ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
getQuestionnaire              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
archiveQuestionnaire          ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
createQuestionnaire           ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
updateQuestionnaire           ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listQuestionnaireTreatments   ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
signForm                      ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
withdrawSignedForm            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listSignedForms               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getSignedFormPdf              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getEmailAttachment            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listAftercareTemplates        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listPlatformAftercareTemplates ok   ok    403   403   403    403   403   403    403   403   403   403   403   401
listAftercareProducts         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getAftercareTemplate          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
saveAftercareTemplate         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getAftercareSettings          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
saveAftercareSettings         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
previewAftercare              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getAftercare                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getAftercarePdf               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
sendAftercareOnce             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
sendAftercare                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
`;

/** Makes a record once for each clinic, for the calls that leave it usable. */
function once(make) {
  const made = new Map();
  return (place) => made.get(place.clinician) ?? made.set(place.clinician, make(place)).get(place.clinician);
}

const ours = ({ clinic }) => ({ organizationId: clinic.organisationId });
const idOf = (make) => async (place) => ({ id: (await make(place)).id });
const fresh = ({ clinician }) => addForm(clinician);
const form = once(fresh);
const questionnaire = idOf(once(({ clinician }) => addForm(clinician, { kind: 'questionnaire' })));
const questions = [{ type: 'one-of', text: 'Which?', options: ['This', 'That'], warnOn: ['That'] }];

const inQuestion = (make) => async (place) => {
  const { id: consentId, questions: asked } = await make(place);
  return { consentId, id: asked[0].id };
};

async function reordering(place) {
  const { id, questions: asked } = await form(place);
  return { id, consentId: id, questionIds: asked.map((one) => one.id).toReversed() };
}

const toSign = once(async (place) => signing(await fresh(place), place.patientId));
const signed = once(async (place) =>
  ok(place.clinician.post(signedFormsAt(place.clinic.id), { ...(await toSign(place)), id: randomUUID() })),
);

const chart = once(async ({ clinician, clinic }) => {
  const patient = { id: randomUUID(), familyName: 'Mailed', dateOfBirth: '1980-01-01', email: 'mailed@example.test' };
  await ok(clinician.post(`/api/v2/clinics/${clinic.id}/patients`, patient));
  const start = { clinicId: clinic.id, patientId: patient.id, treatmentTypeId: TYPES.filler.id };
  return ok(clinician.post('/api/v2/doctors/appointments/create', start));
});

const emailed = once(async (place) => {
  const { id } = await chart(place);
  const request = await ok(place.clinician.post(`/api/v2/doctors/appointments/${id}/send-aftercare-pdf`));
  await place.server.runJobs();
  return request;
});

const template = once(async ({ clinician }) => {
  const product = await ok(clinician.post('/api/v2/products/create-custom-product', newProduct()));
  const fields = { name: 'Ours', productIds: [product.id], care: 'Rest' };
  return { ...fields, id: (await ok(clinician.put(`/api/v2/aftercare/templates/${randomUUID()}`, fields))).id };
});

export const inputs = {
  listConsentForms: ours,
  createConsentForm: (place) => ({ ...ours(place), questions }),
  createDefaultForms: ours,
  getConsentForm: idOf(form),
  updateConsentForm: idOf(once(fresh)),
  archiveConsentForm: idOf(once(fresh)),
  listFormEditions: idOf(form),
  addQuestion: async (place) => ({ ...questions[0], consentId: (await fresh(place)).id }),
  getQuestion: inQuestion(form),
  updateQuestion: inQuestion(form),
  removeQuestion: inQuestion(once(fresh)),
  reorderQuestions: reordering,
  getPlatformConsent: idOf(form),
  reorderPlatformConsent: reordering,
  getQuestionnaire: questionnaire,
  archiveQuestionnaire: questionnaire,
  updateQuestionnaire: questionnaire,
  signForm: toSign,
  withdrawSignedForm: async (place) => ({ signedFormId: (await signed(place)).id }),
  listSignedForms: ({ patientId }) => ({ patientId }),
  getSignedFormPdf: idOf(signed),
  getEmailAttachment: idOf(emailed),
  listAftercareTemplates: ours,
  listAftercareProducts: ours,
  getAftercareTemplate: template,
  saveAftercareTemplate: async (place) => ({ ...(await template(place)), ...ours(place) }),
  getAftercareSettings: ours,
  saveAftercareSettings: ours,
  previewAftercare: (place) => ({ ...ours(place), productIds: [MEDICINES.lipFiller.id] }),
  getAftercare: idOf(chart),
  getAftercarePdf: idOf(chart),
  sendAftercareOnce: idOf(chart),
  sendAftercare: idOf(chart),
};
