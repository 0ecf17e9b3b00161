import { Copy } from 'lucide-react';
import { useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router';
import { v4 as newId } from 'uuid';
import { createForm, getForm, listEditions, type ShownForm, updateForm } from '#domain/consent/contracts';
import { KIND_NAMES, type Wording } from '#domain/consent/wording';
import { formatInstant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { usePathTo, useWorkspace } from '../../../app/context';
import { AddLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useOwner } from '../../../app/use-owner';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Dialog, DialogBody } from '../../../ui/dialog';
import { EditDialog } from '../../../ui/edit-form';
import type { Values } from '../../../ui/fields';
import { Pagination } from '../../../ui/list-controls';
import { Badge, Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { tellFailure } from '../../../ui/record-list';
import { Section } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { blankAnswers, QuestionFields } from '../question-fields';
import { useMayEdit } from './form-list';
import { FormFields, formInput, formValues } from './form-parts';
import { QuestionList } from './question-list';

function Preview({ wording, onClose }: { wording: Wording; onClose: () => void }) {
  const form = useForm<Values>({ defaultValues: blankAnswers(wording.questions) });
  return (
    <Dialog
      wide
      title={wording.name}
      subtitle={`Version ${wording.edition}, as a patient sees it. Nothing here is saved`}
      onClose={onClose}
    >
      <DialogBody readOnly>
        <FormProvider {...form}>
          <QuestionFields {...wording} />
        </FormProvider>
      </DialogBody>
    </Dialog>
  );
}

function Editions({ id, onView }: { id: string; onView: (wording: Wording) => void }) {
  const timeZone = useWorkspace().clinic?.timeZone ?? 'Australia/Sydney';
  const query = useApi(listEditions, { id, page: useUrlState().page }, { keep: true });
  return (
    <Section title="Versions" note="Each change of wording makes one. A signed form keeps the version that was signed.">
      <OnlineResult query={query}>
        {({ items, total }) => (
          <>
            <ul className="card divide-y divide-line px-4">
              {items.map(({ wording, authorName, createdAt }) => (
                <li key={wording.edition} className="flex items-center justify-between gap-3 py-1">
                  <p>
                    <span className="font-semibold">Version {wording.edition}</span>{' '}
                    <span className="text-muted">
                      {authorName}, {formatInstant(createdAt, timeZone)}
                    </span>
                  </p>
                  <Button look="quiet" aria-label={`View version ${wording.edition}`} onClick={() => onView(wording)}>
                    View
                  </Button>
                </li>
              ))}
            </ul>
            <Pagination total={total} />
          </>
        )}
      </OnlineResult>
    </Section>
  );
}

function CopyOffer({ form }: { form: ShownForm }) {
  const { organizationId } = useOwner('consent.design');
  const [id] = useState(() => newId());
  const copy = useApiAction(createForm);
  const navigate = useNavigate();
  const to = usePathTo()('consent-form', { consentId: id });
  const input = { id, organizationId, copyOfId: form.id, name: form.name };
  const action = (
    <Button icon={Copy} onClick={() => void copy.mutateAsync(input).then(() => navigate(to), tellFailure)}>
      Make our own copy
    </Button>
  );
  return (
    <Notice actions={action}>This is the platform’s form. A copy is yours to change, and is offered before it.</Notice>
  );
}

function Builder({ form }: { form: ShownForm }) {
  const { id, kind, treatmentTypeName, validDays } = form;
  const editable = useMayEdit()(form);
  const update = useApiAction(updateForm);
  const [editing, setEditing] = useState(false);
  const [previewed, setPreviewed] = useState<Wording>();
  const lasts = validDays === 1 ? 'for the day' : countOf(validDays, 'day');
  const actions = (
    <>
      <Button onClick={() => setPreviewed(form)}>Preview</Button>
      {editable && <Button onClick={() => setEditing(true)}>Edit details</Button>}
    </>
  );
  return (
    <div className="space-y-6">
      {!editable && <CopyOffer form={form} />}
      <Section
        title={form.name}
        note={`${KIND_NAMES[kind]} for ${treatmentTypeName ?? 'every treatment'}. A signature lasts ${lasts}.`}
        actions={actions}
      >
        {!form.active && <Badge tone="warning">Archived</Badge>}
        {form.info && <p className="card p-4 whitespace-pre-line">{form.info}</p>}
        <QuestionList form={form} editable={editable} />
        {editable && (
          <AddLink screen="consent-question-add" values={{ consentId: id }}>
            Add a question
          </AddLink>
        )}
      </Section>
      <Editions id={id} onView={setPreviewed} />
      {previewed && <Preview wording={previewed} onClose={() => setPreviewed(undefined)} />}
      {editing && (
        <EditDialog
          title="Edit details"
          stored={formValues(form)}
          version={form.version}
          submitLabel="Save details"
          save={(values, version) => update.mutateAsync({ ...formInput(values), id, version })}
          onClose={() => setEditing(false)}
        >
          <FormFields />
        </EditDialog>
      )}
    </div>
  );
}

export default function BuilderPage() {
  const query = useApi(getForm, { id: useParams().consentId ?? '' });
  return (
    <Page>
      <OnlineResult holdsForm query={query}>
        {(form) => <Builder key={form.id} form={form} />}
      </OnlineResult>
    </Page>
  );
}
