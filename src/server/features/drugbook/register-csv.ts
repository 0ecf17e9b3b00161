import { LINE_LABELS, marksOf, warningsOf, witnessText } from '#domain/drugbook/line-text';
import type { Instant } from '#domain/kernel/dates';
import { fromHundredths } from '#domain/kernel/quantity';
import { maskName } from '#domain/patients/public';
import { type CsvColumn, csvStream, csvTime } from '#server/platform/csv/write-csv';
import { type ExportedLine, type Extract, pagesOf, sectionsOf } from './extract';

function columnsOf({ clinic, timeZone, masked }: Extract): CsvColumn<ExportedLine>[] {
  const time = (at: Instant) => csvTime(at, timeZone);
  const dollars = (cents: number | null) => (cents === null ? null : fromHundredths(BigInt(cents)));
  return [
    { heading: 'Clinic', value: () => clinic.name },
    { heading: 'Medicine', value: (line) => line.medicineName },
    { heading: 'Line', value: (line) => line.number },
    { heading: 'Happened', value: (line) => time(line.occurredAt) },
    { heading: 'Recorded', value: (line) => time(line.recordedAt) },
    { heading: 'Time zone', value: () => timeZone },
    { heading: 'Type', value: (line) => LINE_LABELS[line.type] },
    { heading: 'Batch', value: (line) => line.batch },
    { heading: 'Expiry', value: (line) => line.expiry },
    { heading: 'Quantity', value: (line) => line.quantity, numeric: true },
    { heading: 'Unit', value: (line) => line.unit },
    { heading: 'Balance', value: (line) => line.balance, numeric: true },
    { heading: 'Batch balance', value: (line) => line.batchBalance, numeric: true },
    { heading: 'Patient', value: ({ patientName: name }) => (name && masked ? maskName(name) : name) },
    { heading: 'Prescriber', value: (line) => line.prescriberName },
    { heading: 'Script', value: (line) => line.script },
    { heading: 'Supplier or clinic', value: (line) => line.counterparty },
    { heading: 'Invoice', value: (line) => line.invoice },
    { heading: 'Unit cost', value: (line) => dollars(line.unitCostCents), numeric: true },
    { heading: 'Reason', value: (line) => line.reason },
    { heading: 'Operator', value: (line) => line.operatorName },
    { heading: 'First recorded by', value: (line) => line.performedByName },
    { heading: 'Witness', value: witnessText },
    { heading: 'Marks', value: (line) => marksOf(line).join(', ') },
    { heading: 'Warnings', value: (line) => warningsOf(line).join(', ') },
    { heading: 'Entry id', value: (line) => line.id },
    { heading: 'Hash', value: (line) => line.hash },
  ];
}

export async function* everyPage(extract: Extract) {
  for (const section of await sectionsOf(extract)) yield* pagesOf(extract, section);
}

export const registerCsv = (extract: Extract) => csvStream(columnsOf(extract), everyPage(extract));
