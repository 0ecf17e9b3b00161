import { LINE_LABELS, marksOf, particularsOf, warningsOf, witnessText } from '#domain/drugbook/line-text';
import type { Medicine } from '#domain/drugbook/records';
import { formatDay, type Instant, wallTime } from '#domain/kernel/dates';
import { formatNumber, isNegative, magnitude } from '#domain/kernel/quantity';
import type { Cells, TableColumn } from '#server/platform/pdf/table';
import type { Text } from '#server/platform/pdf/typeset';
import type { ExportedLine, Extract } from './extract';

export const COLUMNS = [
  { key: 'number', heading: 'Line', share: 36, align: 'right' },
  { key: 'happened', heading: 'Happened', share: 60 },
  { key: 'recorded', heading: 'Recorded', share: 60 },
  { key: 'type', heading: 'Type', share: 57 },
  { key: 'batch', heading: 'Batch', share: 54 },
  { key: 'expiry', heading: 'Expiry', share: 60 },
  { key: 'in', heading: 'In', share: 44, align: 'right' },
  { key: 'out', heading: 'Out', share: 44, align: 'right' },
  { key: 'balance', heading: 'Balance', share: 52, align: 'right' },
  { key: 'particulars', heading: 'Particulars', share: 124 },
  { key: 'operator', heading: 'Operator', share: 66 },
  { key: 'witness', heading: 'Witness', share: 62 },
  { key: 'marks', heading: 'Marks', share: 63 },
] as const satisfies TableColumn<string>[];

/** `25th Dec 2026`, to fit a column. */
const shortDay = (day: string) => formatDay(day).replace(/(?<= [A-Z][a-z]{2})[a-z]+/, '');

function dayAndTime(at: Instant, timeZone: string): string[] {
  const wall = wallTime(at, timeZone);
  return [shortDay(wall), wall.slice(11)];
}

export function cellsOf(line: ExportedLine, { timeZone, masked }: Extract): Cells<(typeof COLUMNS)[number]['key']> {
  const amount = formatNumber(magnitude(line.quantity));
  return {
    number: String(line.number),
    happened: dayAndTime(line.occurredAt, timeZone),
    recorded: dayAndTime(line.recordedAt, timeZone),
    type: LINE_LABELS[line.type],
    batch: line.batch ?? 'No batch',
    expiry: line.expiry ? shortDay(line.expiry) : '',
    ...(isNegative(line.quantity) ? { out: amount } : { in: amount }),
    balance: { text: formatNumber(line.balance), weight: 'bold' },
    particulars: particularsOf(line, { masked }),
    operator: line.operatorName,
    witness: witnessText(line) ?? '',
    marks: [...marksOf(line), ...warningsOf(line).map((text): Text => ({ text, weight: 'bold', tone: 'danger' }))],
  };
}

export function captionOf({ name, ingredient, form, strength, schedule, unit }: Medicine, continued: boolean): Text[] {
  const scheduling = schedule === 'unscheduled' ? 'Unscheduled' : schedule.replace('S', 'Schedule ');
  return [
    { text: continued ? `${name} (continued)` : name, size: 11, weight: 'bold', tone: 'brand' },
    { text: [ingredient, form, strength, scheduling, `Quantities in ${unit}`].join(' · '), size: 8, tone: 'quiet' },
  ];
}
