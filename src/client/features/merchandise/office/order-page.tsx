import { arrangeProducts, listProducts } from '#domain/merchandise/product-contracts';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { OrderedProducts, useOrderedPage } from './ordered-products';

export default function OrderPage() {
  const query = useApi(listProducts, useOrderedPage(), { keep: true });
  return (
    <Page subtitle="Each category and brand also has an order of its own.">
      <OrderedProducts query={query} arrange={useApiAction(arrangeProducts).mutateAsync} />
    </Page>
  );
}
