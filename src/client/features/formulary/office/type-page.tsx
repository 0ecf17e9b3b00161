import { useParams } from 'react-router';
import { getType, types } from '#domain/formulary/list-contracts';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { usePathTo } from '../../../app/context';
import { EditorForm, EditorPage } from '../../../app/editor-page';
import { useApi, useApiAction } from '../../../data/use-api';
import { ChoiceField, TextField, type Values } from '../../../ui/fields';
import { CATEGORY_NAMES } from './categories';

const CATEGORIES = Object.entries(CATEGORY_NAMES).map(([value, label]) => ({ value, label }));

const inputOf = (values: Values) =>
  parseOrRefuse(types.create.input, { ...values, repeatWeeks: values.repeatWeeks?.trim() || null });

export default function TypePage() {
  const typeId = useParams().id;
  const query = useApi(getType, { id: typeId ?? '' }, { enabled: typeId !== undefined });
  const [create, update] = [useApiAction(types.create), useApiAction(types.update)];
  const back = usePathTo()('treatment-types');
  return (
    <EditorPage id={typeId} query={query}>
      {(type, id) => (
        <EditorForm
          back={back}
          stored={{
            name: type?.name ?? '',
            category: type?.category ?? '',
            repeatWeeks: String(type?.repeatWeeks ?? ''),
          }}
          version={type?.version}
          submitLabel="Save treatment type"
          save={(values, version) => (type ? update : create).mutateAsync({ ...inputOf(values), id, version })}
        >
          <TextField name="name" label="Name" />
          <ChoiceField inline name="category" label="Category" options={CATEGORIES} />
          <TextField
            name="repeatWeeks"
            label="Weeks until it is usually repeated"
            inputMode="numeric"
            optional
            hint="A chart suggests the next visit from this."
          />
        </EditorForm>
      )}
    </EditorPage>
  );
}
