import { and, eq, gte, isNull, lt } from 'drizzle-orm';
import { takeSlot } from '#domain/compliance/booking';
import { attachEvidence, chooseStocktake, startCompliance } from '#domain/compliance/commands';
import { monthsAfter } from '#domain/compliance/periods';
import { complianceIdOf } from '#domain/compliance/records';
import { addNote, decideCompliance, requestChanges } from '#domain/compliance/review';
import { slotTimes } from '#domain/compliance/slot-times';
import { submitCompliance } from '#domain/compliance/submission';
import { addDays, DAY, dayIn, HOUR, type Instant, MINUTE, shift } from '#domain/kernel/dates';
import { instantOfWallTime, periodOfMonth } from '#domain/kernel/periods';
import type { ClinicFacts, Command } from '#domain/sync/command';
import { checklistItems, reviewSlots } from '#server/features/compliance/tables';
import { storeBytes } from '#server/features/files/public';
import { stocktakes } from '#server/features/stocktake/public';
import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { applyEvents } from './apply-events';
import { diceFor, type StoryEvent } from './clinic-story';
import { drawView, VIEWS } from './drawings';
import { ACCOUNTS, CLINICS, type DemoAccount, demoId } from './network';
import { countEverything } from './stocktakes';

const { superadmin, admin, nurse, nurse2 } = ACCOUNTS;

interface Episode {
  clinic: ClinicFacts;
  by: DemoAccount;
  monthsAgo: number;
  ends: 'in-progress' | 'submitted' | 'changes-requested' | 'approved' | 'rejected';
  /** What the reviewer wrote. */
  says?: string;
}

/** The main clinic's current month is left for the visitor. */
const EPISODES: Episode[] = [
  { clinic: CLINICS.surryHills, by: nurse, monthsAgo: 2, ends: 'approved' },
  {
    clinic: CLINICS.surryHills,
    by: nurse2,
    monthsAgo: 1,
    ends: 'approved',
    says: 'The adrenaline expires soon. Show the new ampoules next time.',
  },
  {
    clinic: CLINICS.fitzroy,
    by: nurse,
    monthsAgo: 1,
    ends: 'approved',
    says: 'Keep cartons away from the back wall of the fridge.',
  },
  { clinic: CLINICS.fitzroy, by: nurse, monthsAgo: 0, ends: 'submitted' },
  {
    clinic: CLINICS.newFarm,
    by: ACCOUNTS.clinic,
    monthsAgo: 1,
    ends: 'rejected',
    says: 'The drug cupboard’s key was left in its lock, as it was at the last two reviews.',
  },
  { clinic: CLINICS.newFarm, by: ACCOUNTS.clinic, monthsAgo: 0, ends: 'submitted' },
  {
    clinic: CLINICS.braddon,
    by: ACCOUNTS.doctorclinic,
    monthsAgo: 0,
    ends: 'changes-requested',
    says: 'The thermometer is too dark to read. Take it again with the light on.',
  },
  { clinic: CLINICS.sandyBay, by: ACCOUNTS.dermaspecialist, monthsAgo: 0, ends: 'in-progress' },
];

async function offerSlots(tx: Db, today: string) {
  const days = { firstDay: addDays(today, 1), lastDay: addDays(today, 8), minutes: 30, weekends: false };
  const diaries = [
    { reviewer: superadmin, from: '10:00', to: '11:30' },
    { reviewer: admin, from: '14:00', to: '15:00' },
  ];
  const slots = diaries.flatMap(({ reviewer, ...hours }) =>
    slotTimes({ ...days, ...hours }, 'Australia/Sydney').map((startsAt) => ({
      id: demoId('slot', startsAt),
      startsAt,
      minutes: days.minutes,
      reviewerId: reviewer.id,
      reviewerName: `${reviewer.firstName} ${reviewer.lastName}`,
    })),
  );
  await tx.insert(reviewSlots).values(slots);
  return slots;
}

