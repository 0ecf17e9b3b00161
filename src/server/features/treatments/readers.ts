import { and, count, desc, eq, getTableColumns, ne, type SQL } from 'drizzle-orm';
import type * as z from 'zod';
import { asList, offsetOf, pageOf, type Paging } from '#domain/api/lists';
import { idsOf, patientName } from '#domain/patients/public';
import * as contracts from '#domain/treatments/contracts';
import { registerLines } from '#server/features/drugbook/public';
import { patientFor, patients } from '#server/features/patients/public';
import { among } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { clinics, users } from '#server/platform/tenancy/tables';
import { chartFor, withFileId, withPatients } from './load-charts';
import { doses, treatmentEvents as events, treatmentPhotos as photos, treatments } from './tables';

async function readLog(input: Partial<z.output<typeof contracts.listChartLogByRole.input>> & Paging, call: Call) {
  const { appointmentId, clinicId, userId, role } = input;
  const where = and(
    appointmentId
      ? eq(events.treatmentId, (await chartFor(call, appointmentId)).chart.id)
      : among(events.clinicId, await clinicsCovered(call, clinicId, 'patients.read')),
    userId ? eq(events.authorId, userId) : undefined,
    role && eq(users.profession, role),
  );
  const byAuthor = eq(users.id, events.authorId);
  const entries = call.tx
    .select({ event: events, patient: patients, profession: users.profession, timeZone: clinics.timeZone })
    .from(events)
    .innerJoin(users, byAuthor)
    .innerJoin(treatments, eq(treatments.id, events.treatmentId));
  const rows = await withPatients(entries.$dynamic())
    .where(where)
    .orderBy(desc(events.at), desc(events.version), desc(events.kind), events.id)
    .limit(input.limit)
    .offset(offsetOf(input));
  const [counted] = await call.tx.select({ total: count() }).from(events).innerJoin(users, byAuthor).where(where);
  const items = rows.map(({ event, patient, ...rest }) => ({
    ...event,
    ...rest,
    patientId: patient.id,
    patientName: patientName(patient),
  }));
  return asList(items, counted?.total ?? 0, input);
}

/** The one treatment that an id names, or else all of a patient's. */
async function treatmentsNamedBy(call: Call, id: string): Promise<SQL> {
  const [treatment] = await call.tx.select().from(treatments).where(eq(treatments.id, id));
  const { patient } = await patientFor(call, treatment?.patientId ?? id);
  return treatment ? eq(treatments.id, id) : among(treatments.patientId, idsOf(patient));
}

const OF_TREATMENT = { treatmentTypeName: treatments.treatmentTypeName, appointmentDate: treatments.occurredAt };

export const chartReaders = [
  handle(contracts.getChart, async ({ appointmentId, limitNotes }, call) => {
    return (await chartFor(call, appointmentId, limitNotes)).chart;
  }),

  handle(contracts.getChartEntries, async ({ id }, call) => {
    const [dose] = await call.tx.select().from(doses).where(eq(doses.lineId, id)).orderBy(desc(doses.active)).limit(1);
    const { chart } = await chartFor(call, dose?.treatmentId ?? id);
    await call.clinicFor(chart.clinicId, 'drugbook.read');
    const lineIds = chart.doses.flatMap(({ lineId, active }) => (active && lineId ? lineId : []));
    const entries = await call.tx
      .select()
      .from(registerLines)
      .where(among(registerLines.id, lineIds))
      .orderBy(registerLines.occurredAt, registerLines.number);
    return { ...chart, entries };
  }),

  handle(contracts.listChartLog, readLog),
  handle(contracts.listChartLogByRole, readLog),

  handle(contracts.listOutcomes, async ({ id, ...page }, call) => {
    const all = await call.tx
      .select({ ...getTableColumns(events), ...OF_TREATMENT })
      .from(events)
      .innerJoin(treatments, eq(treatments.id, events.treatmentId))
      .where(and(await treatmentsNamedBy(call, id), eq(events.kind, 'outcome')))
      .orderBy(desc(events.at), desc(events.version));
    return pageOf(all, page);
  }),

  handle(contracts.listPhotos, async ({ id, ...page }, call) => {
    const all = await call.tx
      .select({ ...getTableColumns(photos), ...OF_TREATMENT })
      .from(photos)
      .innerJoin(treatments, eq(treatments.id, photos.treatmentId))
      .where(and(await treatmentsNamedBy(call, id), eq(photos.active, true), ne(photos.stage, 'note')))
      .orderBy(desc(treatments.occurredAt), desc(photos.stage), photos.addedAt, photos.id);
    return pageOf(all.map(withFileId), page);
  }),
];
