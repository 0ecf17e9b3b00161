import { NewForm } from './new-form';

export default function NewFormPage() {
  return <NewForm list="consent-forms" builder="consent-form" />;
}
