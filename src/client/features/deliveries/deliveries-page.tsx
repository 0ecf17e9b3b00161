import { PackageCheck, SearchX } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useParams } from 'react-router';
import { undoArrival } from '#domain/deliveries/afterwards';
import { type Arrival, arrivals } from '#domain/deliveries/records';
import { talliesOf, type Tally } from '#domain/deliveries/tally';
import { formatInstant } from '#domain/kernel/dates';
import { ON_THE_WAY, type OrderBook, PROBLEM_LABELS } from '#domain/orders/public';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { useCan, useClinic, usePathTo } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { Page } from '../../app/page';
import { readRows, type Shown } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { TableCard } from '../../ui/list-controls';
import { Badge } from '../../ui/notice';
import { Empty, Loading, Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { CreditCard, readOrder } from '../orders/public';
import { CreditActions } from './credit-actions';
import { ReceiveForm } from './receive-form';

const Counts = ({ tallies }: { tallies: Tally[] }) => (
  <TableCard label="Packs">
    <thead>
      <tr className="[&>*+*]:text-right">
        {['Pack', 'Ordered', 'Marked as shipped', 'Accounted for', 'To come'].map((heading) => (
          <th key={heading}>{heading}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {tallies.map(({ line, pack, ordered, sent, accounted, due }) => (
        <tr key={line.id + pack.variantId} className="[&>*+*]:text-right">
          <td>{pack.name}</td>
          <td>{ordered}</td>
          <td>{sent}</td>
          <td>{accounted}</td>
          <td className="font-semibold">{due}</td>
        </tr>
      ))}
    </tbody>
  </TableCard>
);

function ArrivalRow({ order, arrival }: { order: OrderBook; arrival: Shown<Arrival> }) {
  const [undoing, setUndoing] = useState(false);
  const pathTo = usePathTo();
  const can = useCan();
  const { id, condition, batch } = arrival;
  const packs = order.lines.find((line) => line.id === arrival.lineId)?.packs;
  const pack = packs?.find(({ variantId }) => variantId === arrival.variantId);
  const what = `${arrival.packs} × ${pack?.name}${batch ? `, batch ${batch}` : ''}`;
  const credit = order.credits.find((one) => one.id === id);
  return (
    <li className="flex min-h-18 flex-wrap items-center gap-2 px-4 py-2">
      <div className="min-w-0 flex-1 basis-56">
        <p className="font-medium">{what}</p>
        <p className="text-muted">
          {formatInstant(arrival.at, order.timeZone)} · {arrival.byName}
        </p>
      </div>
      {arrival.pending && <Badge tone="warning">Not sent yet</Badge>}
      {condition !== 'good' && <Badge tone="danger">{PROBLEM_LABELS[condition]}</Badge>}
      {arrival.stockBatchId && can('drugbook.read') && (
        <ButtonLink look="quiet" to={pathTo('drugbook-entries', { medicine: pack?.medicineId ?? undefined })}>
          In the drugbook
        </ButtonLink>
      )}
      {!arrival.stockBatchId && credit?.status !== 'approved' && !credit?.disposal && (
        <Button look="quiet" aria-label={`Undo ${what}`} onClick={() => setUndoing(true)}>
          Undo
        </Button>
      )}
      {undoing && (
        <OperationDialog
          title="Undo this"
          subtitle={what}
          submitLabel="Undo"
          draft={`undo/${id}`}
          defaults={{}}
          command={undoArrival}
          toPayload={() => ({ arrivalId: id })}
          onClose={() => setUndoing(false)}
        >
          <p>These packs will be still to come{credit && ', and their credit request is withdrawn'}.</p>
        </OperationDialog>
      )}
    </li>
  );
}

function Deliveries({ order, arrived }: { order: OrderBook; arrived: Shown<Arrival>[] }) {
  const url = useUrlState();
  const tallies = talliesOf(order.lines, { arrivals: arrived, shipments: order.shipments });
  const due = ON_THE_WAY.includes(order.status) ? tallies.filter((tally) => tally.due > 0) : [];
  const credits = order.credits.filter(({ status }) => status !== 'withdrawn');
  const actions = due.length > 0 && (
    <Button look="primary" icon={PackageCheck} onClick={() => url.set({ receive: 'yes' })}>
      Receive a delivery
    </Button>
  );
  return (
    <Page subtitle={`Order ${order.number}${due.length === 0 ? ': nothing is to come' : ''}`} actions={actions}>
      {credits.length > 0 && (
        <Section title="Credit requests">
          <Suspense fallback={<Loading />}>
            {credits.map((credit) => (
              <CreditCard key={credit.id} order={order} credit={credit}>
                <CreditActions credit={credit} hasPhoto={order.photos.some(({ creditId }) => creditId === credit.id)} />
              </CreditCard>
            ))}
          </Suspense>
        </Section>
      )}
      <Section title="What is to come">
        <Counts tallies={tallies} />
      </Section>
      {arrived.length > 0 && (
        <Section title="Accounted for">
          <ul className="card divide-y divide-line">
            {arrived.map((arrival) => (
              <ArrivalRow key={arrival.id} order={order} arrival={arrival} />
            ))}
          </ul>
        </Section>
      )}
      {url.get('receive') && due.length > 0 && (
        <ReceiveForm order={order} due={due} onClose={() => url.set({ receive: undefined })} />
      )}
    </Page>
  );
}

function DeliveriesPage() {
  const { orderId = '' } = useParams();
  const clinic = useClinic();
  const found = useLocal(
    async (tables) => ({
      order: await readOrder(tables, orderId, [clinic]),
      arrived: await readRows(tables, arrivals, ['orderId', orderId]),
    }),
    [orderId, clinic.id],
  );
  if (!found) return <LoadingPage />;
  const arrived = found.arrived.filter(({ active }) => active).toSorted((a, b) => b.at.localeCompare(a.at));
  if (found.order) return <Deliveries order={found.order} arrived={arrived} />;
  return (
    <Page>
      <Empty icon={SearchX} title={`This is not an open or recent order of ${clinic.name}`}>
        If it is another clinic’s, choose that clinic first.
      </Empty>
    </Page>
  );
}

export default function DeliveriesScreen() {
  return (
    <WithClinic>
      <DeliveriesPage />
    </WithClinic>
  );
}
