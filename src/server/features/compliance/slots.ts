import { randomUUID } from 'node:crypto';
import { and, eq, gt, isNull, notExists, type SQL, sql } from 'drizzle-orm';
import { asList, offsetOf, type Paging } from '#domain/api/lists';
import { takeSlot } from '#domain/compliance/booking';
import { bookReview } from '#domain/compliance/contracts';
import { listFreeSlots, listSlots, offerSlots, withdrawSlot } from '#domain/compliance/setup-contracts';
import { type Instant, MINUTE, shift } from '#domain/kernel/dates';
import { invalidField, notFound, Refusal } from '#domain/kernel/refusal';
import type { Db } from '#server/platform/database/database';
import { breaks } from '#server/platform/database/errors';
import { handle, handleUnscoped } from '#server/platform/http/handler';
import { runCommand } from '#server/platform/sync/direct';
import { clinics, users } from '#server/platform/tenancy/tables';
import { clinicOf, loadRecord } from './find-record';
import { compliances, ONE_BOOKING_A_SLOT, reviewSlots } from './tables';

const offered = isNull(reviewSlots.withdrawnAt);
const isBooking = eq(compliances.reviewSlotId, reviewSlots.id);
const endsAfter = (at: Instant) => sql`${reviewSlots.startsAt} + ${reviewSlots.minutes} * interval '1 minute' > ${at}`;

const SLOT = {
  id: reviewSlots.id,
  startsAt: reviewSlots.startsAt,
  minutes: reviewSlots.minutes,
  reviewerName: sql<string>`(select trim(first_name || ' ' || last_name) from ${users} u where u.id = review_slots.reviewer_id)`,
};

async function pageOfSlots(db: Db, where: SQL | undefined, page: Paging) {
  const rows = await db
    .select({ slot: SLOT, period: compliances.period, clinic: { clinicId: clinics.id, clinicName: clinics.name } })
    .from(reviewSlots)
    .leftJoin(compliances, isBooking)
    .leftJoin(clinics, eq(clinics.id, compliances.clinicId))
    .where(where)
    .orderBy(reviewSlots.startsAt, reviewSlots.id)
    .limit(page.limit)
    .offset(offsetOf(page));
  const items = rows.map(({ slot, period, clinic }) => ({
    ...slot,
    booking: clinic && period ? { ...clinic, period } : null,
  }));
  return asList(items, await db.$count(reviewSlots, where), page);
}

/** A booking shares the lock, and a withdrawal takes it alone, so that a slot is never both. */
async function lockSlot(tx: Db, slotId: string, strength: 'share' | 'update') {
  const [slot] = await tx
    .select({ ...SLOT, withdrawnAt: reviewSlots.withdrawnAt })
    .from(reviewSlots)
    .where(eq(reviewSlots.id, slotId))
    .for(strength);
  if (!slot) throw notFound('review slot');
  return slot;
}

const unavailable = (message: string) =>
  new Refusal('conflict', message, { code: 'slot_unavailable', fields: { slotId: message } });

export const slotHandlers = [
  // Outside the caller's tenants on purpose: other organisations' bookings decide what is free. None of them is shown.
  handleUnscoped(listFreeSlots, (page, { services }) => {
    const { system } = services.database;
    const unbooked = notExists(system.select({ id: compliances.id }).from(compliances).where(isBooking));
    return pageOfSlots(system, and(offered, gt(reviewSlots.startsAt, services.now()), unbooked), page);
  }),

  handle(listSlots, (page, { tx, services }) => pageOfSlots(tx, and(offered, endsAfter(services.now())), page)),

  handle(offerSlots, async ({ startTimes, minutes }, { tx, actor, services }) => {
    const now = services.now();
    if (startTimes.some((at) => at <= now)) throw invalidField('startTimes', 'Choose times that have not passed.');
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`review slots ${actor.id}`}))`);
    const diary = await tx
      .select(SLOT)
      .from(reviewSlots)
      .where(and(offered, eq(reviewSlots.reviewerId, actor.id), endsAfter(now)));
    const before = diary.length;
    const endOf = (slot: (typeof diary)[number]) => shift(slot.startsAt, slot.minutes * MINUTE);
    for (const startsAt of startTimes.toSorted()) {
      const slot = { id: randomUUID(), startsAt, minutes, reviewerName: actor.name };
      if (!diary.some((other) => other.startsAt < endOf(slot) && startsAt < endOf(other))) diary.push(slot);
    }
    const added = diary.slice(before);
    if (added.length > 0) await tx.insert(reviewSlots).values(added.map((slot) => ({ ...slot, reviewerId: actor.id })));
    return { added, skipped: startTimes.length - added.length };
  }),

  handle(withdrawSlot, async ({ slotId }, { tx, services }) => {
    const { withdrawnAt } = await lockSlot(tx, slotId, 'update');
    if (await tx.$count(compliances, eq(compliances.reviewSlotId, slotId)))
      throw new Refusal('conflict', 'A clinic has booked this slot. Reschedule it first.', { code: 'slot_booked' });
    if (!withdrawnAt)
      await tx.update(reviewSlots).set({ withdrawnAt: services.now() }).where(eq(reviewSlots.id, slotId));
    return { id: slotId };
  }),

  handle(bookReview, async ({ complianceId, slotId }, call) => {
    const { tx, services } = call;
    const clinic = await clinicOf(call, complianceId, 'compliance.record');
    const slot = slotId ? await lockSlot(tx, slotId, 'share') : null;
    if (slot && (slot.withdrawnAt || slot.startsAt <= services.now()))
      throw unavailable('That time is no longer offered. Choose another.');
    await runCommand(call, clinic, { id: randomUUID(), command: takeSlot, payload: { complianceId, slot } }).catch(
      (error: unknown) => {
        throw breaks(error, ONE_BOOKING_A_SLOT)
          ? unavailable('That time has just been booked. Choose another.')
          : error;
      },
    );
    return loadRecord(tx, complianceId);
  }),
];
