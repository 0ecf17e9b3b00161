import { useState } from 'react';
import { useParams } from 'react-router';
import { v4 as newId } from 'uuid';
import { getTemplate, listProducts, saveTemplate } from '#domain/aftercare/contracts';
import { PAGE_LIMIT } from '#domain/api/lists';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { usePathTo } from '../../../app/context';
import { EditorForm, EditorPage } from '../../../app/editor-page';
import { useApi, useApiAction } from '../../../data/use-api';
import { chosenIn, NoteField, TextField, TicksField, type Values } from '../../../ui/fields';
import { Notice } from '../../../ui/notice';
import { PreviewOfForm } from './preview-button';
import { useWordingOwner } from './use-wording-owner';

const inputOf = ({ name = '', care = '', warningSigns = '', productIds }: Values) => ({
  name,
  care,
  warningSigns,
  productIds: chosenIn(productIds),
});

export default function TemplatePage() {
  const { templateId } = useParams();
  const own = useWordingOwner();
  const query = useApi(getTemplate, { id: templateId ?? '' }, { enabled: templateId !== undefined });
  const [copyId] = useState(() => newId());
  const copying = query.data?.organisationId === PLATFORM_ID && own !== PLATFORM_ID;
  const organizationId = copying ? own : (query.data?.organisationId ?? own);
  const products = useApi(listProducts, { organizationId, limit: PAGE_LIMIT }).data?.items ?? [];
  const options = products.map(({ id, name, templateName }) => ({
    value: id,
    label: name,
    detail: `Now uses ${templateName ?? 'the general advice'}`,
  }));
  const save = useApiAction(saveTemplate);
  const back = usePathTo()('aftercare');
  return (
    <EditorPage id={templateId} query={query}>
      {(template, id) => (
        <EditorForm
          back={back}
          stored={{
            name: template?.name ?? '',
            productIds: template?.productIds.join() ?? '',
            care: template?.care ?? '',
            warningSigns: template?.warningSigns ?? '',
          }}
          version={template?.version}
          submitLabel="Save template"
          save={(values, version) =>
            save.mutateAsync({ ...inputOf(values), organizationId, ...(copying ? { id: copyId } : { id, version }) })
          }
          actions={
            <PreviewOfForm inputOf={(values) => ({ ...inputOf(values), organizationId, template: inputOf(values) })} />
          }
        >
          {copying && (
            <Notice>
              Saving makes your organisation’s own template, which replaces the platform’s for these products.
            </Notice>
          )}
          <TextField name="name" label="Name" />
          <TicksField name="productIds" label="Products" options={options} />
          <NoteField name="care" label="Looking after yourself" rows={6} hint="One point to a line." />
          <NoteField
            name="warningSigns"
            label="Warning signs"
            rows={4}
            optional
            hint="One point to a line. The general warning signs follow these."
          />
        </EditorForm>
      )}
    </EditorPage>
  );
}
