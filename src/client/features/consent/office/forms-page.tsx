import { createDefaultForms, listForms } from '#domain/consent/contracts';
import { FORM_KINDS, KIND_NAMES } from '#domain/consent/wording';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { countOf } from '#domain/kernel/text';
import { AddLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useOwner } from '../../../app/use-owner';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { SelectFilter } from '../../../ui/list-controls';
import { tellFailure, useBrowsing } from '../../../ui/record-list';
import { announce } from '../../../ui/toasts';
import { useUrlState } from '../../../ui/url-state';
import { FormList } from './form-list';

const KINDS = [{ value: '', label: 'All kinds' }, ...FORM_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))];

const onSuccess = ({ added }: { added: unknown[] }) =>
  announce({
    tone: 'success',
    title: added.length > 0 ? `Added ${countOf(added.length, 'form')}` : 'The default set was added before',
  });

export default function FormsPage() {
  const { organizationId, isPlatform } = useOwner('consent.design');
  const asked = useUrlState().get('kind');
  const kind = FORM_KINDS.find((one) => one === asked);
  const addDefaults = useApiAction(createDefaultForms);
  const defaultsFor = { organizationId: isPlatform ? PLATFORM_ID : organizationId };
  const actions = (
    <>
      <Button
        disabled={addDefaults.isPending}
        onClick={() => addDefaults.mutate(defaultsFor, { onSuccess, onError: tellFailure })}
      >
        Add the default set
      </Button>
      <AddLink screen="consent-form-add">New form</AddLink>
    </>
  );
  return (
    <Page
      subtitle="What patients answer and sign. An organisation’s own forms are offered before the platform’s."
      actions={actions}
    >
      <FormList
        builder="consent-form"
        label="Forms"
        query={useApi(listForms, { organizationId, kind, ...useBrowsing() }, { keep: true })}
        advice="Add the default set, then change it to suit."
        filters={<SelectFilter name="kind" label="Kind" value={kind ?? ''} options={KINDS} />}
      />
    </Page>
  );
}
