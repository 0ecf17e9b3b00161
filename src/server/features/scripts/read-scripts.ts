import { and, desc, eq, exists, getTableColumns, isNull, or, type SQL } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import { asList, offsetOf, type Paging } from '#domain/api/lists';
import { idsOf } from '#domain/patients/public';
import { getScript, listScripts, type ScriptInFull } from '#domain/scripts/contracts';
import { standingItems } from '#domain/scripts/standing';
import { patientFor, patients } from '#server/features/patients/public';
import { among, containing, type Db } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { clinics, clinicStaff } from '#server/platform/tenancy/tables';
import { scriptItems, scriptPhotos, scripts } from './tables';

const LATEST_FIRST = desc(scripts.recordedAt);

export async function readScripts(
  tx: Db,
  where: SQL | undefined,
  { page, order = LATEST_FIRST }: { page?: Paging; order?: SQL } = {},
): Promise<ScriptInFull[]> {
  const { name: clinicName, state, timeZone } = clinics;
  const query = tx
    .select({ ...getTableColumns(scripts), clinicName, state, timeZone })
    .from(scripts)
    .innerJoin(clinics, eq(clinics.id, scripts.clinicId))
    .where(where)
    .orderBy(order, scripts.id);
  const found = await (page ? query.limit(page.limit).offset(offsetOf(page)) : query);
  const [ids, patientIds] = [found.map(({ id }) => id), found.map(({ patientId }) => patientId)];
  const items = await tx.select().from(scriptItems).where(among(scriptItems.scriptId, ids));
  const photos = await tx.select().from(scriptPhotos).where(among(scriptPhotos.scriptId, ids));
  const survivorIds = tx.select({ id: patients.mergedIntoId }).from(patients).where(among(patients.id, patientIds));
  const survivors = (await survivorIds).flatMap(({ id }) => id ?? []);
  const people = await tx
    .select()
    .from(patients)
    .where(and(among(patients.id, [...patientIds, ...survivors]), isNull(patients.mergedIntoId)));
  return found.map((script) => {
    const patient = people.find((one) => idsOf(one).includes(script.patientId));
    return {
      ...script,
      allergies: patient?.allergies ?? null,
      allergyStatus: patient?.allergyStatus ?? 'not-asked',
      items: standingItems(items.filter(({ scriptId }) => scriptId === script.id)),
      photos: photos.filter(({ scriptId }) => scriptId === script.id),
    };
  });
}

export async function scriptFor(call: Call, scriptId: string, capability: Capability = 'patients.read') {
  const [found] = await readScripts(call.tx, eq(scripts.id, scriptId));
  return (await call.reach(found, 'script', capability)).record;
}

/** Requests made of her or of nobody, any request where she is on call, and outside scripts in her name. */
function waitingFor({ tx, actor }: Call): SQL | undefined {
  const { clinicId, userId, onCall, active } = clinicStaff;
  const onCallThere = tx
    .select()
    .from(clinicStaff)
    .where(and(eq(clinicId, scripts.clinicId), eq(userId, actor.id), eq(onCall, true), eq(active, true)));
  const hers = eq(scripts.prescriberUserId, actor.id);
  return and(
    among(scripts.clinicId, clinicsWith(actor, 'scripts.sign')),
    or(
      and(eq(scripts.status, 'requested'), or(hers, isNull(scripts.prescriberUserId), exists(onCallThere))),
      and(eq(scripts.status, 'unconfirmed'), hers),
    ),
  );
}

export const scriptReaders = [
  handle(listScripts, async ({ clinicId, patientId, status, queue, search, ...page }, call) => {
    const where = and(
      // A patient's scripts are listed whichever of the organisation's clinics wrote them.
      patientId && !clinicId
        ? undefined
        : among(scripts.clinicId, await clinicsCovered(call, clinicId, 'patients.read')),
      patientId ? among(scripts.patientId, idsOf((await patientFor(call, patientId)).patient)) : undefined,
      status && eq(scripts.status, status),
      queue ? waitingFor(call) : undefined,
      search ? or(containing(scripts.patientName, search), containing(scripts.reference, search)) : undefined,
    );
    const order = queue ? scripts.recordedAt.getSQL() : LATEST_FIRST;
    return asList(await readScripts(call.tx, where, { page, order }), await call.tx.$count(scripts, where), page);
  }),

  handle(getScript, ({ scriptId }, call) => scriptFor(call, scriptId)),
];
