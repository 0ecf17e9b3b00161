import { and, desc, eq, getTableColumns, type SQL } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import { asList, offsetOf, type Paging } from '#domain/api/lists';
import { getInventoryRequest, listInventoryRequests, type RequestInFull } from '#domain/inventory/contracts';
import { notFound } from '#domain/kernel/refusal';
import { among, type Db } from '#server/platform/database/database';
import { handle } from '#server/platform/http/handler';
import { clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { clinics } from '#server/platform/tenancy/tables';
import { inventoryRequests, requestLines } from './tables';

async function readRequests(tx: Db, where: SQL | undefined, page: Paging): Promise<RequestInFull[]> {
  const requests = await tx
    .select({ ...getTableColumns(inventoryRequests), clinicName: clinics.name, timeZone: clinics.timeZone })
    .from(inventoryRequests)
    .innerJoin(clinics, eq(clinics.id, inventoryRequests.clinicId))
    .where(where)
    .orderBy(desc(inventoryRequests.requestedAt), inventoryRequests.id)
    .limit(page.limit)
    .offset(offsetOf(page));
  const ids = requests.map(({ id }) => id);
  const lines = await tx
    .select()
    .from(requestLines)
    .where(among(requestLines.requestId, ids))
    .orderBy(requestLines.medicineName);
  return requests.map((request) => ({ ...request, lines: lines.filter(({ requestId }) => requestId === request.id) }));
}

export async function readRequest(tx: Db, requestId: string, within?: SQL): Promise<RequestInFull> {
  const [request] = await readRequests(tx, and(eq(inventoryRequests.id, requestId), within), { page: 1, limit: 1 });
  if (!request) throw notFound('request');
  return request;
}

export const requestReaders = [
  handle(listInventoryRequests, async ({ clinicId, status, ...page }, call) => {
    const where = and(
      among(inventoryRequests.clinicId, await clinicsCovered(call, clinicId, 'drugbook.read')),
      status && eq(inventoryRequests.status, status),
    );
    return asList(await readRequests(call.tx, where, page), await call.tx.$count(inventoryRequests, where), page);
  }),

  handle(getInventoryRequest, ({ requestId }, { tx, actor }) =>
    readRequest(tx, requestId, among(inventoryRequests.clinicId, clinicsWith(actor, 'drugbook.read'))),
  ),
];
