import * as z from 'zod';
import { formatInstant } from '../kernel/dates';
import { defineCommand } from '../sync/command';
import { compliances } from './records';
import { isDecided, logEvent, wrongStatus } from './status';

/** Clinics compete for slots, so only the server runs this, with a slot that it has locked. It is not in the catalogue. */
export const takeSlot = defineCommand({
  name: 'compliance.book',
  version: 1,
  title: 'Review booked',
  capability: 'compliance.record',
  reviewWith: 'compliance.record',
  payload: z.object({
    complianceId: z.string(),
    slot: z.object({ id: z.string(), startsAt: z.string(), reviewerName: z.string() }).nullable(),
  }),
  describe: () => 'Booked a review',
  decide({ complianceId, slot }, decider) {
    const record = decider.need(compliances, complianceId, 'complianceId');
    const { id: reviewSlotId = null, startsAt: reviewAt = null, reviewerName = null } = slot ?? {};
    if (reviewSlotId === record.reviewSlotId) return;
    if (isDecided(record)) throw wrongStatus(record);
    decider.put(compliances, { ...record, reviewSlotId, reviewAt, reviewerName });
    const when = slot && `${formatInstant(slot.startsAt, decider.clinic.timeZone)}, with ${slot.reviewerName}`;
    const text = when ? `${record.reviewAt ? 'Moved to' : 'Booked for'} ${when}` : 'Cancelled';
    logEvent(decider, record, { kind: 'booked', text });
  },
});
