import { ClipboardList, FileSignature } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Screen, type Section } from '../../app/screen';

export { readHandover } from './handover';

export const TreatmentForms = lazy(() => import('./treatment-forms'));
export const SignedForms = lazy(() => import('./signed-forms'));
export const PatientMode = lazy(() => import('./patient-mode'));

const office = (name: string, title: string, load: NonNullable<Screen['load']>, parent?: string) =>
  defineScreen({ name, title, capability: 'consent.design', offline: false, load, parent });

const builder = () => import('./office/builder-page');
const question = () => import('./office/question-page');

const forms = office('consent-forms', 'Consent forms', () => import('./office/forms-page'));
const create = office('consent-form-add', 'New form', () => import('./office/new-form-page'), forms.name);
const form = office('consent-form', 'Form', builder, forms.name);

const label = 'Clinical set-up';

export const consentSection: Section = {
  routes: {
    'consent-forms': forms,
    'consent-forms/create': create,
    'consent-forms/:consentId/details': form,
    'consent-forms/:consentId/question/create': office('consent-question-add', 'New question', question, form.name),
    'consent-forms/:consentId/question/:questionId/update': office(
      'consent-question',
      'Edit question',
      question,
      form.name,
    ),
    'settings/consent-forms': forms,
    'settings/custom-consent/create': create,
  },
  menu: [{ label, items: [{ screen: forms, label: 'Consent forms', icon: FileSignature }] }],
};

const questionnaires = office('questionnaires', 'Questionnaires', () => import('./office/questionnaires-page'));

export const platformConsent: Section = {
  routes: {
    questionnaire: questionnaires,
    'questionnaire/create': office(
      'questionnaire-add',
      'New questionnaire',
      () => import('./office/new-questionnaire-page'),
      questionnaires.name,
    ),
    'questionnaire/:consentId': office('questionnaire', 'Questionnaire', builder, questionnaires.name),
  },
  menu: [{ label, items: [{ screen: questionnaires, label: 'Questionnaires', icon: ClipboardList }] }],
};
