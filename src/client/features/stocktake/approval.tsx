import { useState } from 'react';
import { needsWitness } from '#domain/drugbook/public';
import { formatInstant } from '#domain/kernel/dates';
import { formatChange } from '#domain/kernel/quantity';
import { invalidField } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { approveStocktake } from '#domain/stocktake/closing';
import { getStocktakeStatus } from '#domain/stocktake/contracts';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { useApi } from '../../data/use-api';
import { Dialog, DialogBody } from '../../ui/dialog';
import { NoteField, type Values } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { OnlineResult } from '../../ui/online-result';
import { Loading } from '../../ui/states';
import { medicineIn, type Stock, WitnessField, withBatch } from '../drugbook/public';
import type { Sheet } from './read-stocktakes';

interface Props {
  stock: Stock;
  sheet: Sheet;
  onClose: () => void;
}

const TITLE = 'Approve the stocktake';

function ApprovalForm({ stock, sheet, silent, onClose }: Props & { silent: string[] }) {
  // What is approved is what was shown. If that has changed meanwhile, the save is refused once and the form catches up.
  const [shown, setShown] = useState(sheet.variances);
  const variances = shown.flatMap((count) => {
    const medicine = medicineIn(stock, count.medicineId);
    return medicine ? { ...count, medicine } : [];
  });
  const witnessed = variances.some(({ medicine }) => needsWitness(medicine, stock.settings?.witnessForS4));

  function toPayload(values: Values) {
    setShown(sheet.variances);
    return {
      stocktakeId: sheet.id,
      witnessId: values.witnessId || undefined,
      variances: variances.map(({ id, variance }) => {
        if (!values[id]?.trim()) throw invalidField(id, 'Give a reason for each variance.');
        return { countId: id, variance, reason: values[id] };
      }),
    };
  }

  const unsynced = `${countOf(silent.length, 'device has', 'devices have')} not synced since the count`;
  return (
    <OperationDialog
      title={TITLE}
      submitLabel="Approve"
      command={approveStocktake}
      draft={`approve/${sheet.id}`}
      defaults={{ witnessId: '', ...Object.fromEntries(variances.map(({ id, reason }) => [id, reason ?? ''])) }}
      toPayload={toPayload}
      onClose={onClose}
    >
      {silent.length > 0 && (
        <Notice tone="warning" title={unsynced}>
          <ul>
            {silent.map((device) => (
              <li key={device}>{device}</li>
            ))}
          </ul>
          <p className="mt-2">
            Its entries may explain a variance. If they arrive after you approve, the stocktake reopens.
          </p>
        </Notice>
      )}
      <p>
        {variances.length === 0
          ? 'Every count agrees with the register, so nothing is adjusted.'
          : `This adds ${countOf(variances.length, 'adjustment')} to the register, dated at the count. Give the reason for each.`}
      </p>
      {variances.map(({ id, medicine, batch, variance }) => (
        <NoteField
          key={id}
          name={id}
          label={`${withBatch(medicine.name, batch)}: ${formatChange(variance, medicine.unit)}`}
        />
      ))}
      {variances.length > 0 && <WitnessField stock={stock} optional={!witnessed} />}
    </OperationDialog>
  );
}

/** The form opens only once the server has said, just now, which devices it has not heard from. */
export function Approval(props: Props) {
  const { id: clinicId, timeZone } = useClinic();
  const status = useApi(getStocktakeStatus, { clinicId, stocktakeId: props.sheet.id });
  const [answered, setAnswered] = useState(false);
  if (!answered && status.isFetchedAfterMount && status.isSuccess) setAnswered(true);
  if (answered && status.data) {
    const silent = status.data.unsyncedDevices.map(
      ({ name, lastContactAt, unsent }) =>
        `${name}, last heard from on ${formatInstant(lastContactAt, timeZone)}${unsent > 0 ? `, with ${unsent} unsent` : ''}`,
    );
    return <ApprovalForm {...props} silent={silent} />;
  }
  return (
    <Dialog title={TITLE} onClose={props.onClose}>
      <DialogBody>
        <OnlineResult query={status}>{() => <Loading />}</OnlineResult>
      </DialogBody>
    </Dialog>
  );
}
