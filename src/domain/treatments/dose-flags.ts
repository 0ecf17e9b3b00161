import { SCREENING_CODES } from '../consent/public';
import { markNewLine, registerLines } from '../drugbook/public';
import { distinct } from '../kernel/grouping';
import type { Decider } from '../sync/command';
import { fromLine } from './entries';
import { type Dose, doses } from './records';

const OF_OCCASION = new Set(['no_consent', 'no_questionnaire', 'after_signing', 'chart_reopened', ...SCREENING_CODES]);

/** The register is read by people who may not open a chart, so it says nothing of what a patient answered. */
export const forRegister = (flags: readonly string[]) => flags.filter((flag) => !SCREENING_CODES.includes(flag));

/** The flags that outlast a dose's line. Those about the stock are found again when its replacement is posted. */
export const lastingFlags = ({ flags }: Dose, sameStockAndDay: boolean) =>
  flags.filter((flag) => OF_OCCASION.has(flag) || (sameStockAndDay && ['likely_double', 'other_day'].includes(flag)));

/** Puts a dose on a line that this operation has posted. A line that the chart made is flagged as its dose is. */
export function moveToLine(decider: Decider, dose: Dose, lineId: string): void {
  if (!dose.linked) for (const flag of forRegister(dose.flags)) markNewLine(decider, lineId, flag);
  const line = decider.need(registerLines, lineId, 'lineId');
  decider.put(doses, { ...dose, ...fromLine(line), flags: distinct([...dose.flags, ...line.flags]) });
}
