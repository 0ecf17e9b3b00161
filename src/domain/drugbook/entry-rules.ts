import { prescribes } from '../access/roles';
import { isOn } from '../flags/public';
import { DAY, dayIn, formatDay, type Instant, MINUTE, shift } from '../kernel/dates';
import { invalidField } from '../kernel/refusal';
import { rulesOf } from '../kernel/state-rules';
import { colleagueId, colleagues } from '../network/public';
import type { Decider } from '../sync/command';
import type { Note } from '../sync/protocol';
import type { LineDetails } from './post-line';
import { drugbookSettings, type LineType, type Medicine, prescribers, type StockBatch } from './records';

const FUTURE_AFTER = 5 * MINUTE;
/** A date further back than this is more often a slip in the month or year than a late entry. */
const LONG_AGO = 21 * DAY;

export function timeOf(decider: Decider, typed: Instant | undefined): Instant {
  if (typed && typed > shift(decider.now, FUTURE_AFTER)) {
    throw invalidField('occurredAt', 'The time cannot be in the future.');
  }
  if (typed && typed < shift(decider.savedAt, -LONG_AGO)) {
    decider.flag(
      'long_ago',
      `This is dated ${formatDay(dayIn(typed, decider.clinic.timeZone))}, more than three weeks ago.`,
    );
  }
  return typed ?? decider.savedAt;
}

export function checkedBatch(
  decider: Decider,
  type: LineType,
  typed: string | undefined,
  at: Instant,
  performedById?: string | null,
): string | null {
  if (typed) return typed;
  const { clinic, author } = decider;
  const performer = performedById ? decider.get(colleagues, colleagueId(clinic.id, performedById)) : author;
  const byLaw =
    type === 'administered' &&
    performer?.profession !== 'doctor' &&
    rulesOf(clinic.state, dayIn(at, clinic.timeZone)).nurseDoseNeedsBatch;
  if (byLaw || !isOn(decider, 'drugbook-batch-optional')) {
    const message = byLaw
      ? `Enter the batch. ${clinic.state} requires it for every dose a nurse gives.`
      : 'Enter the batch.';
    decider.insist(invalidField('batch', message, 'batch_missing'));
  }
  return null;
}

/** Why a batch should not have been used at a moment. */
export function stockWarnings({ clinic }: Decider, { batch, expiry, quarantined }: StockBatch, at: Instant): Note[] {
  const name = batch ? `Batch ${batch}` : 'This stock';
  const expired = expiry !== null && expiry < dayIn(at, clinic.timeZone);
  return [
    ...(expired ? [{ code: 'expired', message: `${name} expired on ${formatDay(expiry)}.` }] : []),
    ...(quarantined
      ? [{ code: 'quarantined', message: `${name} is in quarantine, and has not been cleared for use.` }]
      : []),
  ];
}

/** Whether a discard or a correction of this medicine must be witnessed. */
export const needsWitness = ({ schedule }: Medicine, witnessForS4 = false) =>
  schedule === 'S8' || (schedule === 'S4' && witnessForS4);

export function witnessOf(decider: Decider, witnessId: string | undefined): LineDetails {
  if (!witnessId) return {};
  if (witnessId === decider.author.id) throw invalidField('witnessId', 'You cannot witness your own entry.');
  // Someone who has since left the clinic still witnessed what a tablet saved while they were there.
  const witness = decider.get(colleagues, colleagueId(decider.clinic.id, witnessId));
  if (!witness?.profession) throw invalidField('witnessId', 'The witness must be a nurse or doctor at this clinic.');
  if (!witness.active) decider.flag('witness_left', `The witness, ${witness.name}, no longer works at this clinic.`);
  return { witnessId, witnessName: witness.name };
}

export function requiredWitnessOf(decider: Decider, medicine: Medicine, witnessId: string | undefined): LineDetails {
  if (!witnessId && needsWitness(medicine, decider.get(drugbookSettings, decider.clinic.id)?.witnessForS4)) {
    const message = `Name a witness. This ${medicine.schedule} medicine needs one.`;
    decider.insist(invalidField('witnessId', message, 'witness_missing'));
  }
  return witnessOf(decider, witnessId);
}

/** `prescriberId` names a colleague who prescribes, or one of the clinic's custom prescribers. */
export function prescriberOf(decider: Decider, prescriberId: string | undefined): LineDetails {
  if (!prescriberId) return {};
  const colleague = decider.get(colleagues, colleagueId(decider.clinic.id, prescriberId));
  if (!colleague) return { prescriberId, prescriberName: decider.need(prescribers, prescriberId, 'prescriberId').name };
  if (!prescribes(colleague.profession)) {
    throw invalidField('prescriberId', 'The prescriber must be a doctor or nurse practitioner.');
  }
  return { prescriberUserId: prescriberId, prescriberName: colleague.name };
}
