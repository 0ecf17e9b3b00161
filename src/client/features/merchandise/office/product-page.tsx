import { Copy } from 'lucide-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import {
  duplicateProduct,
  getProduct,
  products,
  setHideStatus,
  type ShownProduct,
} from '#domain/merchandise/product-contracts';
import { ActionDialog } from '../../../app/action-dialog';
import { usePathTo } from '../../../app/context';
import { Archive, DeskCard } from '../../../app/desk';
import { Page, useScreen } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { EditCard } from '../../../ui/edit-form';
import { ChoiceField, chosenIn, TextField, TickField, useField } from '../../../ui/fields';
import { Tabs } from '../../../ui/list-controls';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { useUrlState } from '../../../ui/url-state';
import { ClinicPicker } from '../../store/public';
import { ProductBundle } from './product-bundle';
import { MoreProductFields, NEW_PRODUCT_FORM, PRODUCT_FORM, ProductFields } from './product-form';
import { ProductImages } from './product-images';
import { ProductVariants } from './product-variants';
import { VariantFields } from './variant-form';

type Part = { product: ShownProduct };

const Details = ({ product }: Part) => (
  <DeskCard form={PRODUCT_FORM} record={product}>
    <ProductFields />
    <MoreProductFields />
  </DeskCard>
);

const SEEN_BY = [
  { value: 'shown', label: 'Shown to every clinic', detail: 'Unless a clinic has a store limitation on it.' },
  { value: 'hidden', label: 'Hidden', detail: 'Only the clinics that you name see it.' },
];

const Exceptions = () =>
  useField('seenBy').value === 'hidden' && (
    <ClinicPicker several optional name="ifHiddenThenVisibleToClinics" label="Clinics that see it" />
  );

function Visibility({ product: { id, version, hidden, ifHiddenThenVisibleToClinics: clinicIds } }: Part) {
  const saving = useApiAction(setHideStatus);
  return (
    <EditCard
      stored={{ seenBy: hidden ? 'hidden' : 'shown', ifHiddenThenVisibleToClinics: clinicIds.join() }}
      version={version}
      submitLabel="Save visibility"
      save={(values, seen) =>
        saving.mutateAsync({
          id,
          version: seen,
          hideStatus: values.seenBy === 'hidden',
          ifHiddenThenVisibleToClinics: chosenIn(values.ifHiddenThenVisibleToClinics),
        })
      }
    >
      <ChoiceField name="seenBy" label="Who sees it" options={SEEN_BY} />
      <Exceptions />
    </EditCard>
  );
}

function Duplicate({ product }: Part) {
  const [open, setOpen] = useState(false);
  const [duplicate, navigate, pathTo] = [useApiAction(duplicateProduct), useNavigate(), usePathTo()];
  return (
    <>
      <Button icon={Copy} onClick={() => setOpen(true)}>
        Duplicate
      </Button>
      {open && (
        <ActionDialog
          title="Duplicate this product"
          submitLabel="Duplicate"
          done="Duplicated"
          defaults={{ name: `${product.name} copy` }}
          act={async ({ name }, id) => {
            await duplicate.mutateAsync({ id, productId: product.id, name });
            await navigate(pathTo('store-product-edit', { id }));
          }}
          onClose={() => setOpen(false)}
        >
          <TextField
            name="name"
            label="Name of the copy"
            hint="It gets SKUs of its own and no stock, and is hidden until you show it."
          />
        </ActionDialog>
      )}
    </>
  );
}

const DETAILS = { value: 'details', label: 'Details', Content: Details };
const PARTS = [
  DETAILS,
  { value: 'variants', label: 'Variants and stock', Content: ProductVariants },
  { value: 'images', label: 'Images', Content: ProductImages },
  { value: 'bundle', label: 'Bundle', Content: ProductBundle },
  { value: 'visibility', label: 'Visibility', Content: Visibility },
];

function EditProduct({ id }: { id: string }) {
  const query = useApi(getProduct, { id });
  const [pathTo, tab] = [usePathTo(), useUrlState().get('tab')];
  const wanted = useScreen(query.data?.name).name === 'store-product-variants' ? 'variants' : tab;
  const { value, Content } = PARTS.find((part) => part.value === wanted) ?? DETAILS;
  const options = PARTS.map((part) => ({
    ...part,
    to:
      part.value === 'variants'
        ? pathTo('store-product-variants', { id })
        : pathTo('store-product-edit', { id, tab: part.value }),
  }));
  const actions = query.data && (
    <>
      <Duplicate product={query.data} />
      <Archive edits={products} record={query.data} />
    </>
  );
  return (
    <Page title={query.data?.name} subtitle={query.data?.supplierName} actions={actions}>
      <Tabs name="tab" label="Parts of the product" value={value} options={options} />
      <OnlineResult holdsForm query={query}>
        {(product) => (
          <>
            {!product.active && (
              <Notice tone="warning" title="Archived">
                No clinic can buy it. Past orders keep it.
              </Notice>
            )}
            <Content key={product.id} product={product} />
          </>
        )}
      </OnlineResult>
    </Page>
  );
}

export default function ProductPage() {
  const { id } = useParams();
  const [pathTo, supplierId] = [usePathTo(), useUrlState().get('supplierId')];
  if (id) return <EditProduct id={id} />;
  return (
    <Page subtitle="Images, more variants and a bundle can be added once it is saved.">
      <DeskCard
        form={NEW_PRODUCT_FORM}
        record={undefined}
        given={{ supplierId }}
        back={pathTo('store-products')}
        onward={(made) => pathTo('store-product-edit', { id: made, tab: 'images' })}
      >
        <ProductFields />
        <VariantFields withStock />
        <MoreProductFields />
        <TickField name="hidden" label="Hide it from clinics for now" />
      </DeskCard>
    </Page>
  );
}
