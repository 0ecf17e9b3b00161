import { lazy, Suspense, useState } from 'react';
import { useCan } from '../../app/context';
import { useUrlState } from '../../ui/url-state';
import { asEntryKind, type EntryKind } from './entry-kinds';
import type { ShownLine } from './read-lines';
import type { Stock } from './stock';

const EntryForm = lazy(() => import('./forms/entry-form'));
const CorrectionForm = lazy(() => import('./forms/correction-form'));
const TransferReceiptForm = lazy(() => import('./forms/transfer-receipt-form'));

/** The open form is in the address, so that it comes back, with its draft, if the browser reloads the page. */
export function useEntryDialogs() {
  const url = useUrlState();
  return {
    record: (kind: EntryKind, medicineId?: string) => url.set({ record: kind, of: medicineId }),
    correct: ({ id }: { id: string }) => url.set({ correct: id }),
    confirmTransfer: (transferId: string) => url.set({ arrival: transferId }),
  };
}

/** `lines` are those on screen, any of which may be corrected. */
export function EntryDialogs({ stock, lines = [] }: { stock: Stock; lines?: ShownLine[] }) {
  const url = useUrlState();
  const can = useCan();
  const kind = asEntryKind(url.get('record'));
  // Colleagues' entries may push the line off the page while it is being corrected.
  const [kept, keep] = useState<ShownLine>();
  const line = [kept, ...lines].find((one) => one && one.id === url.get('correct'));
  if (line !== kept) keep(line);
  const transfer = stock.inTransit.find(({ id }) => id === url.get('arrival'));
  const common = {
    stock,
    onClose: () =>
      url.set({ record: undefined, of: undefined, vial: undefined, correct: undefined, arrival: undefined }),
  };
  return (
    <Suspense>
      {kind && (kind !== 'dose' || can('drugbook.administer')) && (
        <EntryForm
          key={`${kind}/${url.get('of')}`}
          {...common}
          kind={kind}
          medicineId={url.get('of')}
          vialId={url.get('vial')}
        />
      )}
      {line && <CorrectionForm key={line.id} {...common} line={line} />}
      {transfer && <TransferReceiptForm key={transfer.id} {...common} transfer={transfer} />}
    </Suspense>
  );
}
