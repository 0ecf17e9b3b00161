import { Ticket } from 'lucide-react';
import { useState } from 'react';
import { formatInstant, PLATFORM_ZONE } from '#domain/kernel/dates';
import { formatMoney } from '#domain/kernel/money';
import { listVoucherUses, type ShownVoucher } from '#domain/prices/contracts';
import { EditLink } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Dialog, DialogBody } from '../../../ui/dialog';
import { OnlineResult } from '../../../ui/online-result';
import { RecordTable } from '../../../ui/record-list';
import { Empty } from '../../../ui/states';
import { Detailed } from './list-parts';

const AT_A_TIME = 25;

export function VoucherHistory({ voucher, onClose }: { voucher: ShownVoucher; onClose: () => void }) {
  const [page, setPage] = useState(1);
  const query = useApi(listVoucherUses, { id: voucher.id, page, limit: AT_A_TIME }, { keep: true });
  return (
    <Dialog wide title={`History of ${voucher.code}`} subtitle={voucher.name} onClose={onClose}>
      <DialogBody readOnly>
        <OnlineResult query={query}>
          {({ items, total }) =>
            total === 0 ? (
              <Empty icon={Ticket} title="Not used yet" />
            ) : (
              <>
                <RecordTable
                  label="Uses"
                  items={items.map((use) => ({ ...use, id: use.orderId }))}
                  columns={{
                    Order: ({ number, releasedAt }) => (
                      <Detailed detail={releasedAt && 'Released: it no longer counts'}>{number}</Detailed>
                    ),
                    Clinic: ({ clinicName, buyerName }) => <Detailed detail={buyerName}>{clinicName}</Detailed>,
                    Used: ({ usedAt }) => formatInstant(usedAt, PLATFORM_ZONE),
                    'Off the goods': ({ voucherCents }) => formatMoney(voucherCents),
                    Total: ({ totalCents }) => formatMoney(totalCents),
                  }}
                  actions={({ orderId, number }) => (
                    <EditLink screen="store-order" values={{ orderId }} name={number} verb="Open" />
                  )}
                />
                <div className="flex justify-end gap-2">
                  {page > 1 && <Button onClick={() => setPage(page - 1)}>Later</Button>}
                  {page * AT_A_TIME < total && <Button onClick={() => setPage(page + 1)}>Earlier</Button>}
                </div>
              </>
            )
          }
        </OnlineResult>
      </DialogBody>
    </Dialog>
  );
}
