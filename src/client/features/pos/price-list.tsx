import { Plus, Tags } from 'lucide-react';
import { setRetailPrice } from '#domain/pos/price-list';
import { PRICE_KINDS, tills } from '#domain/pos/records';
import { useCan, useClinic } from '../../app/context';
import { useQuickSave } from '../../app/use-save';
import { readRow } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { Badge } from '../../ui/notice';
import { Empty, Loading, Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { KIND_LABELS, PriceDialog, ReceiptDetailsDialog, settingOf } from './price-dialogs';
import { readPrices } from './read-till';
import { priceText } from './sale-lines';

export function PriceList() {
  const { id } = useClinic();
  const [url, save] = [useUrlState(), useQuickSave()];
  const mayManage = useCan()('pos.manage');
  const held = useLocal(
    async (tables) => ({ prices: await readPrices(tables, id), till: await readRow(tables, tills, id) }),
    [id],
  );
  if (!held) return <Loading />;
  const editing = mayManage ? url.get('edit') : undefined;
  const close = () => url.set({ edit: undefined });
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <p className="mr-auto text-muted">Prices include GST.</p>
        {mayManage && <ButtonLink to={url.linkWith({ edit: 'receipt' })}>Receipt details</ButtonLink>}
        {mayManage && (
          <ButtonLink icon={Plus} to={url.linkWith({ edit: 'new' })}>
            Add a price
          </ButtonLink>
        )}
      </div>
      {held.prices.length === 0 && (
        <Empty icon={Tags} title="The price list is empty">
          Once {mayManage ? 'you add' : 'a manager adds'} treatment fees and medicines’ prices, each sale is filled in
          from its chart.
        </Empty>
      )}
      {PRICE_KINDS.map((kind) => {
        const prices = held.prices.filter((price) => price.kind === kind);
        return (
          prices.length > 0 && (
            <Section key={kind} title={`${KIND_LABELS[kind]}s`}>
              <ul className="card divide-y divide-line">
                {prices.map((price) => (
                  <li key={price.id} className="flex min-h-14 flex-wrap items-center justify-end gap-x-1 pr-1 pl-4">
                    <p className="min-w-0 flex-1 basis-40 font-medium">
                      {price.name} {price.taxCode === 'gst-free' && <Badge>GST-free</Badge>}
                    </p>
                    <p className="px-3 tabular-nums">{priceText(price)}</p>
                    {mayManage && (
                      <>
                        <ButtonLink
                          look="quiet"
                          aria-label={`Change ${price.name}`}
                          to={url.linkWith({ edit: price.id })}
                        >
                          Change
                        </ButtonLink>
                        <Button
                          look="quiet"
                          aria-label={`Remove ${price.name}`}
                          onClick={() => save(setRetailPrice, { ...settingOf(price), active: false })}
                        >
                          Remove
                        </Button>
                      </>
                    )}
                  </li>
                ))}
              </ul>
            </Section>
          )
        );
      })}
      {editing === 'receipt' && <ReceiptDetailsDialog till={held.till} onClose={close} />}
      {editing && editing !== 'receipt' && (
        <PriceDialog price={held.prices.find((price) => price.id === editing)} onClose={close} />
      )}
    </>
  );
}
