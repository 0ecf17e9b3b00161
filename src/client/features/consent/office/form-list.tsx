import type { ComponentProps } from 'react';
import { type ShownForm, updateForm } from '#domain/consent/contracts';
import { KIND_NAMES } from '#domain/consent/wording';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { countOf } from '#domain/kernel/text';
import { useCan } from '../../../app/context';
import { EditLink } from '../../../app/editor-page';
import { useApiAction } from '../../../data/use-api';
import { Badge } from '../../../ui/notice';
import { ArchiveButton, RecordList } from '../../../ui/record-list';

export function useMayEdit(): (form: ShownForm) => boolean {
  const publishes = useCan()('consent.publish');
  return ({ organisationId }) => publishes || organisationId !== PLATFORM_ID;
}

type ListProps = Pick<ComponentProps<typeof RecordList<ShownForm>>, 'label' | 'query' | 'advice' | 'filters'>;

export function FormList({ builder, ...list }: ListProps & { builder: string }) {
  const mayEdit = useMayEdit();
  const update = useApiAction(updateForm);
  return (
    <RecordList
      {...list}
      columns={{
        Form: ({ name, organisationId, questions, edition }) => (
          <>
            {name} {organisationId === PLATFORM_ID && <Badge>Platform</Badge>}
            <span className="block font-normal text-muted">
              {countOf(questions.length, 'question')}, version {edition}
            </span>
          </>
        ),
        Kind: ({ kind }) => KIND_NAMES[kind],
        For: ({ treatmentTypeName }) => treatmentTypeName ?? 'Every treatment',
      }}
      actions={(form) => (
        <>
          <EditLink screen={builder} values={{ consentId: form.id }} name={form.name} verb="Open" />
          {mayEdit(form) && (
            <ArchiveButton record={form} setActive={(active) => update.mutateAsync({ id: form.id, active })} />
          )}
        </>
      )}
    />
  );
}
