import { levels, listLevels } from '#domain/prices/contracts';
import { formatPercent } from '#domain/store/public';
import { DeskList, FamilyPage, useDeskDialog } from '../../../app/desk';
import { EditLink } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { PERCENT, TEXT } from '../../../ui/codecs';
import { TextField } from '../../../ui/fields';
import { useBrowsing } from '../../../ui/record-list';
import { PRICES_FAMILY } from './list-parts';

const FORM = { edits: levels, codecs: { name: TEXT, percentOff: PERCENT } };

export default function LevelsPage() {
  const query = useApi(listLevels, useBrowsing(), { keep: true });
  const { addButton, editButton, dialog } = useDeskDialog(
    FORM,
    query.data?.items,
    <>
      <TextField name="name" label="Name" />
      <TextField
        name="percentOff"
        label="Percentage off"
        inputMode="decimal"
        hint="Off every list price. It may be 0."
      />
    </>,
  );
  return (
    <FamilyPage
      family={PRICES_FAMILY}
      subtitle="A standing discount for the clinics at each level."
      actions={addButton('Add a level')}
    >
      <DeskList
        label="Account levels"
        edits={levels}
        query={query}
        advice="Add one, then choose it in a clinic’s account."
        columns={{
          Level: ({ name }) => name,
          Discount: ({ percentOff }) => formatPercent(percentOff),
          Clinics: ({ clinics }) => clinics,
        }}
        actions={(level) => (
          <>
            <EditLink screen="store-accounts" values={{ level: level.id }} name={`at ${level.name}`} verb="Clinics" />
            {editButton(level, level.name)}
          </>
        )}
      />
      {dialog}
    </FamilyPage>
  );
}
