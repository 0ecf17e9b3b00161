import { dayIn } from '#domain/kernel/dates';
import { distinct } from '#domain/kernel/grouping';
import { type CsvColumn, csvStream } from '#server/platform/csv/write-csv';
import type { trace } from './trace';

const HEADINGS = [
  'Row',
  'Medicine',
  'Batch',
  'Clinic',
  'Quantity',
  'Unit',
  'Patient',
  'Date of birth',
  'Phone',
  'Email',
  'Given on',
  'Contacted',
  'Contact note',
] as const;
type Row = Partial<Record<(typeof HEADINGS)[number], string | null>>;

const COLUMNS = HEADINGS.map((heading): CsvColumn<Row> => ({
  heading,
  value: (row) => row[heading] ?? null,
  ...(heading === 'Quantity' && { numeric: true }),
}));

export function traceCsv(batch: string, { recipients, unnamed, stock }: Awaited<ReturnType<typeof trace>>) {
  const about = (Row: string, one: { medicineName: string; unit: string }, Quantity: string, Clinic: string): Row => ({
    Row,
    Medicine: one.medicineName,
    Batch: batch,
    Clinic,
    Quantity,
    Unit: one.unit,
  });
  return csvStream(COLUMNS, [
    recipients.map((one) => ({
      ...about('Patient', one, one.total, distinct(one.doses.map(({ clinicName }) => clinicName)).join('; ')),
      Patient: one.patientName,
      'Date of birth': one.dateOfBirth,
      Phone: one.phone,
      Email: one.email,
      'Given on': distinct(one.doses.map(({ at, timeZone }) => dayIn(at, timeZone))).join('; '),
      Contacted: one.contact?.contacted ? 'Yes' : 'No',
      'Contact note': one.contact?.note,
    })),
    unnamed.map((dose) => ({
      ...about('Emergency dose with no patient', dose, dose.quantity, dose.clinicName),
      'Given on': dayIn(dose.at, dose.timeZone),
    })),
    stock.flatMap((held) => [
      ...(held.balance === '0' ? [] : [about('In stock', held, held.balance, held.clinicName)]),
      ...(held.inTransit === '0' ? [] : [about('In transit', held, held.inTransit, held.clinicName)]),
    ]),
  ]);
}
