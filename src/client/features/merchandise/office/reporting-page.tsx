import { listReportingCategories, reportingCategories } from '#domain/merchandise/shelf-contracts';
import { DeskList, FamilyPage } from '../../../app/desk';
import { AddLink, EditLink } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { useBrowsing } from '../../../ui/record-list';
import { RANGE_FAMILY } from './product-columns';
import { ShelfName } from './shelf-parts';

export default function ReportingPage() {
  const add = <AddLink screen="reporting-category-add">Add a reporting category</AddLink>;
  return (
    <FamilyPage family={RANGE_FAMILY} subtitle="For grouping sales. Buyers never see them." actions={add}>
      <DeskList
        label="Reporting categories"
        edits={reportingCategories}
        query={useApi(listReportingCategories, { ...useBrowsing(), limit: 50 }, { keep: true })}
        advice="Add one, and it can be chosen on a product."
        columns={{
          Name: (one) => <ShelfName shelf={one} inside={one.parentName} />,
          Inside: ({ parentName }) => parentName,
          'Own products': ({ products }) => products,
        }}
        actions={({ id, name }) => (
          <EditLink screen="reporting-category-edit" values={{ reportingCategoryId: id }} name={name} />
        )}
      />
    </FamilyPage>
  );
}
