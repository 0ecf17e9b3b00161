import * as lists from '#domain/formulary/list-contracts';
import { listOversightProducts, listProducts, updateProduct } from '#domain/formulary/product-contracts';
import { usePathTo } from '../../../app/context';
import { AddLink, EditLink } from '../../../app/editor-page';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { ButtonLink } from '../../../ui/button';
import { Tabs } from '../../../ui/list-controls';
import { ArchiveButton, RecordList, useBrowsing } from '../../../ui/record-list';
import { useUrlState } from '../../../ui/url-state';
import { PRODUCT_COLUMNS } from './product-parts';
import { Terms } from './terms';

function Products({ list }: { list: typeof listProducts }) {
  const update = useApiAction(updateProduct);
  return (
    <RecordList
      label="Products"
      query={useApi(list, useBrowsing(), { keep: true })}
      advice="Add a product, and every clinic can stock and chart it."
      columns={PRODUCT_COLUMNS}
      actions={(product) => (
        <>
          <EditLink screen="catalogue-product" values={{ productId: product.id }} name={product.name} />
          <ArchiveButton record={product} setActive={(active) => update.mutateAsync({ id: product.id, active })} />
        </>
      )}
    />
  );
}

const ALL = { value: 'products', label: 'Products', content: <Products list={listProducts} /> };
const TABS = [
  ALL,
  { value: 'oversight', label: 'Oversight products', content: <Products list={listOversightProducts} /> },
  {
    value: 'families',
    label: 'Families',
    content: <Terms label="Families" list={lists.listFamilies} edits={lists.families} />,
  },
  {
    value: 'methods',
    label: 'Methods',
    content: <Terms label="Methods" list={lists.listMethods} edits={lists.methods} />,
  },
];

export default function CataloguePage() {
  const shown = useUrlState().get('show');
  const pathTo = usePathTo();
  const { value, content } = TABS.find((tab) => tab.value === shown) ?? ALL;
  const actions = (
    <>
      <ButtonLink to={pathTo('treatment-types')}>Treatment types</ButtonLink>
      <ButtonLink to={pathTo('areas')}>Applicable areas</ButtonLink>
      <AddLink screen="catalogue-product-add">Add a product</AddLink>
    </>
  );
  return (
    <Page subtitle="What every clinic can stock and chart." actions={actions}>
      <Tabs name="show" label="Catalogue" value={value} options={TABS} />
      <div key={value}>{content}</div>
    </Page>
  );
}
