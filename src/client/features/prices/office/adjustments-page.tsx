import { adjustments, listAdjustments } from '#domain/prices/contracts';
import { DeskList, FamilyPage } from '../../../app/desk';
import { AddLink } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { useBrowsing } from '../../../ui/record-list';
import { ADJUSTMENT_COLUMNS, editAdjustment } from './adjustment-columns';
import { PRICES_FAMILY } from './list-parts';

export default function AdjustmentsPage() {
  const add = <AddLink screen="price-adjustment-add">Add an adjustment</AddLink>;
  return (
    <FamilyPage
      family={PRICES_FAMILY}
      subtitle="One clinic’s own prices, which take the place of its account level."
      actions={add}
    >
      <DeskList
        label="Price adjustments"
        edits={adjustments}
        query={useApi(listAdjustments, useBrowsing(), { keep: true })}
        advice="Add one when a price has been agreed with a clinic."
        columns={ADJUSTMENT_COLUMNS}
        actions={editAdjustment}
      />
    </FamilyPage>
  );
}
