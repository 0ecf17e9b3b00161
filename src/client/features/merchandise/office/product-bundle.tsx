import { formatMoney, sumOf } from '#domain/kernel/money';
import { listBundle, replaceBundle, type ShownProduct } from '#domain/merchandise/product-contracts';
import { useApi, useApiAction } from '../../../data/use-api';
import { EditCard } from '../../../ui/edit-form';
import { Section } from '../../../ui/states';
import { itemsIn, ItemsField, itemsText } from '../../store/public';
import { priceText } from './product-columns';

export function ProductBundle({ product }: { product: ShownProduct }) {
  const { id, version, bundle, supplierName } = product;
  const saving = useApiAction(replaceBundle);
  const parts = useApi(listBundle, { id }).data?.items ?? [];
  const apart = formatMoney(sumOf(parts, ({ priceCents, quantity }) => priceCents * quantity));
  const note =
    parts.length > 0
      ? `Its parts list at ${apart}, and it sells for ${priceText(product)}. Its stock is theirs.`
      : `To make this a bundle, add other products of ${supplierName}. It keeps its own price, and takes its stock from them.`;
  return (
    <Section title="What is in it" note={note}>
      <EditCard
        stored={{ items: itemsText(bundle) }}
        version={version}
        submitLabel="Save bundle"
        save={({ items }, seen) => saving.mutateAsync({ id, version: seen, items: itemsIn(items) })}
      >
        <ItemsField name="items" label="Add a product" />
      </EditCard>
    </Section>
  );
}
