import { Upload } from 'lucide-react';
import { useState } from 'react';
import { PAGE_LIMIT } from '#domain/api/lists';
import { invalidField } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { exportProducts, importProducts } from '#domain/merchandise/file-contracts';
import { listProducts, products } from '#domain/merchandise/product-contracts';
import { addToBrand, addToCategory, listAllBrands, listAllCategories } from '#domain/merchandise/shelf-contracts';
import { listAllSuppliers } from '#domain/merchandise/supplier-contracts';
import { ActionDialog } from '../../../app/action-dialog';
import { usePathTo } from '../../../app/context';
import { DeskList, FamilyPage } from '../../../app/desk';
import { AddLink, EditLink } from '../../../app/editor-page';
import { ServerImportDialog } from '../../../app/server-import-dialog';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button, ButtonLink } from '../../../ui/button';
import { DownloadButton } from '../../../ui/download-button';
import { SelectFilter } from '../../../ui/list-controls';
import { Notice } from '../../../ui/notice';
import { useBrowsing } from '../../../ui/record-list';
import { useUrlState } from '../../../ui/url-state';
import { RecordPicker } from '../../store/public';
import { priceText, ProductName, RANGE_FAMILY, stockText } from './product-columns';

const ORDERS = [
  { value: '', label: 'Order in the shop', sort: 'position', dir: 'asc' },
  { value: 'name', label: 'Name', sort: 'name', dir: 'asc' },
  { value: 'newest', label: 'Newest first', sort: 'addedAt', dir: 'desc' },
] as const;

const labelOf = ({ name, parentName }: { name: string; parentName?: string | null }) =>
  parentName ? `${parentName} › ${name}` : name;

function Filters() {
  const url = useUrlState();
  const lists = [
    ['category', 'Category', useApi(listAllCategories, {}).data?.items],
    ['brand', 'Brand', useApi(listAllBrands, {}).data?.items],
    ['supplier', 'Supplier', useApi(listAllSuppliers, {}).data?.items],
  ] as const;
  return (
    <>
      {lists.map(([name, label, items = []]) => {
        const options = items.map((one) => ({
          value: one.id,
          label: labelOf(one),
        }));
        return (
          <SelectFilter
            key={name}
            name={name}
            label={label}
            value={url.get(name) ?? ''}
            options={[{ value: '', label: 'All' }, ...options]}
          />
        );
      })}
      <SelectFilter name="sort" label="Sort by" value={url.get('sort') ?? ''} options={ORDERS} />
    </>
  );
}

function Selection({ productIds, onClear }: { productIds: string[]; onClear: () => void }) {
  const [kind, setKind] = useState<'category' | 'brand'>();
  const [filing, branding] = [useApiAction(addToCategory), useApiAction(addToBrand)];
  const count = countOf(productIds.length, 'product');
  const actions = (
    <>
      <Button onClick={() => setKind('category')}>Add to a category</Button>
      <Button onClick={() => setKind('brand')}>Set the brand</Button>
      <Button onClick={onClear}>Clear</Button>
    </>
  );
  async function act({ chosen }: { chosen?: string }) {
    if (!chosen) throw invalidField('chosen', `Choose a ${kind}.`);
    await (kind === 'brand'
      ? branding.mutateAsync({ brandId: chosen, productIds })
      : filing.mutateAsync({ categoryId: chosen, productIds }));
    onClear();
  }
  return (
    <div className="sticky bottom-20 lg:bottom-4">
      <Notice title={`${count} selected`} actions={actions} />
      {kind && (
        <ActionDialog
          title={kind === 'brand' ? 'Set the brand' : 'Add to a category'}
          subtitle={count}
          submitLabel="Save"
          done="Saved"
          defaults={{ chosen: '' }}
          act={act}
          onClose={() => setKind(undefined)}
        >
          <RecordPicker kind={kind} name="chosen" label={kind === 'brand' ? 'Brand' : 'Category'} />
        </ActionDialog>
      )}
    </div>
  );
}

export default function ProductsPage() {
  const url = useUrlState();
  const [importing, setImporting] = useState(false);
  const [selected, setSelected] = useState<string[]>([]);
  const { page, ...browsing } = useBrowsing();
  const filters = {
    ...browsing,
    category: url.get('category'),
    brand: url.get('brand'),
    supplier: url.get('supplier'),
  };
  const { sort, dir } = ORDERS.find(({ value }) => value === url.get('sort')) ?? ORDERS[0];
  const query = useApi(listProducts, { ...filters, page, sort, dir }, { keep: true });
  const actions = (
    <>
      <ButtonLink to={usePathTo()('store-product-order')}>Put in order</ButtonLink>
      <Button icon={Upload} onClick={() => setImporting(true)}>
        Import
      </Button>
      <DownloadButton contract={exportProducts} input={filters}>
        Export
      </DownloadButton>
      <AddLink screen="store-product-add">Add a product</AddLink>
    </>
  );
  return (
    <FamilyPage family={RANGE_FAMILY} subtitle="What clinics can buy. Prices exclude GST." actions={actions}>
      <DeskList
        label="Products"
        edits={products}
        query={query}
        filters={<Filters />}
        advice="Clear the filters, add a product, or import a list."
        columns={{
          Product: (product) => (
            <span className="flex items-center gap-3">
              <input
                type="checkbox"
                aria-label={`Select ${product.name}`}
                className="size-6 shrink-0"
                checked={selected.includes(product.id)}
                disabled={selected.length >= PAGE_LIMIT && !selected.includes(product.id)}
                onChange={({ target }) =>
                  setSelected(target.checked ? [...selected, product.id] : selected.filter((id) => id !== product.id))
                }
              />
              <ProductName product={product} />
            </span>
          ),
          Supplier: ({ supplierName }) => supplierName,
          Price: priceText,
          Stock: stockText,
        }}
        actions={({ id, name }) => <EditLink screen="store-product-edit" values={{ id }} name={name} />}
      />
      {selected.length > 0 && <Selection productIds={selected} onClear={() => setSelected([])} />}
      {importing && (
        <ServerImportDialog
          rowsStandAlone
          contract={importProducts}
          noun="products"
          subtitle="And their prices"
          help="One row is one SKU, with its price in dollars without GST. A new SKU also needs its product and supplier. A blank cell changes nothing."
          template="products"
          onClose={() => setImporting(false)}
        />
      )}
    </FamilyPage>
  );
}
