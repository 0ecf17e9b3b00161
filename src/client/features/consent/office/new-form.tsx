import { createForm } from '#domain/consent/contracts';
import { FORM_KINDS, type FormKind, KIND_NAMES } from '#domain/consent/wording';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { useState } from 'react';
import { v4 as newId } from 'uuid';
import { usePathTo } from '../../../app/context';
import { EditorForm } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useOwner } from '../../../app/use-owner';
import { useApiAction } from '../../../data/use-api';
import { ChoiceField } from '../../../ui/fields';
import { FormFields, formInput, formValues } from './form-parts';

const KINDS = FORM_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }));

/** `only` fixes the kind of form. */
export function NewForm({ only, list, builder }: { only?: FormKind; list: string; builder: string }) {
  const [id] = useState(() => newId());
  const { organizationId, isPlatform } = useOwner('consent.design');
  const create = useApiAction(createForm);
  const pathTo = usePathTo();
  const owners = [
    { value: PLATFORM_ID, label: 'Every organisation' },
    { value: organizationId, label: 'The chosen clinic’s organisation' },
  ];
  return (
    <Page subtitle="Name it here, then add its questions.">
      <EditorForm
        back={pathTo(list)}
        onward={pathTo(builder, { consentId: id })}
        stored={{ ...formValues(), kind: only ?? 'consent', owner: isPlatform ? PLATFORM_ID : organizationId }}
        version={undefined}
        submitLabel="Create form"
        save={(values) =>
          create.mutateAsync({
            ...formInput(values),
            id,
            organizationId: values.owner,
            kind: FORM_KINDS.find((kind) => kind === values.kind),
          })
        }
      >
        {!only && <ChoiceField inline name="kind" label="Kind" options={KINDS} />}
        {!only && isPlatform && organizationId !== PLATFORM_ID && (
          <ChoiceField inline name="owner" label="Used by" options={owners} />
        )}
        <FormFields />
      </EditorForm>
    </Page>
  );
}
