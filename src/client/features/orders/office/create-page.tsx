import { Plus, X } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { v4 as newId } from 'uuid';
import { formatMoney } from '#domain/kernel/money';
import { createStoreOrder, listOrderableProducts, quoteStoreOrder } from '#domain/orders/office-contracts';
import { linesOf, type Quote } from '#domain/store/public';
import { usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { ChoiceField, NoteField, TextField, TickField, type Values } from '../../../ui/fields';
import { submitForm } from '../../../ui/form-dialog';
import { ErrorSummary } from '../../../ui/form-errors';
import { Notice } from '../../../ui/notice';
import { announce } from '../../../ui/toasts';
import { ClinicPicker, PriceReasons, TotalsList } from '../../store/public';
import { countIn } from './shipment-dialogs';

interface Added {
  productStoreId: string;
  name: string;
  minimumQuantity: number;
}

const PAYING = [
  { value: 'account', label: 'On account' },
  { value: 'card', label: 'The clinic’s default card' },
];

function Finder({ clinicId, added, onAdd }: { clinicId: string; added: Added[]; onAdd: (item: Added) => void }) {
  const search = useDeferredValue(useWatch<Values, string>({ name: 'search' }));
  const found = useApi(listOrderableProducts, { clinicId, search, limit: 8 }, { enabled: search !== '', keep: true });
  const offered = found.data?.items.filter((one) => !added.some((had) => had.productStoreId === one.productStoreId));
  return (
    <div className="space-y-2">
      <TextField
        name="search"
        label="Add a product"
        placeholder="Name or SKU"
        maxLength={100}
        hint={found.error?.message ?? (search && offered?.length === 0 && 'Nothing that this clinic can buy matches.')}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {search &&
        offered?.map((item) => (
          <Button key={item.productStoreId} icon={Plus} className="w-full text-left" onClick={() => onAdd(item)}>
            <span className="flex-1">{item.name}</span> <span>{formatMoney(item.unitCents)}</span>
          </Button>
        ))}
    </div>
  );
}

function AddedLine({ item, quote, onRemove }: { item: Added; quote?: Quote; onRemove: () => void }) {
  const line = quote && linesOf(quote).find(({ variantId }) => variantId === item.productStoreId);
  const barred = quote?.inactive.find(({ variantId }) => variantId === item.productStoreId);
  return (
    <fieldset aria-label={item.name} className="flex min-w-0 items-start gap-3 border-t border-line pt-3">
      <div className="min-w-0 flex-1">
        <p className="font-medium">{item.name}</p>
        {line && (
          <>
            <p>
              {formatMoney(line.netCents)} <span className="text-muted">at {formatMoney(line.unitCents)} each</span>
            </p>
            <PriceReasons {...line} />
            <p className="text-sm text-muted">{line.terms}</p>
          </>
        )}
        {barred && <p className="font-medium text-danger">{barred.reason}</p>}
      </div>
      <div className="w-24">
        <TextField name={item.productStoreId} label="Quantity" inputMode="numeric" />
      </div>
      <Button look="quiet" icon={X} className="mt-7.5" aria-label={`Remove ${item.name}`} onClick={onRemove} />
    </fieldset>
  );
}

export default function CreatePage() {
  const blank = { clinicId: '', search: '', voucherCode: '', reference: '', note: '', acceptTerms: '' };
  const form = useForm<Values>({ reValidateMode: 'onSubmit', defaultValues: { ...blank, payBy: 'account' } });
  const typed = useWatch({ control: form.control });
  const [id] = useState(() => newId());
  const [added, setAdded] = useState<Added[]>([]);
  const [navigate, pathTo, create] = [useNavigate(), usePathTo(), useApiAction(createStoreOrder)];
  const { clinicId = '', voucherCode } = typed;
  const items = added.map(({ productStoreId }) => ({ productStoreId, quantity: countIn(typed[productStoreId]) }));
  const priceable = clinicId !== '' && items.length > 0 && items.every(({ quantity }) => quantity > 0);
  const priced = useApi(quoteStoreOrder, { clinicId, items, voucherCode }, { enabled: priceable, keep: true });
  const quote = priceable ? priced.data : undefined;

  function add(item: Added): void {
    form.setValue(item.productStoreId, String(item.minimumQuantity));
    form.setValue('search', '');
    setAdded([...added, item]);
  }

  async function submit({ reference, note, acceptTerms, payBy }: Values): Promise<void> {
    const order = await create.mutateAsync({
      id,
      clinicId,
      items,
      voucherCode,
      reference,
      note,
      totalCents: quote?.totalCents,
      acceptTerms: acceptTerms === 'yes',
      payBy: payBy === 'card' ? payBy : 'account',
    });
    announce({ tone: 'success', title: `Order ${order.number} made`, detail: order.clinicName });
    await navigate(pathTo('store-order', { orderId: id }), { replace: true });
  }

  return (
    <Page subtitle="At the clinic’s own prices. If its orders need a prescriber’s approval, this one waits for it too.">
      <FormProvider {...form}>
        <form
          noValidate
          className="grid items-start gap-6 md:grid-cols-[minmax(0,1fr)_19rem]"
          onSubmit={(event) => {
            event.preventDefault();
            void submitForm(form, submit);
          }}
        >
          <div className="card space-y-4 p-4">
            <ErrorSummary title="No order was made" />
            <ClinicPicker name="clinicId" label="For clinic" />
            {clinicId && <Finder clinicId={clinicId} added={added} onAdd={add} />}
            {added.map((item) => (
              <AddedLine
                key={item.productStoreId}
                item={item}
                quote={quote}
                onRemove={() => setAdded(added.filter((other) => other !== item))}
              />
            ))}
          </div>
          <div className="card space-y-4 p-4">
            <TextField name="voucherCode" label="Voucher" optional />
            <TextField name="reference" label="Clinic’s reference" optional />
            <NoteField name="note" label="Delivery instructions" optional />
            <ChoiceField name="payBy" label="Payment" options={PAYING} />
            <div aria-live="polite" aria-busy={priceable && priced.isFetching} className="space-y-3">
              {[...(quote?.problems ?? []), ...(priceable && priced.error ? [priced.error] : [])].map(({ message }) => (
                <Notice key={message} tone="warning">
                  {message}
                </Notice>
              ))}
              {quote && <TotalsList of={quote} />}
            </div>
            {quote && linesOf(quote).some(({ terms }) => terms) && (
              <TickField name="acceptTerms" label="The clinic accepts these products’ terms" />
            )}
            <Button type="submit" look="primary" className="w-full" disabled={form.formState.isSubmitting}>
              Make the order
            </Button>
          </div>
        </form>
      </FormProvider>
    </Page>
  );
}
