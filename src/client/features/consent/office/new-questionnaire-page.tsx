import { NewForm } from './new-form';

export default function NewQuestionnairePage() {
  return <NewForm only="questionnaire" list="questionnaires" builder="questionnaire" />;
}
