import { and, desc, eq, lt } from 'drizzle-orm';
import { batchKeyOf, type Medicine } from '#domain/drugbook/public';
import { receiveStock } from '#domain/drugbook/movements';
import { followUpAdverseEvent, recordObservation, reportAdverseEvent } from '#domain/emergencies/adverse-events';
import { giveEmergencyMedicine } from '#domain/emergencies/emergency-dose';
import { addDays, DAY, MINUTE, shift } from '#domain/kernel/dates';
import type { Command } from '#domain/sync/command';
import { medicines, registerLines, stockBatches } from '#server/features/drugbook/public';
import { recallContacts, recalls } from '#server/features/recall/public';
import { doses } from '#server/features/treatments/public';
import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { writeSynced } from '#server/platform/sync/ledger';
import { applyEvents, type Seed } from './apply-events';
import type { StoryEvent } from './clinic-story';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, demoId } from './network';

const { surryHills, fitzroy } = CLINICS;

const ADRENALINE: Medicine = {
  ...MEDICINES.anaesthetic,
  id: demoId('medicine', 'Adrevive'),
  name: 'Adrevive 1:1,000',
  brand: 'Adrevive',
  ingredient: 'Adrenaline',
  strength: '1 mg/mL',
  schedule: 'S3',
  usualMaxDose: '0.5',
};

/** At the sister clinic a reaction that needed adrenaline, and at the main one an event that is still being followed. */
async function seedEvents(tx: Db, services: Services): Promise<void> {
  const now = services.now();
  const events: StoryEvent[] = [];
  const happen = (clinic: typeof fitzroy, at: string, command: Command, payload: StoryEvent['payload']) => {
    const id = demoId('safety', String(events.length));
    events.push({ id, clinic, by: ACCOUNTS.nurse, at, command, payload });
    return id;
  };
  const doseAt = async ({ id }: typeof fitzroy, daysAgo: number) => {
    const earlier = and(eq(doses.clinicId, id), lt(doses.givenAt, shift(now, -daysAgo * DAY)));
    return (await tx.select().from(doses).where(earlier).orderBy(desc(doses.givenAt), doses.id).limit(1))[0];
  };
  const kit = { medicineId: ADRENALINE.id, batch: 'AD26031A' };
  happen(fitzroy, shift(now, -60 * DAY), receiveStock, { ...kit, quantity: '5', expiry: addDays(now, 400) });

  const reacted = await doseAt(fitzroy, 1);
  if (reacted) {
    const after = (minutes: number) => shift(reacted.givenAt, minutes * MINUTE);
    const { patientId, treatmentId } = reacted;
    happen(fitzroy, after(12), giveEmergencyMedicine, { ...kit, quantity: '0.5', patientId, treatmentId });
    const description = 'Hives, wheeze and a hoarse voice ten minutes after treatment. Ambulance called.';
    const eventId = happen(fitzroy, after(15), reportAdverseEvent, {
      ...reacted,
      batch: reacted.batch ?? '',
      kind: 'anaphylaxis',
      severity: 'severe',
      description,
    });
    happen(fitzroy, after(16), recordObservation, {
      eventId,
      note: 'Lying flat, legs raised',
      pulse: 118,
      systolic: 92,
      diastolic: 58,
      oxygen: 93,
    });
    happen(fitzroy, after(22), recordObservation, {
      eventId,
      note: 'Wheeze easing',
      pulse: 104,
      systolic: 112,
      diastolic: 70,
      oxygen: 97,
    });
    happen(fitzroy, after(1300), followUpAdverseEvent, {
      eventId,
      close: true,
      note: 'Home after a night in hospital. Referred for allergy testing.',
    });
  }
  const swollen = await doseAt(surryHills, 12);
  if (swollen) {
    const at = shift(swollen.givenAt, 3 * DAY);
    const description = 'Tender, warm swelling of about 1 cm at an injection point. No fever.';
    const eventId = happen(surryHills, at, reportAdverseEvent, {
      ...swollen,
      batch: swollen.batch ?? '',
      kind: 'infection',
      severity: 'mild',
      description,
    });
    const note = 'Smaller after the antibiotics that Dr Voss prescribed. To be seen once the course is finished.';
    happen(surryHills, shift(at, 5 * DAY), followUpAdverseEvent, { eventId, note, followUpOn: addDays(now, 3) });
  }
  await applyEvents(tx, services, events);
}

/** A batch that the main clinic had used up before it was recalled. Some of its patients have been contacted. */
async function seedRecall(tx: Db, services: Services): Promise<void> {
  const { id: medicineId, name: medicineName } = MEDICINES.cheekFiller;
  const recalledAt = shift(services.now(), -20 * DAY);
  const given = await tx
    .select({ batch: stockBatches.batch, patientId: registerLines.patientId })
    .from(registerLines)
    .innerJoin(stockBatches, eq(stockBatches.id, registerLines.stockBatchId))
    .where(
      and(
        eq(stockBatches.clinicId, surryHills.id),
        eq(stockBatches.medicineId, medicineId),
        eq(stockBatches.balance, '0'),
        eq(registerLines.type, 'administered'),
        lt(registerLines.occurredAt, shift(recalledAt, -120 * DAY)),
      ),
    )
    .orderBy(desc(registerLines.occurredAt))
    .limit(3);
  const batch = given[0]?.batch;
  if (!batch) return;
  const what = { organisationId: surryHills.organisationId, medicineId, batchKey: batchKeyOf(batch) };
  const byName = `${ACCOUNTS.orgowner.firstName} ${ACCOUNTS.orgowner.lastName}`;
  const reason = 'The supplier reports a fault in the syringe seal';
  await writeSynced(tx, services.sync, what.organisationId, (version) =>
    tx.insert(recalls).values({
      ...what,
      id: demoId('recall'),
      medicineName,
      batch,
      reason,
      recalledAt,
      recalledByName: byName,
      version,
    }),
  );
  const contact = { ...what, contacted: true, note: 'Phoned. No symptoms.', at: shift(recalledAt, DAY), byName };
  await tx
    .insert(recallContacts)
    .values(
      given.flatMap(({ patientId, batch: own }, at) =>
        patientId && own === batch ? { ...contact, id: demoId('contact', String(at)), patientId } : [],
      ),
    );
}

export const seedSafety: Seed = async (tx, services, history) => {
  if (!history) return;
  await writeSynced(tx, services.sync, ADRENALINE.organisationId, (version) =>
    tx.insert(medicines).values({ ...ADRENALINE, version }),
  );
  await seedEvents(tx, services);
  await seedRecall(tx, services);
};
