import {
  administerDose,
  discardStock,
  receiveStock,
  recordOpening,
  reportLoss,
  returnStock,
} from '#domain/drugbook/movements';
import { sendTransfer } from '#domain/drugbook/transfers';
import type { Command } from '#domain/sync/command';
import { useClinic, useWorkspace } from '../../../app/context';
import { OperationDialog } from '../../../app/operation-dialog';
import type { Values } from '../../../ui/fields';
import { ChosenPatientBanner } from '../../patients/public';
import { ENTRY_ACTIONS, entryDraft, type EntryKind } from '../entry-kinds';
import { medicineIn, type Stock } from '../stock';
import { AwaitedOrders } from './awaited-orders';
import { isIncoming, MovementFields } from './movement-fields';
import {
  BLANK,
  firstBatchChoice,
  largeDoseWarnings,
  movementOf,
  openVialWarnings,
  pastExpiryWarnings,
} from './read-values';
import { useWitnessNeeded, WitnessField, type WithStock } from './stock-fields';

const FORMS: Record<EntryKind, { command: Command; submitLabel: string }> = {
  dose: { command: administerDose, submitLabel: 'Save dose' },
  receive: { command: receiveStock, submitLabel: 'Save delivery' },
  opening: { command: recordOpening, submitLabel: 'Save balance' },
  discard: { command: discardStock, submitLabel: 'Save discard' },
  transfer: { command: sendTransfer, submitLabel: 'Save transfer' },
  return: { command: returnStock, submitLabel: 'Save return' },
  loss: { command: reportLoss, submitLabel: 'Save loss' },
};

export function warningsFor(kind: EntryKind, values: Values, stock: Stock) {
  if (kind === 'dose') return largeDoseWarnings(values, stock);
  return isIncoming(kind) ? pastExpiryWarnings(values, stock) : [];
}

function Witness({ stock, kind }: WithStock & { kind: EntryKind }) {
  const needed = useWitnessNeeded(stock) && kind === 'discard';
  return <WitnessField stock={stock} optional={!needed} />;
}

export default function EntryForm({
  stock,
  kind,
  medicineId,
  vialId,
  onClose,
}: WithStock & { kind: EntryKind; medicineId?: string; vialId?: string; onClose: () => void }) {
  const { user } = useWorkspace();
  const clinic = useClinic();
  const medicine = medicineIn(stock, medicineId);
  // A prescriber is offered only when there is no doubt who it is: the wrong name is worse than none.
  const [sole] = stock.prescribers.filter(({ id }) => id === user.id || stock.prescribers.length === 1);
  const defaults = {
    ...BLANK,
    medicineId: medicine?.id ?? '',
    batchChoice: (kind === 'dose' ? vialId : undefined) ?? firstBatchChoice(medicine, stock, kind === 'dose'),
    prescriberId: sole?.id ?? '',
  };
  return (
    <OperationDialog
      {...FORMS[kind]}
      title={ENTRY_ACTIONS[kind].title}
      subtitle={clinic.name}
      wide={kind === 'dose'}
      draft={entryDraft(kind, medicine?.id)}
      defaults={defaults}
      toPayload={(values) => movementOf(values, stock, clinic.timeZone, isIncoming(kind))}
      warn={(values) => [
        ...warningsFor(kind, values, stock),
        ...(kind === 'dose' || kind === 'discard' ? openVialWarnings(values, stock, kind === 'dose') : []),
      ]}
      banner={kind === 'dose' && <ChosenPatientBanner today={stock.today} />}
      onClose={onClose}
    >
      {kind === 'receive' && <AwaitedOrders />}
      <MovementFields stock={stock} kind={kind} witness={<Witness stock={stock} kind={kind} />} />
    </OperationDialog>
  );
}
