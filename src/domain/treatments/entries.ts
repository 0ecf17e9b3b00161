import { type RegisterLine, stockBatchId } from '../drugbook/public';
import { dayIn } from '../kernel/dates';
import { isPositive, magnitude, type Quantity, subtract, sum } from '../kernel/quantity';
import type { Dose } from './records';

// How a patient's register lines and charted doses stand to each other.

export const onLine = (charted: readonly Dose[], lineId: string) =>
  charted.filter((dose) => dose.active && dose.lineId === lineId);

export const totalOf = (charted: readonly Dose[]) => sum(charted.map(({ quantity }) => quantity));

/** How much of a drugbook entry no chart accounts for. */
export const unchartedIn = (line: RegisterLine, charted: readonly Dose[]): Quantity =>
  subtract(magnitude(line.quantity), totalOf(onLine(charted, line.id)));

/** Of one patient's lines, the doses that stand and are not wholly on a chart. */
export function unchartedEntries<Line extends RegisterLine>(lines: readonly Line[], charted: readonly Dose[]): Line[] {
  const reversed = new Set(lines.map(({ reversesId }) => reversesId));
  return lines.filter(
    (line) => line.type === 'administered' && !reversed.has(line.id) && isPositive(unchartedIn(line, charted)),
  );
}

export const sameBatchAndDay = (line: RegisterLine, dose: Dose, timeZone: string) =>
  line.stockBatchId === stockBatchId(dose.clinicId, dose.medicineId, dose.batch) &&
  dayIn(line.occurredAt, timeZone) === dayIn(dose.givenAt, timeZone);

/** What a dose takes from the line that stands for it. */
export const fromLine = (line: RegisterLine) => ({
  lineId: line.id,
  medicineId: line.medicineId,
  medicineName: line.medicineName,
  unit: line.unit,
  batch: line.batch,
  givenAt: line.occurredAt,
});
