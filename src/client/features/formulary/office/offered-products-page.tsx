import { useState } from 'react';
import { listAllAreas } from '#domain/formulary/list-contracts';
import { assignAreas, getProduct } from '#domain/formulary/product-contracts';
import { useCan, usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useOwner } from '../../../app/use-owner';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button, ButtonLink } from '../../../ui/button';
import { Dialog, DialogBody } from '../../../ui/dialog';
import { EditDialog } from '../../../ui/edit-form';
import { chosenIn, TicksField } from '../../../ui/fields';
import { OnlineResult } from '../../../ui/online-result';
import { asOptions } from './product-parts';
import { SwitchList } from './switch-list';

/** Widens the areas of one of the platform's products, for this organisation. */
function AreasDialog({ id, name, onClose }: { id: string; name: string; onClose: () => void }) {
  const { organizationId } = useOwner('medicines.customise');
  const query = useApi(getProduct, { id, organizationId });
  const areas = useApi(listAllAreas, { organizationId });
  const assign = useApiAction(assignAreas);
  const product = query.isFetchedAfterMount ? query.data : undefined;
  const title = `Areas for ${name}`;
  if (!product?.areaIds.length) {
    return (
      <Dialog title={title} onClose={onClose}>
        <DialogBody>
          <OnlineResult query={query}>
            {() => product && <p>It applies to every area already, custom ones included.</p>}
          </OnlineResult>
        </DialogBody>
      </Dialog>
    );
  }
  const options = asOptions(areas.data);
  const listed = options.filter(({ value }) => product.areaIds.includes(value));
  return (
    <EditDialog
      title={title}
      stored={{ areaIds: product.addedAreaIds.join() }}
      version={undefined}
      submitLabel="Save areas"
      save={({ areaIds }) => assign.mutateAsync({ id, organizationId, areaIds: chosenIn(areaIds) })}
      onClose={onClose}
    >
      <p>The catalogue lists it for: {listed.map(({ label }) => label).join(', ')}.</p>
      <TicksField name="areaIds" label="Also offer it for" options={options.filter((one) => !listed.includes(one))} />
    </EditDialog>
  );
}

export default function OfferedProductsPage() {
  const pathTo = usePathTo();
  const customises = useCan()('medicines.customise');
  const [widening, setWidening] = useState<{ id: string; name: string }>();
  const actions = (
    <>
      <ButtonLink to={pathTo('offered-areas')}>Treatment areas</ButtonLink>
      {customises && <ButtonLink to={pathTo('custom-products')}>Custom products</ButtonLink>}
    </>
  );
  return (
    <Page
      subtitle="Charts offer the ticked products. Doses that were given, and the drugbook, are not affected."
      actions={actions}
    >
      <SwitchList
        kind="products"
        action={(item) =>
          customises &&
          !item.custom && (
            <Button look="quiet" aria-label={`Areas for ${item.name}`} onClick={() => setWidening(item)}>
              Areas
            </Button>
          )
        }
      />
      {widening && <AreasDialog id={widening.id} name={widening.name} onClose={() => setWidening(undefined)} />}
    </Page>
  );
}
