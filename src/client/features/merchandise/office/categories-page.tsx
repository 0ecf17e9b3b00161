import { categories, listCategories } from '#domain/merchandise/shelf-contracts';
import { DeskList, FamilyPage } from '../../../app/desk';
import { AddLink, EditLink } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { useBrowsing } from '../../../ui/record-list';
import { RANGE_FAMILY } from './product-columns';
import { ShelfName } from './shelf-parts';

export default function CategoriesPage() {
  return (
    <FamilyPage
      family={RANGE_FAMILY}
      subtitle="How buyers browse the shop, on two levels."
      actions={<AddLink screen="store-category-add">Add a category</AddLink>}
    >
      <DeskList
        label="Categories"
        edits={categories}
        query={useApi(listCategories, { ...useBrowsing(), limit: 50 }, { keep: true })}
        advice="Add one, then put products in it."
        columns={{
          Category: (category) => <ShelfName shelf={category} inside={category.parentName} />,
          Inside: ({ parentName }) => parentName,
          'Own products': ({ products }) => products,
        }}
        actions={({ id, name }) => (
          <>
            <EditLink
              screen="store-category-edit"
              values={{ categoryId: id, tab: 'products' }}
              name={`of ${name}`}
              verb="Products"
            />
            <EditLink screen="store-category-edit" values={{ categoryId: id }} name={name} />
          </>
        )}
      />
    </FamilyPage>
  );
}
