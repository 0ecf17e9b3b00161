import { groups, listGroups } from '#domain/prices/contracts';
import { DeskList, FamilyPage, useDeskDialog } from '../../../app/desk';
import { useApi } from '../../../data/use-api';
import { IDS, TEXT } from '../../../ui/codecs';
import { TextField } from '../../../ui/fields';
import { useBrowsing } from '../../../ui/record-list';
import { ProductPicker, useChoices } from '../../store/public';
import { PRICES_FAMILY } from './list-parts';

const FORM = { edits: groups, codecs: { name: TEXT, productIds: IDS } };
const MOST_NAMED = 4;

function Members({ ids }: { ids: string[] }) {
  const names = [...useChoices('product', ids.slice(0, MOST_NAMED)).values()].map(({ name }) => name);
  return `${names.join(', ')}${ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : ''}`;
}

export default function GroupsPage() {
  const query = useApi(listGroups, useBrowsing(), { keep: true });
  const { addButton, editButton, dialog } = useDeskDialog(
    FORM,
    query.data?.items,
    <>
      <TextField name="name" label="Name" />
      <ProductPicker several name="productIds" label="Products" />
    </>,
  );
  return (
    <FamilyPage
      family={PRICES_FAMILY}
      subtitle="Products whose quantities count together towards a group discount."
      actions={addButton('Add a group')}
    >
      <DeskList
        label="Discount groups"
        edits={groups}
        query={query}
        advice="Add one, then give it a group discount."
        columns={{ Group: ({ name }) => name, Products: ({ productIds }) => <Members ids={productIds} /> }}
        actions={(group) => editButton(group, group.name)}
      />
      {dialog}
    </FamilyPage>
  );
}
