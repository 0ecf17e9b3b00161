import { useParams } from 'react-router';
import * as contracts from '#domain/merchandise/shelf-contracts';
import { usePathTo } from '../../../app/context';
import { DeskCard } from '../../../app/desk';
import { EditorPage } from '../../../app/editor-page';
import { useApi, useApiAction } from '../../../data/use-api';
import { MAYBE } from '../../../ui/codecs';
import { RecordPicker } from '../../store/public';
import { useOrderedPage } from './ordered-products';
import { SHELF, ShelfFields, ShelfProducts, ShelfTabs } from './shelf-parts';

const FORM = { edits: contracts.categories, codecs: { ...SHELF, parentId: MAYBE } };

function Products({ categoryId }: { categoryId: string }) {
  const [add, arrange, remove] = [
    useApiAction(contracts.addToCategory),
    useApiAction(contracts.arrangeCategory),
    useApiAction(contracts.removeFromCategory),
  ];
  return (
    <ShelfProducts
      query={useApi(contracts.listCategoryProducts, { ...useOrderedPage(), id: categoryId }, { keep: true })}
      add={(productIds) => add.mutateAsync({ categoryId, productIds })}
      arrange={(move) => arrange.mutateAsync({ ...move, categoryId })}
      remove={(productId) => remove.mutateAsync({ categoryId, productId })}
    />
  );
}

export default function CategoryPage() {
  const { categoryId } = useParams();
  const query = useApi(contracts.getCategory, { id: categoryId ?? '' }, { enabled: categoryId !== undefined });
  const back = usePathTo()('store-categories');
  return (
    <EditorPage id={categoryId} query={query} subtitle={query.data?.name}>
      {(category) => (
        <ShelfTabs products={category && <Products categoryId={category.id} />}>
          <DeskCard form={FORM} record={category} back={back}>
            <ShelfFields>
              <RecordPicker
                kind="category"
                name="parentId"
                label="Parent category"
                optional
                hint="Leave it out for a main category."
              />
            </ShelfFields>
          </DeskCard>
        </ShelfTabs>
      )}
    </EditorPage>
  );
}
