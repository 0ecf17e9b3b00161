import { useEffect, useEffectEvent, useRef } from 'react';
import { PAGE_LIMIT } from '#domain/api/lists';
import { listShopPages } from '#domain/shop/page-contracts';
import { useApi } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { ChoiceField, FieldError, NoteField, SelectField, TextField, TickField, useField } from '../../../ui/fields';
import { ImageUpload, RecordPicker, StoreImage } from '../../store/public';
import { type BlockDraft, fieldAt } from './block-values';

const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const LOOKS = optionsOf({ green: 'Green', mint: 'Mint', sand: 'Sand' });
const KINDS = { product: 'Product', brand: 'Brand', category: 'Category' } as const;
const LINKS = optionsOf({ ...KINDS, page: 'Page' });
const SOURCES = optionsOf({
  chosen: 'Products that I choose',
  offers: 'What is on offer',
  newest: 'The newest',
  category: 'A category’s',
  brand: 'A brand’s',
});

interface Props {
  draft: BlockDraft;
  named: (name: keyof BlockDraft) => string;
}

/** A brand that was chosen is no use once the field asks for a category. */
function useClearedWith(name: string, kind: string): void {
  const { onChange } = useField(name);
  const clear = useEffectEvent(() => onChange(''));
  const last = useRef(kind);
  useEffect(() => {
    if (last.current !== kind) clear();
    last.current = kind;
  }, [kind]);
}

function PageField({ name }: { name: string }) {
  const pages = useApi(listShopPages, { limit: PAGE_LIMIT }).data?.items ?? [];
  return (
    <SelectField
      name={name}
      label="Page"
      options={pages.flatMap(({ slug, title }) => (slug ? { value: slug, label: title } : []))}
    />
  );
}

function BannerFields({ draft: { linkKind }, named }: Props) {
  const image = useField(named('imageId'));
  useClearedWith(named('link-id'), linkKind);
  return (
    <>
      <NoteField optional name={named('text')} label="Text" />
      <ChoiceField inline name={named('look')} label="Colour" options={LOOKS} />
      <div className="flex flex-wrap items-center gap-2">
        {image.value && <StoreImage crop imageId={image.value} className="h-12 w-20 rounded-lg" />}
        <ImageUpload label={image.value ? 'Change picture' : 'Add a picture'} onUploaded={image.onChange} />
        {image.value && (
          <Button look="quiet" onClick={() => image.onChange('')}>
            Remove picture
          </Button>
        )}
      </div>
      <FieldError>{image.error}</FieldError>
      <SelectField name={named('linkKind')} label="Button leads to" blank="No button" options={LINKS} />
      {linkKind === 'page' && <PageField name={named('link-id')} />}
      {(linkKind === 'product' || linkKind === 'brand' || linkKind === 'category') && (
        <RecordPicker kind={linkKind} name={named('link-id')} label={KINDS[linkKind]} />
      )}
      {linkKind && <TextField optional name={named('linkLabel')} label="Button label" placeholder="See more" />}
    </>
  );
}

function ProductsFields({ draft: { source }, named }: Props) {
  useClearedWith(named('ids'), source);
  return (
    <>
      <SelectField name={named('source')} label="Show" options={SOURCES} />
      {(source === 'brand' || source === 'category') && (
        <RecordPicker kind={source} name={named('ids')} label={KINDS[source]} />
      )}
      {source === 'chosen' ? (
        <RecordPicker
          several
          kind="product"
          name={named('ids')}
          label="Products"
          hint="A clinic gets only those that it may see."
        />
      ) : (
        <TextField name={named('limit')} label="How many" inputMode="numeric" />
      )}
    </>
  );
}

export function BlockFields({ draft, position }: { draft: BlockDraft; position: number }) {
  const named = (name: string) => fieldAt(position, name);
  const shelves = {
    several: true,
    optional: true,
    name: named('ids'),
    hint: 'With none chosen, it shows the popular ones.',
  };
  return (
    <>
      <TextField name={named('title')} label="Heading" />
      {draft.type === 'banner' && <BannerFields draft={draft} named={named} />}
      {draft.type === 'products' && <ProductsFields draft={draft} named={named} />}
      {draft.type === 'text' && <NoteField name={named('text')} label="Text" rows={5} />}
      {draft.type === 'brands' && <RecordPicker kind="brand" label="Brands" {...shelves} />}
      {draft.type === 'categories' && <RecordPicker kind="category" label="Categories" {...shelves} />}
      <TickField name={named('namesMedicine')} label="Its words or picture show a prescription medicine" />
    </>
  );
}
