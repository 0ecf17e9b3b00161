import { Calculator } from 'lucide-react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import type * as z from 'zod';
import { formatMoney } from '#domain/kernel/money';
import { previewPrices } from '#domain/prices/contracts';
import { FamilyPage } from '../../../app/desk';
import { useApi } from '../../../data/use-api';
import { FieldRow, TextField, type Values } from '../../../ui/fields';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { STORE_TIME } from '../../../ui/period-fields';
import { ClinicPicker, ItemsField, itemsIn, PriceReasons, TotalsList, useChoices } from '../../store/public';
import { PRICES_FAMILY } from './list-parts';

function Priced({ quote }: { quote: z.output<typeof previewPrices.output> }) {
  const named = useChoices(
    'variant',
    quote.inactive.map(({ variantId }) => variantId),
  );
  return (
    <section aria-label="What it would pay" className="card space-y-4 p-4 sm:p-5">
      <div>
        <h2 className="text-lg font-semibold">What it would pay</h2>
        <p className="text-muted">{quote.levelName ? `${quote.levelName} account` : 'No account level'}</p>
      </div>
      {quote.inactive.map(({ variantId, reason }) => (
        <Notice key={variantId} tone="warning" title={`It cannot buy ${named.get(variantId)?.name ?? 'one product'}`}>
          {reason}
        </Notice>
      ))}
      {quote.problems.map(({ message }) => (
        <Notice key={message} tone="warning">
          {message}
        </Notice>
      ))}
      {quote.parts.map((part) => (
        <div key={part.supplierId} className="space-y-3 border-b border-line pb-4 tabular-nums">
          <h3 className="font-semibold">{part.supplierName}</h3>
          {part.lines.map((line) => (
            <div key={line.variantId} className="space-y-1">
              <p className="flex justify-between gap-4">
                <span>
                  {line.name}{' '}
                  <span className="whitespace-nowrap text-muted">
                    {line.quantity} × {formatMoney(line.unitCents)}
                  </span>
                </span>
                <span>{formatMoney(line.netCents + line.voucherCents)}</span>
              </p>
              <PriceReasons listCents={line.listCents} steps={line.steps} />
            </div>
          ))}
          <p className="flex justify-between gap-4">
            <span>{part.deliveryReason}</span>
            <span>{formatMoney(part.deliveryCents)}</span>
          </p>
        </div>
      ))}
      <TotalsList of={quote} />
    </section>
  );
}

export default function PreviewPage() {
  const form = useForm<Values>({
    defaultValues: { clinicId: useUrlState().get('clinicId') ?? '', items: '', voucherCode: '', at: '' },
  });
  const { clinicId = '', items: typed, voucherCode, at = '' } = useWatch({ control: form.control });
  const items = itemsIn(typed).filter(({ quantity }) => quantity > 0);
  const when = STORE_TIME.read(at).value;
  const enabled = Boolean(clinicId) && items.length > 0;
  const query = useApi(
    previewPrices,
    { clinicId, items, voucherCode, at: typeof when === 'string' ? when : undefined },
    { enabled, keep: true },
  );
  return (
    <FamilyPage family={PRICES_FAMILY} subtitle="What a clinic would pay at checkout, and why. Nothing is ordered.">
      <div className="grid items-start gap-6 xl:grid-cols-2">
        <FormProvider {...form}>
          <div className="card space-y-4 p-4 sm:p-5">
            <ClinicPicker name="clinicId" label="Clinic" />
            <ItemsField name="items" label="Add a product" />
            <FieldRow>
              <TextField name="voucherCode" label="Voucher code" optional maxLength={60} />
              <TextField name="at" label="As at" type="datetime-local" optional hint="Sydney time." />
            </FieldRow>
          </div>
        </FormProvider>
        {enabled ? (
          <OnlineResult query={query}>{(quote) => <Priced quote={quote} />}</OnlineResult>
        ) : (
          <Empty icon={Calculator} title="Choose a clinic and a product">
            Each price then shows here, with its reasons.
          </Empty>
        )}
      </div>
    </FamilyPage>
  );
}
