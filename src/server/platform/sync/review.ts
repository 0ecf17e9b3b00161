import { and, asc, count, desc, eq, isNotNull, isNull, or, type SQL } from 'drizzle-orm';
import { type Actor, capabilitiesAnywhere, capabilitiesAt, clinicsWith, tenantsOf } from '#domain/access/actor';
import { asList, offsetOf } from '#domain/api/lists';
import { notFound, permissionDenied, Refusal } from '#domain/kernel/refusal';
import { moveTo } from '#domain/kernel/transitions';
import { RECEIPT_TRANSITIONS } from '#domain/sync/protocol';
import { acceptWork, dismissWork, listReviewItems } from '#domain/sync/review-contracts';
import { recordAudit } from '../audit/record';
import { devices } from '../auth/tables';
import { among, inTenants } from '../database/database';
import { handle, handleUnscoped } from '../http/handler';
import type { Services } from '../services';
import { clinics, users } from '../tenancy/tables';
import { changeReceipt, reviveWork } from './held-work';
import { Ledger } from './ledger';
import { retryWaitingWork } from './retry-waiting';
import { type ReceiptRow, receipts } from './tables';
import { applyOrThrow, receiptsById } from './work';

/** Work at the clinics the actor manages, and work of their organisations that names no clinic. */
function reviewableBy(actor: Actor): SQL | undefined {
  const managed = clinicsWith(actor, 'sync.review');
  const organisations = actor.memberships
    .map(({ organisationId }) => organisationId)
    .filter((organisationId) => capabilitiesAnywhere(actor, organisationId).includes('sync.review'));
  const unplaced = and(isNull(receipts.clinicId), among(receipts.organisationId, organisations));
  return and(isNotNull(receipts.summary), or(among(receipts.clinicId, managed), unplaced));
}

function sightOf({ sync }: Services, actor: Actor, { command: name, clinicId, organisationId }: ReceiptRow) {
  const command = sync.commands.find((candidate) => candidate.name === name);
  const held = clinicId
    ? capabilitiesAt(actor, { id: clinicId, organisationId })
    : capabilitiesAnywhere(actor, organisationId);
  // Unreadable work could be anything, so its bytes are shown only to those who may see patients' names.
  return {
    mayDecide: [command?.reviewWith ?? ('drugbook.read' as const)].flat().every((needed) => held.includes(needed)),
    // The bytes can say more than the summary does, such as a new patient's allergies.
    seesBytes: !command || held.includes(command.capability),
    title: command?.title ?? 'Unreadable work',
  };
}

async function decideReview(
  services: Services,
  actor: Actor,
  id: string,
  status: 'applied' | 'dismissed',
  note?: string,
) {
  const [found] = await inTenants(services.database, tenantsOf(actor), (tx) =>
    tx
      .select()
      .from(receipts)
      .where(and(eq(receipts.id, id), reviewableBy(actor))),
  );
  if (!found) throw notFound('item');
  if (!sightOf(services, actor, found).mayDecide) throw permissionDenied();
  const { organisationId, clinicId } = found;
  const work = status === 'applied' && found.status === 'held' ? await reviveWork(services, found, true) : undefined;

  const { receipt, retriesDue } = await inTenants(services.database, [organisationId], async (tx) => {
    const ledger = await Ledger.open(tx, services.sync, organisationId);
    const current = (await receiptsById(ledger, [id])).get(id) ?? found;
    if (current.status === status) return { receipt: current, retriesDue: false };
    if (current.status === 'flagged' && status === 'dismissed') {
      throw new Refusal('conflict', 'This has been applied, so it cannot be dismissed. Correct the record instead.');
    }
    const at = services.now();
    const changes: Partial<ReceiptRow> = {
      status: moveTo(RECEIPT_TRANSITIONS, 'item', current.status, status),
      reviewedById: actor.id,
      reviewedByName: actor.name,
      reviewedAt: at,
      reviewNote: note || null,
    };
    if (work && current.status === 'held') {
      const { flags, summary } = await applyOrThrow(ledger, work);
      const added = flags.filter((flag) => !current.notes.some(({ message }) => message === flag.message));
      Object.assign(changes, { summary, notes: [...current.notes, ...added], version: ledger.version });
    }
    const action = (status === 'applied' ? acceptWork : dismissWork).name;
    await recordAudit(tx, [{ at, organisationId, clinicId, actorId: actor.id, action, recordId: id }]);
    return { receipt: await changeReceipt(ledger, current, changes), ...(await ledger.close({ changed: true })) };
  });
  if (retriesDue) await retryWaitingWork(services, organisationId);
  return receipt;
}

export const reviewHandlers = [
  handle(listReviewItems, async ({ show, ...page }, { tx, actor, services }) => {
    const reviewable = reviewableBy(actor);
    const shown = and(reviewable, show === 'reviewed' ? isNotNull(receipts.reviewedAt) : eq(receipts.status, show));
    const rows = await tx
      .select({
        receipt: receipts,
        clinicName: clinics.name,
        timeZone: clinics.timeZone,
        author: users,
        deviceName: devices.name,
      })
      .from(receipts)
      .innerJoin(users, eq(users.id, receipts.authorId))
      .leftJoin(clinics, eq(clinics.id, receipts.clinicId))
      .leftJoin(devices, eq(devices.id, receipts.deviceId))
      .where(shown)
      .orderBy(
        show === 'reviewed' ? desc(receipts.reviewedAt) : asc(receipts.receivedAt),
        receipts.sequence,
        receipts.id,
      )
      .limit(page.limit)
      .offset(offsetOf(page));
    const items = rows.map(({ receipt, author, ...names }) => {
      const { mayDecide, seesBytes, title } = sightOf(services, actor, receipt);
      const details = mayDecide
        ? { summary: receipt.summary ?? title, raw: seesBytes ? receipt.raw : null }
        : { summary: title, raw: null, notes: [], reviewNote: null };
      return { ...receipt, ...names, ...details, mayDecide, authorName: `${author.firstName} ${author.lastName}` };
    });
    const counts = await tx
      .select({ status: receipts.status, total: count() })
      .from(receipts)
      .where(reviewable)
      .groupBy(receipts.status);
    const totalOf = (status: string) => counts.find((row) => row.status === status)?.total ?? 0;
    return {
      ...asList(items, await tx.$count(receipts, shown), page),
      held: totalOf('held'),
      flagged: totalOf('flagged'),
    };
  }),

  handleUnscoped(acceptWork, ({ id, note }, { services, actor }) => decideReview(services, actor, id, 'applied', note)),
  handleUnscoped(dismissWork, ({ id, note }, { services, actor }) =>
    decideReview(services, actor, id, 'dismissed', note),
  ),
];
