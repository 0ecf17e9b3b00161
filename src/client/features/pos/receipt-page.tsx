import { Printer, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useParams } from 'react-router';
import { formatMoney } from '#domain/kernel/money';
import { getSale, type SaleReceipt } from '#domain/pos/contracts';
import { stands } from '#domain/pos/sums';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { useClinic, usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import { useApi } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { OnlineResult } from '../../ui/online-result';
import { usePatient } from '../patients/public';
import { readReceipt, readSalesFor } from './read-till';
import { Receipt } from './receipt';
import { RefundDialog } from './refund-dialog';

function SaleView({ receipt, held, numbered }: { receipt: SaleReceipt; held: boolean; numbered: boolean }) {
  const { sale } = receipt;
  const pathTo = usePathTo();
  const [refunding, setRefunding] = useState(false);
  const standing = useLocal((tables) => readSalesFor(tables, sale.treatmentId), [sale.treatmentId]);
  const twin = stands(sale) ? standing?.find(({ id }) => id !== sale.id) : undefined;
  // It shows what she was given, which is audited like her record.
  usePatient((held && sale.patientId) || undefined);
  const actions = (
    <>
      {sale.refundedCents < sale.totalCents && (
        <Button icon={Undo2} onClick={() => setRefunding(true)}>
          Refund
        </Button>
      )}
      <Button icon={Printer} onClick={() => print()}>
        Print
      </Button>
      <ButtonLink look="primary" to={pathTo('pos')}>
        Done
      </ButtonLink>
    </>
  );
  return (
    <Page actions={actions}>
      <div className="max-w-xl space-y-2 empty:hidden print:hidden">
        {!numbered && <Notice>This sale is saved on this device. It gets its number when it has been sent.</Notice>}
        {twin && (
          <Notice
            tone="warning"
            title="This treatment has been charged twice"
            actions={<ButtonLink to={pathTo('pos-sale', { saleId: twin.id })}>See the other sale</ButtonLink>}
          >
            {twin.soldByName} also took {formatMoney(twin.totalCents)}. If the patient paid twice, refund one.
          </Notice>
        )}
      </div>
      <Receipt receipt={receipt} numbered={numbered} />
      {refunding && <RefundDialog receipt={receipt} held={held} onClose={() => setRefunding(false)} />}
    </Page>
  );
}

function FoundSale() {
  const { saleId = '' } = useParams();
  const clinicId = useClinic().id;
  const found = useLocal(
    async (tables) => ({ receipt: await readReceipt(tables, clinicId, saleId) }),
    [clinicId, saleId],
  );
  const query = useApi(getSale, { clinicId, saleId }, { enabled: found !== undefined && !found.receipt });
  if (!found) return <LoadingPage />;
  if (found.receipt) return <SaleView held receipt={found.receipt} numbered={found.receipt.numbered} />;
  if (query.data) return <SaleView numbered receipt={query.data} held={false} />;
  return (
    <Page>
      <OnlineResult query={query}>{() => null}</OnlineResult>
    </Page>
  );
}

export default function ReceiptPage() {
  return (
    <WithClinic>
      <FoundSale />
    </WithClinic>
  );
}
