import { PackageOpen, Plus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { type DispenseRequest, getDispenseFees, listDispenseRequests } from '#domain/dispense/contracts';
import { DISPENSE_STATUSES } from '#domain/dispense/records';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { formatMoney } from '#domain/kernel/money';
import { formatQuantity } from '#domain/kernel/quantity';
import { useCan, usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { Button, ButtonLink } from '../../../ui/button';
import { SearchFilter, SelectFilter, TableCard } from '../../../ui/list-controls';
import { OnlineList } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { FeesDialog } from './dialogs';
import { STATUS_LOOKS, StatusBadge } from './request-parts';

const STATUSES = [
  { value: '', label: 'Any' },
  ...DISPENSE_STATUSES.map((value) => ({ ...STATUS_LOOKS[value], value })),
];

const RequestRow = ({ request }: { request: DispenseRequest }) => (
  <tr>
    <td>
      <Link className="link" to={usePathTo()('dispense-request', { requestId: request.id })}>
        {request.patientName}
      </Link>
      <p className="text-muted">{request.clinicName}</p>
    </td>
    <td>
      {request.items.map(({ id, medicineName, quantity, unit }) => (
        <p key={id}>
          {formatQuantity(quantity, unit)} of {medicineName}
        </p>
      ))}
    </td>
    <td>{formatDay(dayIn(request.requestedAt, request.timeZone))}</td>
    <td className="text-right">{formatMoney(request.fees.totalCents)}</td>
    <td>
      <StatusBadge status={request.status} />
    </td>
  </tr>
);

export default function ListPage() {
  const url = useUrlState();
  const can = useCan();
  const [pricing, setPricing] = useState(false);
  const status = DISPENSE_STATUSES.find((one) => one === url.get('status'));
  const query = useApi(listDispenseRequests, { status, search: url.get('search'), page: url.page }, { keep: true });
  const fees = useApi(getDispenseFees, {}, { enabled: can('platform.configure') }).data;
  const actions = (
    <>
      {fees && can('platform.configure') && <Button onClick={() => setPricing(true)}>Set fees</Button>}
      <ButtonLink look="primary" icon={Plus} to={usePathTo()('dispense-request-create')}>
        New request
      </ButtonLink>
    </>
  );
  return (
    <Page subtitle="Stock that a pharmacy labels for one patient, against a script" actions={actions}>
      <div className="flex flex-wrap items-end gap-3">
        <SearchFilter label="Patient" />
        <SelectFilter name="status" label="Status" value={status ?? ''} options={STATUSES} />
      </div>
      <OnlineList
        query={query}
        empty={
          <Empty icon={PackageOpen} title="No dispense requests match">
            A clinic that may not buy prescription stock itself requests it here, patient by patient.
          </Empty>
        }
      >
        {(items) => (
          <TableCard label="Dispense requests">
            <thead>
              <tr>
                <th>Patient</th>
                <th>Medicines</th>
                <th>Requested</th>
                <th className="text-right">Fees</th>
                <th>Status</th>
              </tr>
            </thead>
            <tbody>
              {items.map((request) => (
                <RequestRow key={request.id} request={request} />
              ))}
            </tbody>
          </TableCard>
        )}
      </OnlineList>
      {pricing && fees && <FeesDialog fees={fees} onClose={() => setPricing(false)} />}
    </Page>
  );
}
