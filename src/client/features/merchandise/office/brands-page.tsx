import { brands, listBrands } from '#domain/merchandise/shelf-contracts';
import { DeskList, FamilyPage } from '../../../app/desk';
import { AddLink, EditLink } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { useBrowsing } from '../../../ui/record-list';
import { RANGE_FAMILY } from './product-columns';
import { ShelfName } from './shelf-parts';

export default function BrandsPage() {
  return (
    <FamilyPage
      family={RANGE_FAMILY}
      subtitle="Each has a page in the shop."
      actions={<AddLink screen="store-brand-add">Add a brand</AddLink>}
    >
      <DeskList
        label="Brands"
        edits={brands}
        query={useApi(listBrands, useBrowsing(), { keep: true })}
        advice="Add one, and it can be chosen on a product."
        columns={{
          Brand: (brand) => <ShelfName shelf={brand} />,
          Slug: ({ slug }) => slug,
          Products: ({ products }) => products,
        }}
        actions={({ id, name, slug, active }) => (
          <>
            {active && <EditLink screen="shop-page-brand" values={{ slug }} name={name} verb="Preview" />}
            <EditLink screen="store-brand-edit" values={{ brandId: id }} name={name} />
          </>
        )}
      />
    </FamilyPage>
  );
}
