import { and, eq, isNull, or } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import { batchKeyOf } from '#domain/drugbook/public';
import { distinct } from '#domain/kernel/grouping';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { idInUse, invalidField, notFound, permissionDenied, Refusal } from '#domain/kernel/refusal';
import { liftRecall, recallBatch } from '#domain/recall/contracts';
import type { Recall } from '#domain/recall/records';
import { batchKeyIn, medicines, stockBatches } from '#server/features/drugbook/public';
import { defineEvent, notify } from '#server/features/notifications/public';
import { among } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { Ledger, writeSynced } from '#server/platform/sync/ledger';
import { recalls } from './tables';

export const recalled = defineEvent({
  name: 'recall.started',
  title: 'Batch {{ batch }} has been recalled',
  body: '{{ by }} recalled a batch that your clinic holds or has used. Set aside what is left, and see who received it.',
  action: 'Open the recall',
  // Email must not name a prescription medicine.
  example: { batch: 'AB1234', by: 'A manager' },
});

async function tellClinics(call: Call, { id, organisationId, medicineId, batch, recalledByName }: Recall) {
  const holders = await call.tx
    .select({ clinicId: stockBatches.clinicId })
    .from(stockBatches)
    .where(
      and(
        eq(stockBatches.batchKey, batchKeyIn(batch)),
        eq(stockBatches.medicineId, medicineId),
        among(stockBatches.organisationId, organisationId === PLATFORM_ID ? 'all' : [organisationId]),
      ),
    );
  await notify(call, recalled, {
    key: id,
    to: distinct(holders.map(({ clinicId }) => clinicId)).map((clinicId) => ({
      clinicId,
      capability: 'drugbook.record',
    })),
    exceptUserId: call.actor.id,
    values: { batch, by: recalledByName },
    link: { screen: 'recall', values: { batch, medicine: medicineId } },
  });
}

/** Recalling for an organisation speaks for all its clinics, which an association with one of them does not allow. */
async function ownerFor({ actor, clinicFor }: Call, clinicId: string | undefined): Promise<string> {
  if (clinicsWith(actor, 'drugbook.oversee') === 'all' && !clinicId) return PLATFORM_ID;
  if (!clinicId)
    throw invalidField('clinicId', 'Name a clinic of the organisation. Only the platform recalls for all.');
  await clinicFor(clinicId, 'drugbook.manage');
  return (await clinicFor(clinicId, 'patients.manage')).organisationId;
}

export const recallWriters = [
  handle(recallBatch, async ({ id, clinicId, medicineId, batch, reason }, call) => {
    const { tx, actor, services } = call;
    const organisationId = await ownerFor(call, clinicId);
    const [medicine] = await tx
      .select()
      .from(medicines)
      .where(and(eq(medicines.id, medicineId), among(medicines.organisationId, [organisationId, PLATFORM_ID])));
    if (!medicine) throw invalidField('medicineId', 'Choose a medicine from the catalogue that this recall covers.');
    const ledger = await Ledger.open(tx, services.sync, organisationId);
    const what = { organisationId, medicineId, batchKey: batchKeyOf(batch) };
    const sameBatch = and(
      eq(recalls.organisationId, organisationId),
      eq(recalls.medicineId, medicineId),
      eq(recalls.batchKey, what.batchKey),
    );
    const earlier = await tx
      .select()
      .from(recalls)
      .where(and(sameBatch, or(eq(recalls.id, id), isNull(recalls.liftedAt))));
    const repeat = earlier.find((one) => one.id === id && one.reason === reason);
    if (repeat) return repeat;
    if (earlier.some((one) => one.id !== id))
      throw new Refusal('conflict', 'This batch is already recalled.', { code: 'already_recalled' });
    const by = { recalledAt: services.now(), recalledByName: actor.name, version: ledger.version };
    const [recall] = await tx
      .insert(recalls)
      .values({ ...what, ...by, id, medicineName: medicine.name, batch: batch.toUpperCase(), reason })
      .onConflictDoNothing()
      .returning();
    if (!recall) throw idInUse();
    await ledger.close({ changed: true });
    await tellClinics(call, recall);
    return recall;
  }),

  handle(liftRecall, async ({ recallId, reason }, { tx, actor, services, reach }) => {
    const read = async () => (await tx.select().from(recalls).where(eq(recalls.id, recallId)))[0];
    const recall = await read();
    if (!recall) throw notFound('recall');
    if (recall.organisationId !== PLATFORM_ID) {
      await reach(recall, 'recall', 'drugbook.manage');
      await reach(recall, 'recall', 'patients.manage');
    } else if (clinicsWith(actor, 'drugbook.oversee') !== 'all') throw permissionDenied();
    await writeSynced(tx, services.sync, recall.organisationId, (version) =>
      tx
        .update(recalls)
        .set({ liftedAt: services.now(), liftedByName: actor.name, liftedReason: reason, version })
        .where(and(eq(recalls.id, recallId), isNull(recalls.liftedAt))),
    );
    return (await read()) ?? recall;
  }),
];
