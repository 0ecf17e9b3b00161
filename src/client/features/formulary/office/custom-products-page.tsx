import { listCustomProducts, updateCustomProduct } from '#domain/formulary/product-contracts';
import { AddLink, EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useOwner } from '../../../app/use-owner';
import { useApi, useApiAction } from '../../../data/use-api';
import { ArchiveButton, RecordList, useBrowsing } from '../../../ui/record-list';
import { PRODUCT_COLUMNS } from './product-parts';

export default function CustomProductsPage() {
  const { organizationId } = useOwner('medicines.customise');
  const query = useApi(listCustomProducts, { organizationId, ...useBrowsing() }, { keep: true });
  const update = useApiAction(updateCustomProduct);
  return (
    <Page
      subtitle="Products that the catalogue lacks. Every clinic of the organisation can stock and chart them."
      actions={<AddLink screen="custom-product-add">Add a custom product</AddLink>}
    >
      <RecordList
        label="Custom products"
        query={query}
        advice="Add one when you use something that is not in the catalogue."
        columns={PRODUCT_COLUMNS}
        actions={(product) => (
          <>
            <EditLink screen="custom-product" values={{ productId: product.id }} name={product.name} />
            <ArchiveButton record={product} setActive={(active) => update.mutateAsync({ id: product.id, active })} />
          </>
        )}
      />
    </Page>
  );
}
