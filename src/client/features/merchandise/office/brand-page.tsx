import { useParams } from 'react-router';
import * as contracts from '#domain/merchandise/shelf-contracts';
import { usePathTo } from '../../../app/context';
import { DeskCard } from '../../../app/desk';
import { EditorPage } from '../../../app/editor-page';
import { useApi, useApiAction } from '../../../data/use-api';
import { useOrderedPage } from './ordered-products';
import { SHELF, ShelfFields, ShelfProducts, ShelfTabs } from './shelf-parts';

function Products({ brandId }: { brandId: string }) {
  const [add, arrange, remove] = [
    useApiAction(contracts.addToBrand),
    useApiAction(contracts.arrangeBrand),
    useApiAction(contracts.removeFromBrand),
  ];
  return (
    <ShelfProducts
      query={useApi(contracts.listBrandProducts, { ...useOrderedPage(), id: brandId }, { keep: true })}
      add={(productIds) => add.mutateAsync({ brandId, productIds })}
      arrange={(move) => arrange.mutateAsync({ ...move, brandId })}
      remove={(id) => remove.mutateAsync({ id })}
    />
  );
}

export default function BrandPage() {
  const { brandId } = useParams();
  const query = useApi(contracts.getBrand, { id: brandId ?? '' }, { enabled: brandId !== undefined });
  const back = usePathTo()('store-brands');
  return (
    <EditorPage id={brandId} query={query} subtitle={query.data?.name}>
      {(brand) => (
        <ShelfTabs products={brand && <Products brandId={brand.id} />}>
          <DeskCard form={{ edits: contracts.brands, codecs: SHELF }} record={brand} back={back}>
            <ShelfFields />
          </DeskCard>
        </ShelfTabs>
      )}
    </EditorPage>
  );
}
