import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { Author } from '#domain/access/actor';
import { deriveId } from '#domain/kernel/ids';
import { notFound } from '#domain/kernel/refusal';
import { followProgress, type WholeOrder } from '#domain/ordering/progress';
import * as records from '#domain/ordering/records';
import type { Collection, Row } from '#domain/sync/collection';
import type { ClinicFacts } from '#domain/sync/command';
import type { Write } from '#domain/sync/record-cache';
import type { Db } from '#server/platform/database/database';
import { rowById, rowsWhere } from '#server/platform/database/rows';
import type { JobCall } from '#server/platform/jobs/job';
import { Ledger } from '#server/platform/sync/ledger';
import { findClinics } from '#server/platform/tenancy/clinic-access';
import { orderEvents, orderLines, orderParts, orders } from './tables';

/** An order being changed. Replace or alter `order`, `parts` and `lines`, and what differs is written. */
export interface OrderDraft extends WholeOrder, JobCall {
  clinic: ClinicFacts;
  /** Null for the system. */
  by: Author | null;
  /** Adds to the order's history. Give an `id` to find the entry again. */
  tell(this: void, text: string, id?: string): void;
  /** Writes another synced row of the clinic's with it. */
  put<T extends Row>(this: void, collection: Collection<T>, row: T): void;
}

const byPosition = <T extends { position: number }>(rows: T[]) => rows.toSorted((a, b) => a.position - b.position);

export async function loadOrder(tx: Db, orderId: string): Promise<WholeOrder> {
  const order = await rowById(tx, orders, orderId);
  if (!order) throw notFound('order');
  return {
    order,
    parts: byPosition(await rowsWhere(tx, orderParts, eq(orderParts.orderId, orderId))),
    lines: byPosition(await rowsWhere(tx, orderLines, eq(orderLines.orderId, orderId))),
  };
}

const writesOf = ({ order, parts, lines }: WholeOrder): Write[] => [
  { collection: records.orders, row: order },
  ...parts.map((row) => ({ collection: records.orderParts, row })),
  ...lines.map((row) => ({ collection: records.orderLines, row })),
];

/** Changes an order under a ledger that the caller has opened and will close. */
export async function editWithin<Result>(
  { services }: JobCall,
  ledger: Ledger,
  orderId: string,
  by: Author | null,
  change: (draft: OrderDraft) => Result | Promise<Result>,
): Promise<Result> {
  const { tx } = ledger;
  const before = await loadOrder(tx, orderId);
  const { organisationId, clinicId, buyerId, buyerName } = before.order;
  const [clinic] = await findClinics(tx, [clinicId]);
  if (!clinic) throw notFound('order');
  const now = services.now();
  const others: Write[] = [];
  const told: { id: string | undefined; text: string; status: records.OrderStatus }[] = [];
  const draft: OrderDraft = {
    ...structuredClone(before),
    tx,
    services,
    clinic,
    by,
    tell: (text, id) => void told.push({ id, text, status: followProgress(draft, now).order.status }),
    put: (collection, row) => void others.push({ collection, row }),
  };
  const result = await change(draft);

  const was = writesOf(before);
  const changed = writesOf({ lines: draft.lines, ...followProgress(draft, now) }).filter(
    ({ row }) => !was.some((old) => isDeepStrictEqual(old.row, row)),
  );
  const earlier = told.length > 0 ? await tx.$count(orderEvents, eq(orderEvents.orderId, orderId)) : 0;
  const events = told.map((event, at) => {
    const position = earlier + at;
    const row = {
      ...event,
      id: event.id ?? deriveId(orderId, 'event', String(ledger.version), String(position)),
      organisationId,
      clinicId,
      orderId,
      position,
      at: now,
      byName: by?.name ?? null,
    };
    return { collection: records.orderEvents, row };
  });
  const author = by ?? { id: buyerId, name: buyerName, profession: null };
  const circumstances = {
    id: deriveId(orderId, String(ledger.version)),
    clinic,
    author,
    capabilities: [],
    savedAt: now,
    now,
    seenVersion: null,
    reviewed: false,
  };
  ledger.stage([...changed, ...events, ...others], circumstances);
  return result;
}

/** Changes an order under its organisation's counter, so that changes take turns. Do not call one inside another. */
export async function editOrder<Result>(
  call: JobCall,
  orderId: string,
  by: Author | null,
  change: (draft: OrderDraft) => Result | Promise<Result>,
): Promise<Result> {
  const order = await rowById(call.tx, orders, orderId);
  if (!order) throw notFound('order');
  const ledger = await Ledger.open(call.tx, call.services.sync, order.organisationId);
  const result = await editWithin(call, ledger, orderId, by, change);
  await ledger.close();
  return result;
}
