import { and, desc, eq, type SQL } from 'drizzle-orm';
import { asList, offsetOf, pageOf } from '#domain/api/lists';
import { batchKeyOf } from '#domain/drugbook/public';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { idInUse, invalidField } from '#domain/kernel/refusal';
import * as contracts from '#domain/recall/contracts';
import * as records from '#domain/recall/records';
import { patientFor } from '#server/features/patients/public';
import { among } from '#server/platform/database/database';
import type { Feature } from '#server/platform/feature';
import { type Call, handle } from '#server/platform/http/handler';
import { syncedTable } from '#server/platform/sync/registry';
import { organisationsWith } from '#server/platform/tenancy/clinic-access';
import { recalled, recallWriters } from './recalling';
import { recallContacts, recalls } from './tables';
import { trace } from './trace';
import { traceCsv } from './trace-csv';

export { recallContacts, recalls } from './tables';

function seenBy({ actor }: Call): SQL {
  const own = organisationsWith(actor, 'drugbook.read');
  return among(recalls.organisationId, own === 'all' ? own : [...own, PLATFORM_ID]);
}

const latestRecalls = ({ tx }: Call, where: SQL | undefined) =>
  tx.select().from(recalls).where(where).orderBy(desc(recalls.recalledAt), recalls.id);

const isContacted = ({ contact }: contracts.Recipient) => contact?.contacted ?? false;

const handlers = [
  handle(contracts.traceBatch, async ({ batch, medicineId, contacted, ...page }, call) => {
    const { recipients, unnamed, ...rest } = await trace(call, { batch, medicineId });
    const shown = recipients.filter((one) => contacted === undefined || isContacted(one) === contacted);
    const ofBatch = and(
      eq(recalls.batchKey, batchKeyOf(batch)),
      medicineId ? eq(recalls.medicineId, medicineId) : undefined,
    );
    return {
      ...pageOf(shown, page),
      ...rest,
      patients: recipients.length,
      contacted: recipients.filter(isContacted).length,
      unnamedDoses: unnamed.length,
      recalls: await latestRecalls(call, and(seenBy(call), ofBatch)),
    };
  }),

  handle(contracts.exportBatchTrace, async (wanted, call) => ({
    stream: traceCsv(wanted.batch, await trace(call, wanted)),
    fileName: `batch-${wanted.batch}.csv`,
  })),

  handle(contracts.noteRecallContact, async ({ id, batch, medicineId, patientId, contacted, note }, call) => {
    const { tx, actor, services } = call;
    const { patient } = await patientFor(call, patientId);
    const { recipients } = await trace(call, { batch, medicineId });
    if (!recipients.some((one) => one.patientId === patient.id))
      throw invalidField('patientId', 'That patient is not among those who received this batch.');
    const content = { patientId: patient.id, medicineId, batchKey: batchKeyOf(batch), contacted, note: note || null };
    await tx
      .insert(recallContacts)
      .values({ ...content, id, organisationId: patient.organisationId, at: services.now(), byName: actor.name })
      .onConflictDoNothing();
    const [stored] = await tx.select().from(recallContacts).where(eq(recallContacts.id, id));
    if (!stored || Object.entries(content).some(([field, value]) => Reflect.get(stored, field) !== value))
      throw idInUse();
    return { id };
  }),

  handle(contracts.listRecalls, async (page, call) => {
    const items = await latestRecalls(call, seenBy(call)).limit(page.limit).offset(offsetOf(page));
    return asList(items, await call.tx.$count(recalls, seenBy(call)), page);
  }),
];

export const recallFeature: Feature = {
  handlers: [...handlers, ...recallWriters],
  events: [recalled],
  syncedTables: [syncedTable(records.recalls, recalls)],
};
