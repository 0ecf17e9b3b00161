import { dayIn, formatDay, formatInstant, type Instant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { daysOf, type Extract, readerOf, verifyClinic } from '#server/features/drugbook/public';
import { titled, writeFacts } from '#server/platform/pdf/facts';
import { pdfStream } from '#server/platform/pdf/pdf-stream';
import { Table } from '#server/platform/pdf/table';
import type { Text } from '#server/platform/pdf/typeset';
import type { Gathered } from './gather';
import { concernsOf } from './pack-tables';

const STAFF_COLUMNS = [
  { key: 'name', heading: 'Name', share: 3 },
  { key: 'ahpra', heading: 'Ahpra number', share: 2.2 },
  { key: 'registration', heading: 'Registered until', share: 2.6 },
  { key: 'insurance', heading: 'Insured until', share: 2.6 },
  { key: 'concerns', heading: 'Concerns', share: 3.4 },
] as const;

interface Summary {
  extract: Extract;
  gathered: Gathered;
  /** How many doses had each kind of cover. */
  covers: ReadonlyMap<string, number>;
  files: readonly string[];
  by: string;
  at: Instant;
}

const urgent = (text: string): Text => ({ text, weight: 'bold', tone: 'danger' });

export function summaryPdf({ extract, gathered, covers, files, by, at }: Summary) {
  const { clinic, timeZone, masked } = extract;
  const { premises, stocktakes, discrepancies, readings, staff } = gathered;
  const days = daysOf(extract).map(formatDay).join(' to ');
  const unsettled = discrepancies.filter(({ status }) => status === 'open' || status === 'investigating').length;
  const breaches = readings.filter(({ reading }) => reading.breach).length;
  return pdfStream(
    {
      title: `Inspection pack, ${clinic.name}, ${days}`,
      layout: 'portrait',
      header: [
        [titled('Inspection pack'), `${premises.organisationName} · ${clinic.name} · ${clinic.state}`],
        [{ text: days, weight: 'bold' }, `Times are in ${timeZone}`],
      ],
      footer: [
        `Gathered by ${by} on ${formatInstant(at, timeZone)}. Work still waiting on a device or held for review is not included.`,
        'A copy of the clinic’s records in Ampoule, which is not an approved Schedule 8 register.',
      ],
    },
    async function* (sheet) {
      const { lines, faults } = await verifyClinic(readerOf(extract), clinic.id);
      writeFacts(sheet, 'Records', [
        ['Premises', [clinic.name, premises.address, premises.phone].filter(Boolean).join(', ')],
        [
          'Register',
          faults.length === 0 && `Verified: the hash chain and balances of all ${countOf(lines, 'line')} agree.`,
        ],
        ...faults.map((fault): [string, Text] => [
          'Register',
          urgent(`Verification FAILED for ${fault.medicineName} at line ${fault.number}. ${fault.cause}`),
        ]),
        ['Stocktakes', `${stocktakes.length} started in the period`],
        ['Discrepancies', `${discrepancies.length}, of which ${unsettled} not yet settled`],
        ['Fridge log', `${countOf(readings.length, 'reading')}, ${breaches} out of range`],
        ['Patients', masked && 'Shown by their initials'],
      ]);
      writeFacts(sheet, 'The script behind each dose', [
        ['Doses', covers.size === 0 && 'None in the period'],
        ...[...covers].map(([cover, count]): [string, string] => [countOf(count, 'dose'), cover]),
      ]);
      const table = new Table(sheet, STAFF_COLUMNS, () => [{ text: 'Staff registrations', size: 11, weight: 'bold' }]);
      for (const person of staff.filter(({ practises }) => practises)) {
        const { name, profession, current, ahpraNumber, registrationExpiresOn, insuranceExpiresOn } = person;
        yield table.row({
          name: [name, { text: current ? profession : `${profession}, not on the staff now`, tone: 'quiet' }],
          ahpra: ahpraNumber ?? '',
          registration: registrationExpiresOn ? formatDay(registrationExpiresOn) : '',
          insurance: insuranceExpiresOn ? formatDay(insuranceExpiresOn) : '',
          concerns: concernsOf(person, dayIn(at, timeZone)).map(urgent),
        });
      }
      sheet.skip(14);
      writeFacts(sheet, 'In this pack', [['Files', files.join('\n')]]);
    },
  );
}
