import { ENTRY_LABELS, signsText } from '#domain/emergencies/public';
import { formatDay, formatInstant, type Instant } from '#domain/kernel/dates';
import { type Moment, timelineOf, whenText } from '#domain/patient-history/timeline';
import { addressOf, allergyText, GENDER_LABELS, patientName } from '#domain/patients/public';
import { type Chart, currentOf, EDITED_KINDS, NOTE_LABELS, readNote } from '#domain/treatments/public';
import { titled, writeFacts } from '#server/platform/pdf/facts';
import { pdfStream } from '#server/platform/pdf/pdf-stream';
import type { WholeRecord } from './whole-record';

type Fact = Parameters<typeof writeFacts>[2][number];

/** Line breaks that someone typed are kept, under one label. */
const paragraphs = (label: string, text: string | null): Fact[] =>
  (text ?? '').split(/\n+/).map((line, at) => [at === 0 ? label : '', line]);

function chartFacts(chart: Chart): Fact[] {
  const when = (at: Instant) => formatInstant(at, chart.timeZone);
  const notes = EDITED_KINDS.flatMap((kind) => {
    const { texts, unsigned } = readNote(chart, chart.notes, kind);
    return [
      ...texts.flatMap(({ text }) => paragraphs(NOTE_LABELS[kind], text)),
      ...unsigned.flatMap(({ text }) => paragraphs('Edit, not signed', text)),
    ];
  });
  return [
    ...notes,
    ...paragraphs('Outcome', chart.outcomeNote),
    ['Next due', chart.nextDueOn && formatDay(chart.nextDueOn)],
    ['Signed', chart.status === 'signed' && chart.closedAt ? `${when(chart.closedAt)} by ${chart.closedByName}` : null],
    ...currentOf(chart.notes, 'addendum').flatMap(({ text, authorName, at }) =>
      paragraphs('Addendum', `${text}\n${authorName}, ${when(at)}`),
    ),
  ];
}

export function recordPdf(record: WholeRecord, { by, at, timeZone }: { by: string; at: Instant; timeZone: string }) {
  const { patient, all, attachments } = record;
  const born = formatDay(patient.dateOfBirth);

  function factsOf({ id, kind, status, by: who, clinicName, lines }: Moment): Fact[] {
    const chart = kind === 'treatment' && record.charts.find((one) => one.id === id);
    const zone = all.clinics.find(({ name }) => name === clinicName)?.timeZone ?? timeZone;
    const entries = record.adverseEntries.filter(({ eventId }) => eventId === id);
    return [
      ['Where, who', [clinicName, who].filter(Boolean).join(' · ')],
      ['Status', status],
      ...paragraphs('Details', lines.join('\n')),
      ...(chart ? chartFacts(chart) : []),
      ...entries.flatMap((entry) =>
        paragraphs(
          ENTRY_LABELS[entry.kind],
          [`${formatInstant(entry.at, zone)}, ${entry.authorName}`, signsText(entry), entry.text].join('\n'),
        ),
      ),
    ];
  }

  return pdfStream(
    {
      title: 'Patient record',
      layout: 'portrait',
      header: [
        [titled('Patient record'), patient.organisationName],
        [{ text: patientName(patient), weight: 'bold' }, `Born ${born}`],
      ],
      footer: [`Printed by ${by} on ${formatInstant(at, timeZone)}. Work still waiting on a device is not included.`],
    },
    async function* (sheet) {
      writeFacts(sheet, 'Details', [
        ['Name', patientName(patient)],
        ['Born', born],
        ['Gender', patient.gender && GENDER_LABELS[patient.gender]],
        ['Phone', patient.phone],
        ['Email', patient.email],
        ['Address', addressOf(patient)],
        ['Allergies', { text: allergyText(patient), weight: 'bold' }],
        ...paragraphs('Medical history', patient.medicalHistory),
        ...record.duplicates.map((one): Fact => [
          'Also recorded as',
          `${patientName(one)}, born ${formatDay(one.dateOfBirth)}`,
        ]),
        ['Archived', patient.archivedAt && formatInstant(patient.archivedAt, timeZone)],
      ]);
      for (const moment of timelineOf(all, at).toReversed())
        yield writeFacts(sheet, `${whenText(moment)} · ${moment.title}`, factsOf(moment));
      if (attachments.length === 0) return;
      const listed = attachments.map(({ name, path }): Fact =>
        path ? ['Included', `${name}: ${path}`] : ['Not yet uploaded', name],
      );
      writeFacts(sheet, 'Photos and files', listed);
    },
  );
}
