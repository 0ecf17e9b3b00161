import { useParams } from 'react-router';
import * as contracts from '#domain/formulary/product-contracts';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { usePathTo } from '../../../app/context';
import { EditorForm, EditorPage } from '../../../app/editor-page';
import { useApi, useApiAction } from '../../../data/use-api';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { ProductFields, productInput, productValues } from './product-parts';

/** For the platform's products, or for one organisation's. */
export function ProductEditor({ organizationId }: { organizationId: string }) {
  const { productId } = useParams();
  const custom = organizationId !== PLATFORM_ID;
  const query = useApi(contracts.getProduct, { id: productId ?? '' }, { enabled: productId !== undefined });
  const create = useApiAction(custom ? contracts.createCustomProduct : contracts.createProduct);
  const update = useApiAction(custom ? contracts.updateCustomProduct : contracts.updateProduct);
  const back = usePathTo()(custom ? 'custom-products' : 'catalogue');
  return (
    <EditorPage id={productId} query={query} subtitle={query.data?.name}>
      {(product, id) => (
        <EditorForm
          back={back}
          stored={productValues(product)}
          version={product?.version}
          submitLabel="Save product"
          save={async (values, version) => {
            const input = parseOrRefuse(contracts.createCustomProduct.input, {
              ...productInput(values),
              organizationId,
            });
            await (product ? update.mutateAsync({ ...input, id, version }) : create.mutateAsync({ ...input, id }));
          }}
        >
          <ProductFields product={product} organizationId={product?.organisationId ?? organizationId} />
        </EditorForm>
      )}
    </EditorPage>
  );
}
