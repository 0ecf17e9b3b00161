import { useState } from 'react';
import { formatMoney } from '#domain/kernel/money';
import { formatQuantity } from '#domain/kernel/quantity';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { setStock, type ShownProduct, type ShownVariant, variants } from '#domain/merchandise/product-contracts';
import { ActionDialog } from '../../../app/action-dialog';
import { Archive, type DeskForm, useDeskDialog } from '../../../app/desk';
import { hasStatus } from '../../../data/api-client';
import { useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { inputOf, maybe, NUMBER, orElse, TEXT } from '../../../ui/codecs';
import { FieldRow, TextField } from '../../../ui/fields';
import { Badge } from '../../../ui/notice';
import { RecordTable } from '../../../ui/record-list';
import { Section } from '../../../ui/states';
import { FIRST_VARIANT, VARIANT, VariantFields } from './variant-form';

const NEW_FORM: DeskForm = { edits: variants, codecs: { ...FIRST_VARIANT, name: TEXT } };
const FORM: DeskForm = { edits: variants, codecs: { ...VARIANT, name: TEXT, position: orElse(NUMBER, undefined) } };

const NAME = <TextField name="name" label="Name" hint="Such as a size. An only variant needs none." />;

function StockDialog({ variant, onClose }: { variant: ShownVariant; onClose: () => void }) {
  const saving = useApiAction(setStock);
  // The figure as the dialog opened, until its user has been told of a newer one.
  const [opened, setOpened] = useState<{ onHand: number | null } | undefined>(variant);
  const seen = (opened ?? variant).onHand;
  return (
    <ActionDialog
      title="Set the stock"
      subtitle={variant.sku}
      submitLabel="Save stock"
      done="Stock saved"
      defaults={{ onHand: String(variant.onHand ?? '') }}
      act={async (values) => {
        const input = parseOrRefuse(setStock.input, {
          ...inputOf({ onHand: maybe(NUMBER) }, values),
          id: variant.id,
          seen,
        });
        await saving.mutateAsync(input, { onError: (error) => hasStatus(error, 409) && setOpened(undefined) });
      }}
      onClose={onClose}
    >
      <TextField
        name="onHand"
        label="Stock"
        inputMode="numeric"
        optional
        hint="What can still be ordered. Left blank, it is not counted."
      />
    </ActionDialog>
  );
}

export function ProductVariants({ product }: { product: ShownProduct }) {
  const [counting, setCounting] = useState<string>();
  const counted = product.variants.find(({ id }) => id === counting);
  const bundle = product.bundle.length > 0;
  const adding = useDeskDialog(
    NEW_FORM,
    [],
    <>
      {NAME}
      <VariantFields withStock />
    </>,
    { productId: product.id },
  );
  const editing = useDeskDialog(
    FORM,
    product.variants,
    <>
      <FieldRow>
        {NAME}
        <TextField name="position" label="Position" inputMode="numeric" hint="The lowest comes first." />
      </FieldRow>
      <VariantFields withStock={false} />
    </>,
  );
  return (
    <Section
      title="Variants"
      note="Each has its own SKU, price and stock."
      actions={!bundle && product.active && adding.addButton('Add a variant')}
    >
      <RecordTable
        label="Variants"
        items={product.variants}
        columns={{
          SKU: ({ sku, active }) => (
            <>
              {sku} {!active && <Badge>Archived</Badge>}
            </>
          ),
          Name: ({ name, minimumQuantity }) =>
            [name, minimumQuantity > 1 && `at least ${minimumQuantity}`].filter(Boolean).join(', '),
          Price: ({ priceCents }) => formatMoney(priceCents),
          'A pack holds': ({ medicine, packQuantity }) =>
            medicine && packQuantity && `${formatQuantity(packQuantity, medicine.unit)} of ${medicine.name}`,
          Stock: ({ onHand }) => (bundle ? 'By its parts' : (onHand?.toLocaleString('en-AU') ?? 'Not counted')),
        }}
        actions={(variant) => (
          <>
            {!bundle && (
              <Button
                look="quiet"
                aria-label={`Set the stock of ${variant.sku}`}
                onClick={() => setCounting(variant.id)}
              >
                Stock
              </Button>
            )}
            {editing.editButton(variant, variant.sku)}
            <Archive edits={variants} record={{ ...variant, name: variant.sku }} />
          </>
        )}
      />
      {adding.dialog}
      {editing.dialog}
      {counted && <StockDialog variant={counted} onClose={() => setCounting(undefined)} />}
    </Section>
  );
}
