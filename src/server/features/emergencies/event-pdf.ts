import { buffer } from 'node:stream/consumers';
import { and, eq } from 'drizzle-orm';
import { exportAdverseEventPdf } from '#domain/emergencies/contracts';
import { givenText, KIND_LABELS, SEVERITY_LABELS, suspectText } from '#domain/emergencies/event-text';
import { photosOf, timelineOf } from '#domain/emergencies/timeline';
import { dayIn, formatDay, formatInstant, type Instant } from '#domain/kernel/dates';
import { notFound } from '#domain/kernel/refusal';
import { allergyText, patientName } from '#domain/patients/public';
import { thumbnailKeyOf } from '#server/features/files/public';
import { doses, treatments } from '#server/features/treatments/public';
import type { Db } from '#server/platform/database/database';
import { handle } from '#server/platform/http/handler';
import { titled, writeFacts } from '#server/platform/pdf/facts';
import { pdfStream } from '#server/platform/pdf/pdf-stream';
import { Table } from '#server/platform/pdf/table';
import { findClinics } from '#server/platform/tenancy/clinic-access';
import { eventFor } from './read-events';

const COLUMNS = [
  { key: 'when', heading: 'When', share: 3 },
  { key: 'label', heading: 'Entry', share: 2.5 },
  { key: 'lines', heading: 'Details', share: 8 },
  { key: 'by', heading: 'By', share: 2.5 },
] as const;

const PHOTO_SIZE = 200;

async function chartOf(tx: Db, treatmentId: string) {
  const [treatment] = await tx.select().from(treatments).where(eq(treatments.id, treatmentId));
  const standing = and(eq(doses.treatmentId, treatmentId), eq(doses.active, true));
  return treatment && { ...treatment, doses: await tx.select().from(doses).where(standing).orderBy(doses.givenAt) };
}

export const eventPrinter = handle(exportAdverseEventPdf, async ({ eventId }, call) => {
  const { tx, actor, services } = call;
  const { event, patient, entries, given } = await eventFor(call, eventId);
  const [clinic] = await findClinics(tx, [event.clinicId]);
  if (!clinic) throw notFound('clinic');
  const chart = event.treatmentId ? await chartOf(tx, event.treatmentId) : undefined;
  const when = (at: Instant) => formatInstant(at, clinic.timeZone);

  const stream = pdfStream(
    {
      title: 'Adverse event',
      layout: 'portrait',
      header: [
        [titled('Adverse event'), `${clinic.name} · ${clinic.state}`],
        [{ text: patientName(patient), weight: 'bold' }, `Born ${formatDay(patient.dateOfBirth)}`],
      ],
      footer: [`Printed by ${actor.name} on ${when(services.now())}. Times are in ${clinic.timeZone}.`],
    },
    async function* (sheet) {
      writeFacts(sheet, KIND_LABELS[event.kind], [
        ['Severity', SEVERITY_LABELS[event.severity]],
        ['Status', event.status === 'open' ? 'Open' : 'Closed'],
        ['Began', when(event.occurredAt)],
        ['Reported', `${when(event.reportedAt)} by ${event.reportedByName}`],
        ['Suspected medicine', suspectText(event) ?? 'None named'],
        ['Allergies', allergyText(patient)],
        ['What happened', event.description],
        ['Next follow-up', event.followUpOn && formatDay(event.followUpOn)],
      ]);
      if (chart) {
        writeFacts(sheet, 'Treatment', [
          ['Given', `${chart.treatmentTypeName}, ${when(chart.occurredAt)}, by ${chart.injectorName}`],
          ...chart.doses.map((dose): [string, string] => [
            'Dose',
            `${dose.areaName}${dose.side ? ` (${dose.side})` : ''}: ${givenText(dose)}`,
          ]),
        ]);
      }
      const table = new Table(sheet, COLUMNS, () => [{ text: 'Timeline', size: 11, weight: 'bold' }]);
      const steps = timelineOf(event, entries, given);
      if (steps.length === 0) table.row({ lines: 'Nothing has been added yet.' }, { tone: 'quiet' });
      for (const { at, label, lines, by } of steps)
        yield table.row({ when: when(at), label, lines: lines.flatMap((line) => line.split('\n')), by });

      for (const photo of photosOf(entries)) {
        const picture = await services.files.get(thumbnailKeyOf({ ...photo, purpose: 'clinical' }));
        sheet.skip(12);
        sheet.makeRoom(picture ? PHOTO_SIZE + 20 : 20);
        const absent = picture ? '' : ' It has not reached the server yet.';
        sheet.write([`Photo added by ${photo.authorName} on ${when(photo.at)}.${absent}`], { tone: 'quiet' });
        if (!picture) continue;
        sheet.pdf.image(await buffer(picture), sheet.left, sheet.y + 3, { fit: [sheet.width, PHOTO_SIZE] });
        yield sheet.skip(PHOTO_SIZE + 3);
      }
    },
  );
  return { stream, fileName: `adverse-event-${dayIn(event.occurredAt, clinic.timeZone)}.pdf` };
});
