import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { stockBatchId } from '#domain/drugbook/records';
import { toDayFirst } from '#domain/kernel/typed-dates';
import { useClinic } from '../../../app/context';
import type { Values } from '../../../ui/fields';
import { Notice } from '../../../ui/notice';
import { ScanButton, type Scanned } from '../../scanning/public';
import { medicineIn, type Stock } from '../stock';
import { OTHER_BATCH, vialToUse } from './read-values';

/** Fills in an entry form's medicine, batch and expiry from a pack. */
export function ScanIntoForm({ stock, dosing }: { stock: Stock; dosing: boolean }) {
  const { getValues, setValue } = useFormContext<Values>();
  const clinicId = useClinic().id;
  const chosen = useWatch<Values, string>({ name: 'medicineId' });
  const [last, setLast] = useState<Pick<Scanned, 'medicineId' | 'batch'>>();

  function fill({ medicineId, batch, expiry }: Scanned): void {
    const medicine = medicineIn(stock, medicineId);
    if (getValues('medicineId') !== medicineId) {
      // What was typed for one medicine is never carried over to another.
      for (const name of ['quantity', 'batch', 'expiry', 'unitCostCents']) setValue(name, '');
      setValue('medicineId', medicineId);
    }
    if (expiry) setValue('expiry', toDayFirst(expiry));
    if (batch) {
      const known = medicine?.batches.find(({ id }) => id === stockBatchId(clinicId, medicineId, batch));
      const vial =
        dosing && medicine
          ? vialToUse(
              medicine.vials.filter((one) => one.stockBatchId === known?.id),
              stock.now,
            )
          : undefined;
      setValue('batch', batch);
      setValue('batchChoice', vial?.id ?? known?.id ?? OTHER_BATCH);
    }
    setLast({ medicineId, batch });
  }

  const name = medicineIn(stock, chosen)?.name ?? 'a pack';
  return (
    <>
      <ScanButton medicines={stock.medicines} onScan={fill} />
      <output className="col-span-full empty:sr-only">
        {last && last.medicineId === chosen && (
          <Notice tone={last.batch ? 'success' : 'warning'}>
            {last.batch
              ? `Scanned ${name}, batch ${last.batch}.`
              : `Scanned ${name}. This code does not hold the batch, so check it on the pack.`}
          </Notice>
        )}
      </output>
    </>
  );
}
