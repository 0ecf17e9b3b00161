import { distinct } from '../kernel/grouping';
import { formatMoney } from '../kernel/money';
import { isNegative } from '../kernel/quantity';
import { maskName } from '../patients/public';
import type { LineType, RegisterLine } from './records';

// The screens, the print view, the PDF and the CSV all word a line through these, so that they agree.

export const LINE_LABELS: Record<LineType, string> = {
  opening: 'Opening',
  received: 'Received',
  administered: 'Administered',
  discarded: 'Discarded',
  transfer: 'Transfer',
  returned: 'Returned',
  lost: 'Lost',
  adjustment: 'Adjustment',
  reversal: 'Reversal',
};

const FLAG_LABELS: Record<string, string> = {
  overdrawn: 'Overdrawn',
  expired: 'Expired batch',
  quarantined: 'Quarantined batch',
  vial_overdue: 'Vial past its time',
  vial_closed: 'Vial already closed',
  vial_overdrawn: 'More than the vial holds',
  expiry_differs: 'Expiry differs',
  emergency: 'Emergency',
  recalled: 'Recalled batch',
  labelled: 'Another patient’s stock',
  no_script: 'No valid script',
  script_medicine: 'Medicine not on the script',
  script_site: 'Site not on the script',
  script_quantity: 'More than the script allows',
  script_interval: 'Sooner than the script allows',
  under_18: 'Under 18',
  cooling_off: 'In the cooling-off period',
  no_consent: 'No consent',
  no_questionnaire: 'No questionnaire',
  bdd_screening: 'Positive screening',
  contraindication: 'Possible contraindication',
  likely_double: 'May be entered twice',
  after_signing: 'Added after signing',
  chart_reopened: 'Reopened its chart',
  other_day: 'Not on its chart’s day',
};

/** A line with what other lines say about it. A number is null while that line is unsent. */
export interface LinkedLine extends RegisterLine {
  reversed: boolean;
  /** The line that this one reverses or replaces. */
  correctsNumber: number | null;
}

/** Who and what the line was for, one fact to an item. */
export function particularsOf(line: RegisterLine, { masked = false } = {}): string[] {
  return [
    line.patientName && (masked ? maskName(line.patientName) : line.patientName),
    line.performedByName && `${line.type === 'administered' ? 'Given' : 'First recorded'} by ${line.performedByName}`,
    line.prescriberName && `Prescriber ${line.prescriberName}`,
    line.script && `Script ${line.script}`,
    line.counterparty && `${isNegative(line.quantity) && line.type !== 'lost' ? 'To' : 'From'} ${line.counterparty}`,
    line.invoice && `Invoice ${line.invoice}`,
    line.unitCostCents !== null && `${formatMoney(line.unitCostCents)} per ${line.unit.replace(/s$/, '')}`,
    line.reason,
  ].filter((fact) => typeof fact === 'string');
}

export const witnessText = (line: RegisterLine) =>
  line.witnessName && `${line.witnessName} (${line.witnessConfirmed ? 'confirmed by PIN' : 'unconfirmed'})`;

export const warningsOf = ({ flags }: Pick<RegisterLine, 'flags'>) =>
  distinct(flags).map((flag) => FLAG_LABELS[flag] ?? flag);

export function marksOf(line: LinkedLine): string[] {
  const other = line.correctsNumber === null ? 'an earlier line' : `line ${line.correctsNumber}`;
  return [
    line.reversesId && `Reverses ${other}`,
    line.replacesId && `Replaces ${other}`,
    line.reversed && 'Reversed',
    line.late && 'Late entry',
  ].filter((mark) => typeof mark === 'string');
}
