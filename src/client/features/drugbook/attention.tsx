import { PencilLine, Truck } from 'lucide-react';
import { incorrectBalanceBanner, isUnsettled } from '#domain/drugbook/discrepancy';
import { EXPIRING_WITHIN_DAYS, expiryState } from '#domain/drugbook/expiry';
import type { Transfer } from '#domain/drugbook/records';
import { formatInstant } from '#domain/kernel/dates';
import { formatQuantity, isPositive } from '#domain/kernel/quantity';
import { countOf } from '#domain/kernel/text';
import { useClinic, usePathTo, useWorkspace } from '../../app/context';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useEntryDialogs } from './entry-dialogs';
import { asEntryKind, ENTRY_ACTIONS } from './entry-kinds';
import { medicineIn, type Stock } from './stock';

export function IncorrectBalanceBanner({ stock }: { stock: Stock }) {
  const pathTo = usePathTo();
  const { show, title, message, articlePath } = incorrectBalanceBanner(stock.discrepancies.filter(isUnsettled).length);
  const actions = (
    <>
      <ButtonLink to={pathTo('drugbook-discrepancies')}>Review</ButtonLink>
      <ButtonLink to={articlePath}>What to do</ButtonLink>
    </>
  );
  return (
    show && (
      <Notice tone="danger" title={title} actions={actions}>
        {message}
      </Notice>
    )
  );
}

function UnsavedForms({ stock }: { stock: Stock }) {
  const userId = useWorkspace().user.id;
  const clinicId = useClinic().id;
  const { record } = useEntryDialogs();
  const prefix = `${clinicId}/entry/`;
  const keys = useLocal(
    (tables) =>
      tables.drafts
        .where('[authorId+key]')
        .between([userId, prefix], [userId, `${prefix}~`])
        .primaryKeys(),
    [userId, prefix],
  );
  return keys?.map(([, key]) => {
    const [name, medicineId] = key.slice(prefix.length).split('/');
    const kind = asEntryKind(name);
    return (
      kind && (
        <Notice
          key={key}
          icon={PencilLine}
          title="You have a form that is not saved"
          actions={<Button onClick={() => record(kind, medicineId)}>Continue</Button>}
        >
          {[ENTRY_ACTIONS[kind].title, medicineIn(stock, medicineId)?.name].filter(Boolean).join(': ')}
        </Notice>
      )
    );
  });
}

function InTransit({ stock, transfer }: { stock: Stock; transfer: Transfer }) {
  const clinic = useClinic();
  const { confirmTransfer } = useEntryDialogs();
  const medicine = medicineIn(stock, transfer.medicineId);
  const arriving = transfer.toClinicId === clinic.id;
  const other = stock.clinics.find(({ id }) => id === (arriving ? transfer.fromClinicId : transfer.toClinicId))?.name;
  return (
    <Notice
      icon={Truck}
      title={arriving ? `On its way from ${other}` : `In transit to ${other}`}
      actions={arriving && <Button onClick={() => confirmTransfer(transfer.id)}>Confirm arrival</Button>}
    >
      {formatQuantity(transfer.quantity, medicine?.unit ?? '')} of {medicine?.name}, sent{' '}
      {formatInstant(transfer.sentAt, clinic.timeZone)}
    </Notice>
  );
}

function ExpiryWarning({ stock }: { stock: Stock }) {
  const inState = (state: string) =>
    stock.medicines.flatMap(({ name, batches }) =>
      batches
        .filter(({ balance, expiry }) => isPositive(balance) && expiryState(expiry, stock.today) === state)
        .map(() => name),
    );
  const [expired, expiring] = [inState('expired'), inState('expiring')];
  const say = (names: string[], one: string, many: string) =>
    names.length > 0 && `${countOf(names.length, one, many)} (${[...new Set(names)].join(', ')}). `;
  return (
    expired.length + expiring.length > 0 && (
      <Notice tone="warning">
        {say(expired, 'batch has expired', 'batches have expired')}
        {say(
          expiring,
          `batch expires within ${EXPIRING_WITHIN_DAYS} days`,
          `batches expire within ${EXPIRING_WITHIN_DAYS} days`,
        )}
      </Notice>
    )
  );
}

/** What someone opening the drugbook should deal with first. */
export function Attention({ stock }: { stock: Stock }) {
  const pathTo = usePathTo();
  const { percentage, steps } = stock.progress;
  return (
    <div className="space-y-2 empty:hidden">
      <UnsavedForms stock={stock} />
      <IncorrectBalanceBanner stock={stock} />
      {steps.medicines && !steps.finished && (
        <Notice
          title={`Set-up is ${percentage}% done`}
          actions={<ButtonLink to={pathTo('drugbook-clinic-setup')}>Continue set-up</ButtonLink>}
        >
          You can record entries in the meantime.
        </Notice>
      )}
      {stock.inTransit.map((transfer) => (
        <InTransit key={transfer.id} stock={stock} transfer={transfer} />
      ))}
      <ExpiryWarning stock={stock} />
    </div>
  );
}
