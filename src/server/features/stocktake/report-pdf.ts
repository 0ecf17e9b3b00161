import { formatDay, formatInstant, type Instant } from '#domain/kernel/dates';
import { formatNumber, formatSigned } from '#domain/kernel/quantity';
import { countOf } from '#domain/kernel/text';
import type { StockCount } from '#domain/stocktake/records';
import { differenceOf, dueOf, STAGE_LABELS } from '#domain/stocktake/sheet';
import { hasVariance, totalOf } from '#domain/stocktake/variance';
import type { ClinicFacts } from '#domain/sync/command';
import { pdfStream } from '#server/platform/pdf/pdf-stream';
import type { Stationery } from '#server/platform/pdf/sheet';
import { Table } from '#server/platform/pdf/table';
import type { LoadedSheet } from './load-sheet';

const COLUMNS = [
  { key: 'medicine', heading: 'Medicine', share: 15 },
  { key: 'batch', heading: 'Batch, expiry', share: 13 },
  { key: 'sealed', heading: 'Sealed', share: 7, align: 'right' },
  { key: 'opened', heading: 'Opened', share: 7, align: 'right' },
  { key: 'total', heading: 'Counted', share: 7, align: 'right' },
  { key: 'due', heading: 'Expected', share: 7, align: 'right' },
  { key: 'difference', heading: 'Variance', share: 7, align: 'right' },
  { key: 'reason', heading: 'Reason', share: 20 },
  { key: 'counter', heading: 'Counted by', share: 17 },
] as const;

interface Printing {
  clinic: ClinicFacts;
  unset: { name: string }[];
  by: string;
  at: Instant;
}

export function stocktakePdf({ stocktake, rows }: LoadedSheet, { clinic, unset, by, at }: Printing) {
  const when = (instant: Instant) => formatInstant(instant, clinic.timeZone);
  const { stage, startedAt, startedByName, closedAt, closedByName, cancelReason } = stocktake;
  const stationery: Stationery = {
    title: `Stocktake, ${clinic.name}, ${when(startedAt)}`,
    layout: 'landscape',
    header: [
      [{ text: 'Stocktake report', size: 15, weight: 'bold', tone: 'brand' }, `${clinic.name} · ${clinic.state}`],
      [{ text: STAGE_LABELS[stage], weight: 'bold' }, `Times are in ${clinic.timeZone}`],
    ],
    footer: [`Printed by ${by} on ${when(at)}. Counts and entries still waiting on a device are not included.`],
  };
  // A blind count stays blind on paper until counting has finished, and a cancelled one compares nothing.
  const compared = stage !== 'cancelled' && !(stocktake.blind && stage === 'counting');
  const figuresOf = (count: StockCount) => ({
    sealed: formatNumber(count.sealed),
    opened: formatNumber(count.opened),
    total: formatNumber(totalOf(count)),
    counter: [count.counterName, when(count.countedAt)],
    ...(compared && {
      due: formatNumber(dueOf(count)),
      difference: formatSigned(differenceOf(count)),
      reason: [count.reason ?? '', hasVariance(count) ? `${formatSigned(count.variance)} is not yet approved` : ''],
    }),
  });

  return pdfStream(stationery, async function* (sheet) {
    sheet.write([
      `${stocktake.blind ? 'Blind count' : 'Count'} of ${stocktake.medicineId ? 'one medicine' : 'everything'}, started by ${startedByName} on ${when(startedAt)}.`,
      closedAt
        ? `${stage === 'cancelled' ? 'Cancelled' : 'Approved'} by ${closedByName} on ${when(closedAt)}. ${cancelReason ?? ''}`
        : '',
    ]);
    sheet.skip(8);
    const table = new Table(sheet, COLUMNS, () => []);
    for (const { medicine, batch, counts, needsRecount } of rows) {
      const named = {
        medicine: [medicine.name, { text: `in ${medicine.unit}`, tone: 'quiet' as const }],
        batch: [
          batch.batch ?? 'No batch',
          batch.expiry ? formatDay(batch.expiry) : '',
          needsRecount ? 'Needs a recount' : '',
        ],
      };
      if (counts.length === 0) table.row({ ...named, reason: 'Not counted' }, { tone: 'quiet' });
      for (const count of counts) table.row({ ...named, ...figuresOf(count) });
      yield;
    }
    sheet.skip(8);
    sheet.write([
      unset.length > 0 ? `No count was made of ${unset.map(({ name }) => name).join(', ')}.` : '',
      `End of report: ${countOf(rows.filter(({ counts }) => counts.length > 0).length, 'batch', 'batches')} counted. A batch that was not counted is left as the register has it.`,
    ]);
  });
}
