import type { Day } from '#domain/kernel/dates';
import { csvStream, csvTime } from '#server/platform/csv/write-csv';
import type { Gathered } from './gather';

const yesOrNo = (answer: boolean) => (answer ? 'Yes' : 'No');

export const discrepanciesCsv = ({ discrepancies }: Gathered, timeZone: string) =>
  csvStream<Gathered['discrepancies'][number]>(
    [
      { heading: 'Opened', value: ({ openedAt }) => csvTime(openedAt, timeZone) },
      { heading: 'Kind', value: ({ kind }) => kind.replace('-', ' ') },
      { heading: 'Medicine', value: ({ medicine }) => medicine.name },
      { heading: 'Batch', value: ({ batch }) => batch },
      { heading: 'Quantity', value: ({ quantity }) => quantity, numeric: true },
      { heading: 'Unit', value: ({ medicine }) => medicine.unit },
      { heading: 'Status', value: ({ status }) => status },
      {
        heading: 'History',
        value: ({ steps }) =>
          steps
            .map((step) => `${csvTime(step.at, timeZone)} ${step.status}, ${step.authorName}: ${step.note}`)
            .join('\n'),
      },
    ],
    [discrepancies],
  );

type Reading = Gathered['readings'][number];

const degrees = (heading: string, field: `${'current' | 'minimum' | 'maximum'}Tenths`) =>
  ({
    heading: `${heading} °C`,
    value: ({ reading }: Reading) => (reading[field] / 10).toFixed(1),
    numeric: true,
  }) as const;

export const fridgeCsv = ({ readings }: Gathered, timeZone: string) =>
  csvStream<Reading>(
    [
      { heading: 'Taken', value: ({ reading }) => csvTime(reading.takenAt, timeZone) },
      { heading: 'Fridge', value: ({ fridgeName }) => fridgeName },
      degrees('Current', 'currentTenths'),
      degrees('Minimum', 'minimumTenths'),
      degrees('Maximum', 'maximumTenths'),
      { heading: 'Out of range', value: ({ reading }) => yesOrNo(reading.breach) },
      { heading: 'Note', value: ({ reading }) => reading.note },
      { heading: 'Taken by', value: ({ reading }) => reading.takenByName },
      { heading: 'Recorded', value: ({ reading }) => csvTime(reading.recordedAt, timeZone) },
    ],
    [readings],
  );

type Person = Gathered['staff'][number];

export function concernsOf({ practises, ahpraNumber, registrationExpiresOn, insuranceExpiresOn }: Person, today: Day) {
  const dated = (what: string, until: Day | null) =>
    until ? until < today && `${what} has expired` : `${what} date not recorded`;
  const all = [
    !ahpraNumber && 'No Ahpra number',
    dated('Registration', registrationExpiresOn),
    dated('Insurance', insuranceExpiresOn),
  ];
  return practises ? all.filter((concern) => typeof concern === 'string') : [];
}

export const staffCsv = ({ staff }: Gathered, today: Day) =>
  csvStream<Person>(
    [
      { heading: 'Name', value: ({ name }) => name },
      { heading: 'Profession', value: ({ profession }) => profession },
      { heading: 'Works here now', value: ({ current }) => yesOrNo(current) },
      { heading: 'Ahpra number', value: ({ ahpraNumber }) => ahpraNumber },
      { heading: 'Registration expires', value: ({ registrationExpiresOn }) => registrationExpiresOn },
      { heading: 'Insurance expires', value: ({ insuranceExpiresOn }) => insuranceExpiresOn },
      { heading: 'Concerns', value: (person) => concernsOf(person, today).join(', ') },
    ],
    [staff],
  );
