import { PackageCheck } from 'lucide-react';
import { useState } from 'react';
import { Link, useParams } from 'react-router';
import { type DispenseRequest, getDispenseRequest } from '#domain/dispense/contracts';
import { formatInstant } from '#domain/kernel/dates';
import { formatQuantity } from '#domain/kernel/quantity';
import { useCan, usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Facts } from '../../../ui/facts';
import { TableCard } from '../../../ui/list-controls';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { Section } from '../../../ui/states';
import { CancelDialog, FulfilDialog } from './dialogs';
import { FeeFacts, STATUS_LOOKS, StatusBadge } from './request-parts';

const WARNINGS: Record<string, string> = {
  likely_double:
    'The same quantity of this batch had already been received by hand. If it was this delivery, cancel that entry in the drugbook.',
  recalled: 'This batch was under recall when it arrived.',
  expiry_differs: 'This batch was already in stock with another expiry. The drugbook keeps the earlier one.',
};

function Details({ request }: { request: DispenseRequest }) {
  const pathTo = usePathTo();
  const receives = useCan()('drugbook.record');
  const [closing, setClosing] = useState<'fulfil' | 'cancel'>();
  const { status, patientId, closedAt, timeZone } = request;
  const Closing = closing === 'fulfil' ? FulfilDialog : CancelDialog;
  const patient = (
    <Link className="link" to={pathTo('patient', { patientId })}>
      {request.patientName}
    </Link>
  );
  return (
    <>
      {status === 'requested' && (
        <div className="flex flex-wrap gap-2">
          {receives && (
            <Button look="primary" icon={PackageCheck} onClick={() => setClosing('fulfil')}>
              It has arrived
            </Button>
          )}
          <Button onClick={() => setClosing('cancel')}>Cancel request</Button>
        </div>
      )}
      {request.items.flatMap(({ id, medicineName, flags }) =>
        flags.map(
          (flag) =>
            WARNINGS[flag] && (
              <Notice key={id + flag} alert tone="warning" title={medicineName}>
                {WARNINGS[flag]}
              </Notice>
            ),
        ),
      )}
      <div className="card p-4">
        <Facts
          facts={[
            ['Status', <StatusBadge key="status" status={status} />],
            ['Patient', patient],
            ['Made', `${formatInstant(request.requestedAt, timeZone)} by ${request.requestedByName}`],
            ['Note', request.note],
            [
              STATUS_LOOKS[status].label,
              closedAt && `${formatInstant(closedAt, timeZone)}, recorded by ${request.closedByName}`,
            ],
            [status === 'fulfilled' ? 'Pharmacy' : 'Reason', request.closedNote],
          ]}
        />
      </div>
      <TableCard label="Medicines">
        <thead>
          <tr>
            <th>Medicine</th>
            <th>Script</th>
            <th className="text-right">Requested</th>
            {status === 'fulfilled' && <th>Arrived</th>}
          </tr>
        </thead>
        <tbody>
          {request.items.map(({ id, scriptId, unit, receivedQuantity, batch, ...item }) => (
            <tr key={id}>
              <td>{item.medicineName}</td>
              <td>
                <Link className="link" to={pathTo('script', { scriptId })}>
                  {item.scriptReference}
                </Link>
              </td>
              <td className="text-right">{formatQuantity(item.quantity, unit)}</td>
              {receivedQuantity && (
                <td>{batch ? `${formatQuantity(receivedQuantity, unit)}, batch ${batch}` : 'None'}</td>
              )}
            </tr>
          ))}
        </tbody>
      </TableCard>
      {status !== 'cancelled' && (
        <Section title="Fees" note="These do not include the price of the medicines.">
          <FeeFacts fees={request.fees} />
        </Section>
      )}
      {closing && <Closing request={request} onClose={() => setClosing(undefined)} />}
    </>
  );
}

export default function RequestPage() {
  const query = useApi(getDispenseRequest, { id: useParams().requestId ?? '' });
  return (
    <Page subtitle={query.data?.clinicName}>
      {query.data ? <Details request={query.data} /> : <OnlineResult query={query}>{() => null}</OnlineResult>}
    </Page>
  );
}
