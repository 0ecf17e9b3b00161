import { clinicsWith } from '#domain/access/actor';
import { pageOf } from '#domain/api/lists';
import * as contracts from '#domain/compliance/contracts';
import { type Stage, standingInHand } from '#domain/compliance/standing';
import { dayIn } from '#domain/kernel/dates';
import { fold } from '#domain/kernel/text';
import { type Call, handle } from '#server/platform/http/handler';
import { loadDetails, loadEvents } from './details';
import { listStandings, loadClinic } from './standings';

const URGENCY: Stage[] = [
  'submitted',
  'incomplete',
  'changes-requested',
  'in-progress',
  'not-started',
  'rejected',
  'approved',
];

const SORT_KEYS = {
  status: (one) => `${URGENCY.indexOf(one.status)} ${one.compliance?.submittedAt ?? one.dueOn}`,
  clinicName: (one) => fold(one.clinicName),
  dueOn: (one) => one.dueOn,
  reviewAt: (one) => one.compliance?.reviewAt ?? '9',
} satisfies Record<string, (one: contracts.ClinicStanding) => string>;

/** The period that a call names, and the one that was started before it. */
async function locate({ tx, services, actor }: Call, clinicId: string, month: string | undefined) {
  const loaded = await loadClinic(tx, services.now(), clinicId);
  const reviews = clinicsWith(actor, 'compliance.review') === 'all';
  const standing = month
    ? loaded.standingFor(month)
    : standingInHand(loaded.standings, reviews ? ({ status }) => status === 'submitted' : undefined);
  const { current, others } = loaded.standings;
  const previous = [current, ...others].find(({ period, record }) => record && period < standing.period);
  return { loaded, standing, previous };
}

export const complianceReaders = [
  handle(contracts.listCompliance, async ({ clinicId, ...page }, call) => {
    const now = call.services.now();
    if (!clinicId) return pageOf(await listStandings(call.tx, now, clinicsWith(call.actor, 'compliance.record')), page);
    await call.clinicFor(clinicId, 'compliance.record');
    const { standings, describe } = await loadClinic(call.tx, now, clinicId);
    return pageOf([standings.current, ...standings.others].map(describe), page);
  }),

  handle(contracts.countCompliance, async ({ period }, { tx, services }) => {
    const all = await listStandings(tx, services.now(), 'all', period);
    const counts = URGENCY.map((stage) => [stage, all.filter(({ status }) => status === stage).length]);
    return {
      total: all.length,
      overdue: all.filter(({ overdue }) => overdue).length,
      byStatus: contracts.countCompliance.output.shape.byStatus.parse(Object.fromEntries(counts)),
      thisMonth: dayIn(services.now(), 'Australia/Sydney').slice(0, 7),
    };
  }),

  handle(contracts.listReviewQueue, async ({ period, status, search = '', sort, dir, ...page }, { tx, services }) => {
    const keyOf = SORT_KEYS[sort];
    const shown = (await listStandings(tx, services.now(), 'all', period))
      .filter((one) => (status === 'overdue' ? one.overdue : one.status === (status ?? one.status)))
      .filter((one) => fold(`${one.clinicName} ${one.organisationName}`).includes(fold(search)))
      .toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)) * (dir === 'asc' ? 1 : -1));
    return pageOf(shown, page);
  }),

  handle(contracts.getComplianceDetails, async ({ clinicId, period }, call) => {
    const { loaded, standing } = await locate(call, clinicId, period);
    return loadDetails(call, loaded, standing);
  }),

  handle(contracts.getPreviousCompliance, async ({ clinicId, period }, call) => {
    const { loaded, previous } = await locate(call, clinicId, period);
    return previous ? loadDetails(call, loaded, previous) : null;
  }),

  handle(contracts.listPreviousNotes, async ({ clinicId, period, ...page }, call) => {
    const { previous } = await locate(call, clinicId, period);
    const events = previous?.record ? await loadEvents(call.tx, previous.record.id) : [];
    return pageOf(
      events.filter(({ kind, text }) => text && kind !== 'booked'),
      page,
    );
  }),
];
