import { PAGE_LIMIT } from '#domain/api/lists';
import { listQuestionnaires, listQuestionnaireTreatments } from '#domain/consent/contracts';
import { AddLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { OnlineResult } from '../../../ui/online-result';
import { useBrowsing } from '../../../ui/record-list';
import { Section } from '../../../ui/states';
import { FormList } from './form-list';

export default function QuestionnairesPage() {
  const treatments = useApi(listQuestionnaireTreatments, { limit: PAGE_LIMIT });
  return (
    <Page
      subtitle="What patients of every organisation are asked before treatment."
      actions={<AddLink screen="questionnaire-add">New questionnaire</AddLink>}
    >
      <FormList
        builder="questionnaire"
        label="Questionnaires"
        query={useApi(listQuestionnaires, useBrowsing(), { keep: true })}
        advice="Write one, or add the default set under Consent forms."
      />
      <Section title="By treatment" note="The questionnaire that is offered first, unless an organisation has its own.">
        <OnlineResult query={treatments}>
          {({ items }) => (
            <dl className="card divide-y divide-line px-4 normal-nums! empty:hidden">
              {items.map(({ id, name, questionnaires }) => (
                <div key={id} className="grid gap-x-4 py-3 sm:grid-cols-2">
                  <dt className="font-semibold">{name}</dt>
                  <dd>{questionnaires[0]?.name ?? 'None'}</dd>
                </div>
              ))}
            </dl>
          )}
        </OnlineResult>
      </Section>
    </Page>
  );
}
