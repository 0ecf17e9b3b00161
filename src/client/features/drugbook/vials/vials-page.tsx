import { FlaskConical, Syringe } from 'lucide-react';
import { type Vial, vials } from '#domain/drugbook/records';
import { formatInstant } from '#domain/kernel/dates';
import { formatQuantity, isPositive, magnitude } from '#domain/kernel/quantity';
import { useCan, useClinic } from '../../../app/context';
import { Page } from '../../../app/page';
import { readRows, type Shown } from '../../../data/local-reads';
import { useLocal } from '../../../data/use-local';
import { Button } from '../../../ui/button';
import { PAGE_SIZE, Pagination, TableCard } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { Empty, Section } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { EntryDialogs } from '../entry-dialogs';
import { Quarantined } from '../expiry';
import { medicineIn, type Stock, type StockedMedicine } from '../stock';
import { stockScreen } from '../stock-screen';
import { CloseForm } from './close-form';
import { MixForm } from './mix-form';
import { DiscardBy, remainderOf, strengthOf } from './vial-text';

function OpenVial({ vial, medicine, stock }: { vial: Shown<Vial>; medicine: StockedMedicine; stock: Stock }) {
  const { timeZone } = useClinic();
  const url = useUrlState();
  const can = useCan();
  return (
    <article aria-label={`Vial of ${medicine.name}`} className="card flex flex-col gap-3 p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h3 className="text-lg font-semibold">{medicine.name}</h3>
          <p className="text-muted">{vial.batch ? `Batch ${vial.batch}` : 'No batch'}</p>
        </div>
        <p className="shrink-0 text-right">
          <strong className="block text-2xl font-semibold">{remainderOf(vial)}</strong>
          {vial.pending && <Badge tone="warning">Not synced</Badge>}
        </p>
      </div>
      <div className="flex-1 space-y-1 border-t border-line pt-3">
        <p className="font-medium">{strengthOf(vial)}</p>
        <p className="text-muted">
          {formatQuantity(vial.content, 'units')} in {formatQuantity(vial.millilitres, 'mL')} of {vial.diluent}, mixed
          by {vial.mixedByName} on {formatInstant(vial.mixedAt, timeZone)}
        </p>
        <p>
          <DiscardBy vial={vial} now={stock.now} />{' '}
          <Quarantined batch={medicine.batches.find(({ id }) => id === vial.stockBatchId)} />
        </p>
      </div>
      <div className="flex gap-2">
        {can('drugbook.administer') && (
          <Button
            look="primary"
            icon={Syringe}
            className="flex-1"
            onClick={() => url.set({ record: 'dose', of: medicine.id, vial: vial.id })}
          >
            Dose
          </Button>
        )}
        <Button className="flex-1" onClick={() => url.set({ close: vial.id })}>
          Close vial
        </Button>
      </div>
    </article>
  );
}

function endOf({ status, settled }: Vial): string {
  if (status === 'cancelled') return 'Recorded by mistake';
  if (settled === '0') return 'All used';
  return `${formatQuantity(magnitude(settled), 'units')} ${isPositive(settled) ? 'overfill' : 'discarded'}`;
}

const ENDED = ['closed', 'cancelled'];

function ClosedVials({ stock }: { stock: Stock }) {
  const { id, timeZone } = useClinic();
  const { page } = useUrlState();
  const closed = (
    useLocal((tables) => Promise.all(ENDED.map((status) => readRows(tables, vials, ['status', status]))), []) ?? []
  )
    .flat()
    .filter(({ clinicId }) => clinicId === id)
    .toSorted((a, b) => b.mixedAt.localeCompare(a.mixedAt));
  if (closed.length === 0) return null;
  return (
    <Section title="Closed">
      <TableCard label="Closed vials">
        <thead>
          <tr>
            <th>Medicine</th>
            <th>Mixed</th>
            <th>Given</th>
            <th>At closing</th>
          </tr>
        </thead>
        <tbody>
          {closed.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((vial) => (
            <tr key={vial.id}>
              <td>
                {medicineIn(stock, vial.medicineId)?.name} <span className="block text-muted">{vial.batch}</span>
              </td>
              <td>
                {formatInstant(vial.mixedAt, timeZone)} <span className="block text-muted">{vial.mixedByName}</span>
              </td>
              <td>{formatQuantity(vial.drawn, 'units')}</td>
              <td>{endOf(vial)}</td>
            </tr>
          ))}
        </tbody>
      </TableCard>
      <Pagination total={closed.length} />
    </Section>
  );
}

function VialsPage({ stock }: { stock: Stock }) {
  const url = useUrlState();
  const mixes = useCan()('drugbook.administer');
  const open = stock.medicines.flatMap((medicine) => medicine.vials.map((vial) => ({ vial, medicine })));
  const closing = open.find(({ vial }) => vial.id === url.get('close'))?.vial;
  const mixing = url.get('mix');
  const onClose = () => url.set({ mix: undefined, close: undefined });
  const mix = mixes && (
    <Button look="primary" icon={FlaskConical} onClick={() => url.set({ mix: 'any' })}>
      Mix a vial
    </Button>
  );
  return (
    <Page actions={mix}>
      {open.length === 0 ? (
        <Empty icon={FlaskConical} title="No vial is open">
          Record a vial when you mix it, and doses are drawn from it until you close it.
        </Empty>
      ) : (
        <Section title="Open">
          <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,20rem),1fr))] gap-4">
            {open.map((one) => (
              <OpenVial key={one.vial.id} {...one} stock={stock} />
            ))}
          </div>
        </Section>
      )}
      <ClosedVials stock={stock} />
      {mixes && mixing && <MixForm stock={stock} medicineId={mixing} onClose={onClose} />}
      {closing && <CloseForm key={closing.id} stock={stock} vial={closing} onClose={onClose} />}
      <EntryDialogs stock={stock} />
    </Page>
  );
}

export default stockScreen(VialsPage);