/** The first stocktake of everything since a period began, which is made if the clinic's story has none in time. */
async function stocktakeFor(tx: Db, services: Services, { clinic, by }: Episode, period: string, at: Instant) {
  const { start, end } = periodOfMonth(period, clinic.timeZone);
  const find = async () => {
    const { clinicId, medicineId, startedAt } = stocktakes;
    const whole = and(eq(clinicId, clinic.id), isNull(medicineId), gte(startedAt, start));
    const [first] = await tx.select().from(stocktakes).where(whole).orderBy(startedAt).limit(1);
    return first && first.startedAt < shift(end, 5 * DAY) ? first : undefined;
  };
  if (!(await find())) {
    // Early in a month, this count finds the stock that a waiting stocktake of last month missed, and so waits too.
    const { clinicId, status, startedAt } = stocktakes;
    const waiting = await tx.$count(
      stocktakes,
      and(eq(clinicId, clinic.id), eq(status, 'submitted'), lt(startedAt, at)),
    );
    await countEverything(tx, services, clinic, by, at, waiting > 0 ? {} : { approver: by });
  }
  const stocktake = await find();
  if (!stocktake) throw new Error('A demo stocktake is missing');
  return stocktake;
}

async function tell(tx: Db, services: Services, episode: Episode, slot: object | undefined): Promise<StoryEvent[]> {
  const { clinic, by, monthsAgo, ends, says } = episode;
  const yesterday = addDays(dayIn(services.now(), clinic.timeZone), -1);
  const period = monthsAfter(yesterday.slice(0, 7), -monthsAgo);
  const day = monthsAgo > 0 ? `${period}-22` : yesterday;
  let at = instantOfWallTime(`${day}T17:30`, clinic.timeZone) ?? day;
  const events: StoryEvent[] = [];
  function happen(command: Command, fields: StoryEvent['payload'] = {}, author: DemoAccount = by): void {
    const payload = { period, complianceId: complianceIdOf(clinic.id, period), ...fields };
    at = shift(at, author === by ? MINUTE : HOUR);
    events.push({ id: demoId(clinic.id, period, String(events.length)), clinic, by: author, at, command, payload });
  }

  happen(startCompliance);
  const { roll } = diceFor(`${clinic.name} ${monthsAgo}`);
  const actor = await loadActor(tx, by.id);
  if (!actor) throw new Error('A demo account is missing');
  const items = await tx.select().from(checklistItems).orderBy(checklistItems.position);
  const views = VIEWS.slice(0, ends === 'in-progress' ? 3 : undefined);
  const photos = await Promise.all(
    views.map(async (view, index) => ({
      checklistItemId: items[view.item]?.id,
      bytes: await drawView(view, roll, { dark: ends === 'changes-requested' && index === 1 }),
    })),
  );
  for (const { checklistItemId, bytes } of photos) {
    const file = await storeBytes({ tx, services, actor }, clinic, 'compliance', 'fictional-drawing.jpg', bytes);
    happen(attachEvidence, { checklistItemId, file });
  }
  if (ends === 'in-progress') return events;

  const { id: stocktakeId, startedAt } = await stocktakeFor(tx, services, episode, period, at);
  at = shift(startedAt > at ? startedAt : at, 40 * MINUTE);
  happen(chooseStocktake, { stocktakeId });
  if (monthsAgo === 0) happen(takeSlot, { slot });
  happen(submitCompliance);
  if (ends === 'changes-requested')
    happen(requestChanges, { changes: [{ checklistItemId: items[0]?.id, message: says }] }, admin);
  if (ends === 'approved' && says) happen(addNote, { note: says }, superadmin);
  if (ends === 'approved' || ends === 'rejected')
    happen(decideCompliance, { status: ends, note: ends === 'rejected' ? says : undefined }, superadmin);
  return events;
}

/** Reviewed months, a queue for the platform, and a week of slots. */
export async function seedCompliance(tx: Db, services: Services, history: boolean): Promise<void> {
  if (!history) return;
  const slots = await offerSlots(tx, dayIn(services.now(), 'Australia/Sydney'));
  const events: StoryEvent[] = [];
  for (const [at, episode] of EPISODES.entries()) events.push(...(await tell(tx, services, episode, slots[at])));
  await applyEvents(tx, services, events);
}
