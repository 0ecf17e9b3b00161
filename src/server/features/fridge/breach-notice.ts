import { eq } from 'drizzle-orm';
import { fridgeReadings } from '#domain/fridge/records';
import { formatDegrees } from '#domain/fridge/temperature';
import { formatInstant } from '#domain/kernel/dates';
import { defineEvent, notify } from '#server/features/notifications/public';
import { onWrite } from '#server/platform/jobs/on-write';
import { fridges } from './tables';

export const breach = defineEvent({
  name: 'fridge.breach',
  title: '{{ fridge }} at {{ clinic }} has been out of range',
  body: '{{ by }} logged {{ minimum }} to {{ maximum }} on {{ when }}. The stock kept in it is in quarantine until someone clears it.',
  action: 'Open the fridge log',
  example: {
    clinic: 'Example Clinic',
    fridge: 'Main fridge',
    by: 'A nurse',
    minimum: '3 °C',
    maximum: '11 °C',
    when: '1st March 2027, 08:30',
  },
});

export const tellOfBreach = onWrite({
  name: breach.name,
  collection: fridgeReadings,
  when: (reading) => reading.breach,
  async run(reading, call) {
    const { tx, clinic, author } = call;
    const [fridge] = await tx.select().from(fridges).where(eq(fridges.id, reading.fridgeId));
    await notify(call, breach, {
      key: reading.id,
      to: [{ clinicId: clinic.id, capability: 'drugbook.record' }],
      exceptUserId: author.id,
      values: {
        clinic: clinic.name,
        fridge: fridge?.name ?? 'A fridge',
        by: author.name,
        minimum: formatDegrees(reading.minimumTenths),
        maximum: formatDegrees(reading.maximumTenths),
        when: formatInstant(reading.takenAt, clinic.timeZone),
      },
      link: { screen: 'fridge', values: { clinic: clinic.id, fridge: reading.fridgeId } },
    });
  },
});
