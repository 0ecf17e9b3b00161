import { Refusal } from '../kernel/refusal';
import type { Transitions } from '../kernel/transitions';
import type { Decider } from '../sync/command';
import { type Compliance, type ComplianceEvent, complianceEvents, type Status } from './records';

/** `incomplete` has been submitted, and has a file whose hash the server has not confirmed. */
const TRANSITIONS: Transitions<Status> = {
  'in-progress': ['incomplete', 'submitted', 'rejected'],
  incomplete: ['submitted', 'changes-requested', 'rejected'],
  submitted: ['incomplete', 'changes-requested', 'approved', 'rejected'],
  'changes-requested': ['incomplete', 'submitted', 'changes-requested', 'rejected'],
  approved: [],
  rejected: [],
};

const STANDS: Record<Status, string> = {
  'in-progress': 'has not been submitted',
  incomplete: 'is waiting for photos or videos to arrive',
  submitted: 'has been submitted',
  'changes-requested': 'is waiting for the clinic’s changes',
  approved: 'has already been approved',
  rejected: 'has already been rejected',
};

export const wrongStatus = ({ status }: Compliance) =>
  new Refusal('conflict', `This compliance ${STANDS[status]}.`, { code: 'wrong_status' });

export const mayBecome = ({ status }: Pick<Compliance, 'status'>, to: Status) => TRANSITIONS[status].includes(to);

export function moved(record: Compliance, status: Status): Compliance {
  if (!mayBecome(record, status)) throw wrongStatus(record);
  return { ...record, status };
}

type Staged = { status: string };

/** The next move is the clinic's. */
export const isWithClinic = ({ status }: Staged) => status === 'in-progress' || status === 'changes-requested';

export const isDecided = ({ status }: Staged) => status === 'approved' || status === 'rejected';

/** The columns that tie a row to its period. */
export const partOf = ({ id, organisationId, clinicId }: Compliance) => ({
  organisationId,
  clinicId,
  complianceId: id,
});

export function logEvent(
  decider: Decider,
  record: Compliance,
  event: Pick<ComplianceEvent, 'kind'> & Partial<ComplianceEvent>,
) {
  const usual = { id: decider.id, text: null, at: decider.savedAt, byName: decider.author.name };
  decider.create(complianceEvents, { ...partOf(record), ...usual, ...event });
}
