import * as contracts from '#domain/aftercare/contracts';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { AddLink, EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { EditCard } from '../../../ui/edit-form';
import { NoteField, TextField } from '../../../ui/fields';
import { Tabs } from '../../../ui/list-controls';
import { Badge, Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { ArchiveButton, RecordList, useBrowsing } from '../../../ui/record-list';
import { useUrlState } from '../../../ui/url-state';
import { PreviewButton, PreviewOfForm } from './preview-button';
import { useWordingOwner } from './use-wording-owner';

function Templates({ organizationId }: { organizationId: string }) {
  const save = useApiAction(contracts.saveTemplate);
  const isOwn = (template: contracts.ShownTemplate) => template.organisationId === organizationId;
  return (
    <RecordList
      label="Templates"
      query={useApi(contracts.listTemplates, { organizationId, ...useBrowsing() }, { keep: true })}
      advice="Until a product has a template, its sheets give only the general advice."
      columns={{
        Template: (template) => (
          <>
            {template.name} {!isOwn(template) && <Badge>Platform</Badge>}
          </>
        ),
        Products: ({ products }) => products.map(({ name }) => name).join(', '),
      }}
      actions={(template) => {
        const { id, name, productIds } = template;
        return (
          <>
            <PreviewButton
              look="quiet"
              aria-label={`Preview ${name}`}
              inputOf={() => ({ organizationId, productIds, template })}
            />
            <EditLink
              screen="aftercare-template"
              values={{ templateId: id }}
              name={name}
              verb={isOwn(template) ? 'Edit' : 'Customise'}
            />
            {isOwn(template) && (
              <ArchiveButton record={template} setActive={(active) => save.mutateAsync({ ...template, active })} />
            )}
          </>
        );
      }}
    />
  );
}

function Settings({ settings }: { settings: contracts.ShownSettings }) {
  const { organizationId, version, inherited, afterHours, care, warningSigns, closing } = settings;
  const save = useApiAction(contracts.saveSettings);
  const hint = 'One point to a line. Left empty, sheets use the wording shown in grey.';
  return (
    <EditCard
      stored={{ afterHours, care, warningSigns, closing }}
      version={version}
      submitLabel="Save settings"
      save={(values, seen) => save.mutateAsync({ ...values, organizationId, version: seen })}
      actions={<PreviewOfForm inputOf={(values) => ({ organizationId, settings: values })} />}
    >
      <TextField
        name="afterHours"
        label="After-hours contact"
        placeholder={inherited.afterHours}
        hint="A number that is answered when the clinic is closed."
      />
      <NoteField name="care" label="General advice" rows={4} placeholder={inherited.care} hint={hint} />
      <NoteField
        name="warningSigns"
        label="General warning signs"
        rows={4}
        placeholder={inherited.warningSigns}
        hint={hint}
      />
      <NoteField name="closing" label="Closing words" placeholder={inherited.closing} optional />
    </EditCard>
  );
}

const TABS = [
  { value: 'templates', label: 'Templates' },
  { value: 'settings', label: 'On every sheet' },
];

export default function AftercarePage() {
  const organizationId = useWordingOwner();
  const shown = useUrlState().get('show') === 'settings' ? 'settings' : 'templates';
  const settings = useApi(contracts.getSettings, { organizationId });
  const isPlatform = organizationId === PLATFORM_ID;
  const noContact = !isPlatform && settings.data && !settings.data.afterHours && !settings.data.inherited.afterHours;
  return (
    <Page
      subtitle={
        isPlatform
          ? 'The wording that organisations use until they write their own.'
          : 'A sheet takes its doses from the chart, and its advice from here.'
      }
      actions={<AddLink screen="aftercare-template-add">New template</AddLink>}
    >
      {noContact && (
        <Notice tone="warning">Your sheets give no after-hours contact. Add one under “On every sheet”.</Notice>
      )}
      <Tabs name="show" label="Aftercare" value={shown} options={TABS} />
      {shown === 'templates' ? (
        <Templates organizationId={organizationId} />
      ) : (
        <OnlineResult holdsForm query={settings}>
          {(data) => <Settings key={organizationId} settings={data} />}
        </OnlineResult>
      )}
    </Page>
  );
}
