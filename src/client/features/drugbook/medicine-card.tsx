import { ClipboardList, Ellipsis, FlaskConical, PackagePlus, Syringe } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { formatQuantity, isNegative } from '#domain/kernel/quantity';
import { useCan, usePathTo } from '../../app/context';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog, DialogBody } from '../../ui/dialog';
import { Badge } from '../../ui/notice';
import { useEntryDialogs } from './entry-dialogs';
import { ENTRY_ACTIONS, type EntryKind } from './entry-kinds';
import { Expiry } from './expiry';
import { isMixed, type Stock, type StockedMedicine } from './stock';
import { DiscardBy, remainderOf } from './vials/vial-text';

function OtherActions({ medicine, stock, onClose }: { medicine: StockedMedicine; stock: Stock; onClose: () => void }) {
  const { record } = useEntryDialogs();
  const can = useCan();
  const pathTo = usePathTo();
  const kinds: EntryKind[] = ['discard', 'transfer', 'return', 'loss'];
  function choose(kind: EntryKind): void {
    onClose();
    record(kind, medicine.id);
  }
  return (
    <Dialog title={medicine.name} onClose={onClose}>
      <DialogBody>
        <div className="grid gap-2 *:min-h-14 *:justify-start!">
          {isMixed(medicine) && can('drugbook.administer') && (
            <ButtonLink icon={FlaskConical} to={pathTo('drugbook-vials', { mix: medicine.id })}>
              Mix a vial
            </ButtonLink>
          )}
          {kinds
            .filter((kind) => kind !== 'transfer' || stock.clinics.length > 1)
            .map((kind) => (
              <Button key={kind} icon={ENTRY_ACTIONS[kind].icon} onClick={() => choose(kind)}>
                {ENTRY_ACTIONS[kind].title}
              </Button>
            ))}
          <ButtonLink icon={ClipboardList} to={pathTo('stocktakes', { start: medicine.id })}>
            Count this medicine
          </ButtonLink>
        </div>
      </DialogBody>
    </Dialog>
  );
}

export function MedicineCard({ medicine, stock }: { medicine: StockedMedicine; stock: Stock }) {
  const { record } = useEntryDialogs();
  const can = useCan();
  const pathTo = usePathTo();
  const [choosing, setChoosing] = useState(false);
  const { id, name, unit, register } = medicine;
  const balance = register?.balance ?? '0';
  const batches = medicine.batches.filter((batch) => batch.balance !== '0');
  return (
    <article aria-label={name} className="card flex flex-col gap-3 p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h3 className="text-lg font-semibold">
            <Link to={pathTo('drugbook-entries', { medicine: id })} className="underline-offset-4 hover:underline">
              {name}
            </Link>
          </h3>
          <p className="text-muted">
            {medicine.schedule === 'unscheduled' ? 'Unscheduled' : medicine.schedule} · {medicine.strength}
          </p>
        </div>
        <p className="shrink-0 text-right">
          <span className="sr-only">Balance </span>
          <strong className={`block text-2xl font-semibold ${isNegative(balance) ? 'text-danger' : ''}`}>
            {formatQuantity(balance, unit)}
          </strong>
          {register?.pending && <Badge tone="warning">Not synced</Badge>}
        </p>
      </div>
      <ul aria-label="Batches" className="flex-1 space-y-2 border-t border-line pt-3">
        {batches.map((batch) => (
          <li key={batch.id} className="flex justify-between gap-3">
            <span className="min-w-0">
              {batch.batch ?? 'No batch'}
              <span className="block">
                <Expiry batch={batch} today={stock.today} />
              </span>
            </span>
            <span className="shrink-0 text-right">
              {formatQuantity(batch.balance, unit)}
              <span className="block">{isNegative(batch.balance) && <Badge tone="danger">Overdrawn</Badge>}</span>
            </span>
          </li>
        ))}
        {medicine.vials.map((vial) => (
          <li key={vial.id} className="rounded-lg bg-wash px-3 py-2">
            <Link to={pathTo('drugbook-vials')} className="link">
              Open vial, {remainderOf(vial)}
            </Link>{' '}
            <span className="block">
              <DiscardBy vial={vial} now={stock.now} />
            </span>
          </li>
        ))}
        {batches.length === 0 && <li className="text-muted">None in stock</li>}
      </ul>
      <div className="flex gap-2">
        {can('drugbook.administer') && (
          <Button
            look="primary"
            icon={Syringe}
            className="flex-1"
            aria-label={`Dose of ${name}`}
            onClick={() => record('dose', id)}
          >
            Dose
          </Button>
        )}
        <Button
          icon={PackagePlus}
          className="flex-1"
          aria-label={`Receive ${name}`}
          onClick={() => record('receive', id)}
        >
          Receive
        </Button>
        <Button icon={Ellipsis} aria-label={`More for ${name}`} onClick={() => setChoosing(true)} />
      </div>
      {choosing && <OtherActions medicine={medicine} stock={stock} onClose={() => setChoosing(false)} />}
    </article>
  );
}
