import type { ComponentProps, ReactNode } from 'react';
import type { ShownBrand } from '#domain/merchandise/shelf-contracts';
import { Button } from '../../../ui/button';
import { MAYBE, NUMBER, orElse, TEXT, TICK } from '../../../ui/codecs';
import { FieldError, FieldRow, NoteField, TextField, TickField, useField } from '../../../ui/fields';
import { Tabs } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { tellFailure } from '../../../ui/record-list';
import { announce } from '../../../ui/toasts';
import { useUrlState } from '../../../ui/url-state';
import { ImageUpload, RecordSearch, StoreImage } from '../../store/public';
import { OrderedProducts } from './ordered-products';

// What the screens of brands and of categories share.

export const SHELF = {
  name: TEXT,
  slug: TEXT,
  description: TEXT,
  imageId: MAYBE,
  popular: TICK,
  position: orElse(NUMBER, undefined),
};

export const ShelfName = ({
  shelf,
  inside,
}: {
  shelf: Pick<ShownBrand, 'name'> & Partial<ShownBrand>;
  inside?: string | null;
}) => (
  <span className={inside ? 'block pl-6 font-normal' : undefined}>
    {shelf.name} {shelf.popular && <Badge tone="success">Popular</Badge>}
  </span>
);

function PictureField() {
  const { value, error, onChange } = useField('imageId');
  return (
    <div className="flex flex-wrap items-center gap-3">
      {value && <StoreImage imageId={value} alt="Its picture" className="size-20 rounded-lg border border-line" />}
      <ImageUpload label={value ? 'Change the picture' : 'Add a picture'} onUploaded={onChange} />
      {value && (
        <Button look="quiet" onClick={() => onChange('')}>
          Remove the picture
        </Button>
      )}
      <FieldError>{error}</FieldError>
    </div>
  );
}

export const ShelfFields = ({ children }: { children?: ReactNode }) => (
  <>
    <TextField name="name" label="Name" />
    {children}
    <NoteField name="description" label="Description" optional />
    <FieldRow>
      <TextField
        name="slug"
        label="Slug"
        optional
        hint="Its part of the shop’s address. Left blank, it is made from the name."
      />
      <TextField name="position" label="Position" inputMode="numeric" optional hint="The lowest comes first." />
    </FieldRow>
    <PictureField />
    <TickField name="popular" label="Popular" />
  </>
);

export function ShelfProducts({
  add,
  ...list
}: ComponentProps<typeof OrderedProducts> & { add: (productIds: string[]) => Promise<unknown> }) {
  return (
    <div className="space-y-4">
      <div className="max-w-xl">
        <RecordSearch
          kind="product"
          label="Add a product"
          except={list.query.data?.items.map(({ id }) => id)}
          onPick={({ id, name }) =>
            void add([id]).then(() => announce({ tone: 'success', title: 'Added', detail: name }), tellFailure)
          }
        />
      </div>
      <OrderedProducts {...list} />
    </div>
  );
}

const PARTS = [
  { value: 'details', label: 'Details' },
  { value: 'products', label: 'Products' },
];

/** A new one has no products, and so no tabs. */
export function ShelfTabs({ products, children }: { products: ReactNode; children: ReactNode }) {
  const listing = useUrlState().get('tab') === 'products' && products;
  return (
    <>
      {products && <Tabs name="tab" label="Parts" value={listing ? 'products' : 'details'} options={PARTS} />}
      {listing || children}
    </>
  );
}
