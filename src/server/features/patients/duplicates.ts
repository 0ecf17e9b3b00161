import { randomUUID } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import { pageOf } from '#domain/api/lists';
import { distinct, groupBy } from '#domain/kernel/grouping';
import { invalidField } from '#domain/kernel/refusal';
import * as contracts from '#domain/patients/contracts';
import { dialled, likenessOf } from '#domain/patients/likeness';
import { mergePatients } from '#domain/patients/upkeep';
import type { Db } from '#server/platform/database/database';
import { handle } from '#server/platform/http/handler';
import { runCommand } from '#server/platform/sync/direct';
import { detailOf, patientFor } from './find-patient';
import { patients } from './tables';

/** More records than this with one value share a stand-in, such as the clinic's own phone number. */
const LARGEST_GROUP = 200;

/** Only records that share a date of birth, a phone number or an email can be alike, so only those are compared. */
async function likelyPairs(tx: Db, organisationId: string) {
  const { id, givenName, familyName, dateOfBirth, phone, email, distinctFromIds } = patients;
  const all = await tx
    .select({ id, givenName, familyName, dateOfBirth, phone, email, distinctFromIds })
    .from(patients)
    .where(and(eq(patients.organisationId, organisationId), isNull(patients.mergedIntoId), isNull(patients.archivedAt)))
    .orderBy(patients.createdAt, id);
  const groups = [
    groupBy(all, (one) => one.dateOfBirth),
    groupBy(all, (one) => dialled(one.phone)),
    groupBy(all, (one) => one.email?.toLowerCase()),
  ].flatMap((byValue) => [...byValue].filter(([value, group]) => value && group.length <= LARGEST_GROUP));
  const pairs = new Map<string, { reason: string; earlierId: string; laterId: string }>();
  for (const [, group] of groups) {
    group.forEach((later, at) => {
      for (const earlier of group.slice(0, at)) {
        const settled = earlier.distinctFromIds.includes(later.id) || later.distinctFromIds.includes(earlier.id);
        const reason = !settled && likenessOf(earlier, later);
        if (reason) pairs.set(earlier.id + later.id, { reason, earlierId: earlier.id, laterId: later.id });
      }
    });
  }
  return [...pairs.values()];
}

export const duplicateHandlers = [
  handle(contracts.listDuplicates, async ({ organisationId, ...page }, { tx, reach }) => {
    await reach({ organisationId }, 'organisation', 'patients.manage');
    const list = pageOf(await likelyPairs(tx, organisationId), page);
    const items = [];
    for (const { reason, earlierId, laterId } of list.items)
      items.push({ reason, earlier: await detailOf(tx, earlierId), later: await detailOf(tx, laterId) });
    return { ...list, items };
  }),

  handle(contracts.mergeDuplicate, async (input, call) => {
    const { clinic } = await patientFor(call, input.patientId, 'patients.manage');
    await runCommand(call, clinic, { id: input.operationId ?? randomUUID(), command: mergePatients, payload: input });
    return detailOf(call.tx, input.patientId);
  }),

  handle(contracts.markDistinct, async ({ patientId, otherId }, call) => {
    const { patient: other } = await patientFor(call, otherId, 'patients.manage');
    const { patient } = await patientFor(call, patientId, 'patients.manage');
    if (other.id === patient.id) throw invalidField('otherId', 'Choose two different records.');
    // No device has this column, so the row needs no new version.
    await call.tx
      .update(patients)
      .set({ distinctFromIds: distinct([...patient.distinctFromIds, other.id]) })
      .where(eq(patients.id, patient.id));
    return detailOf(call.tx, patient.id);
  }),
];
