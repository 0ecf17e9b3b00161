import { and, desc, eq } from 'drizzle-orm';
import { asList, offsetOf } from '#domain/api/lists';
import { getAdverseEvent, listAdverseEvents } from '#domain/emergencies/contracts';
import { idsOf } from '#domain/patients/public';
import { patientFor } from '#server/features/patients/public';
import { among } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { adverseEntries, adverseEvents, emergencyDoses } from './tables';

export async function eventFor(call: Call, eventId: string) {
  const { tx } = call;
  const [found] = await tx.select().from(adverseEvents).where(eq(adverseEvents.id, eventId));
  const { record: event } = await call.reach(found, 'adverse event', 'patients.read');
  const { patient } = await patientFor(call, event.patientId);
  const entries = tx.select().from(adverseEntries).where(eq(adverseEntries.eventId, eventId));
  const given = tx
    .select()
    .from(emergencyDoses)
    .where(among(emergencyDoses.patientId, idsOf(patient)));
  return {
    event,
    patient,
    entries: await entries.orderBy(adverseEntries.at),
    given: await given.orderBy(emergencyDoses.givenAt),
  };
}

export const eventReaders = [
  handle(listAdverseEvents, async ({ clinicId, status, ...page }, call) => {
    const where = and(
      among(adverseEvents.clinicId, await clinicsCovered(call, clinicId, 'patients.read')),
      status && eq(adverseEvents.status, status),
    );
    const items = await call.tx
      .select()
      .from(adverseEvents)
      .where(where)
      .orderBy(desc(adverseEvents.occurredAt), adverseEvents.id)
      .limit(page.limit)
      .offset(offsetOf(page));
    return asList(items, await call.tx.$count(adverseEvents, where), page);
  }),

  handle(getAdverseEvent, async ({ eventId }, call) => {
    const { event, entries, given } = await eventFor(call, eventId);
    return { ...event, entries, emergencyDoses: given.filter(({ active }) => active) };
  }),
];
