import { discardStock, receiveStock, reportLoss, returnStock, administerDose } from '#domain/drugbook/movements';
import { reviewDiscrepancy } from '#domain/drugbook/review-discrepancy';
import { addCustomMedicine } from '#domain/drugbook/setup';
import { sendTransfer } from '#domain/drugbook/transfers';
import { addDays, dayIn } from '#domain/kernel/dates';
import { deriveId } from '#domain/kernel/ids';
import type { Operation } from '#domain/sync/protocol';
import { issueGrant } from '#server/platform/auth/grants';
import { newToken } from '#server/platform/auth/secrets';
import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { applyBatch } from '#server/platform/sync/apply-batch';
import { noteContact } from '#server/platform/sync/device-contact';
import { readSubmissions } from '#server/platform/sync/intake';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { applyEvents } from './apply-events';
import { type StoryEvent, tellStory } from './clinic-story';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, SUPPLIER } from './network';

/** Sends events as a tablet would, so that the review queue and the device list have something in them. */
async function uploadEvents(tx: Db, services: Services, events: StoryEvent[]): Promise<void> {
  const device = { key: newToken(), name: 'Treatment room iPad' };
  for (const [sequence, { id, clinic, by, at, command, payload }] of events.entries()) {
    const actor = await loadActor(tx, by.id);
    if (!actor) throw new Error('A demo account is missing');
    const caller = { actor, ...(await issueGrant(tx, by.id, device, at)) };
    const time = { savedAt: Date.parse(at), clockOffset: 0, lastContactAt: Date.parse(at) };
    const content = { clinicId: clinic.id, command: command.name, version: command.version, payload };
    const sent: Operation = { ...time, ...content, id, sequence, authorId: by.id, seenVersion: 0, dependsOn: [] };
    const then = { ...services, database: { ...services.database, system: tx }, now: () => at };
    const sender = { actor, deviceId: caller.deviceId };
    await applyBatch(tx, then, clinic.organisationId, await readSubmissions(then, sender, [sent], false));
    await noteContact(tx, sender, { lastContactAt: at }, [clinic]);
  }
}

/** A year of work at the main clinic and some months elsewhere, ending with one of everything that needs attention. */
export async function seedHistory(tx: Db, services: Services): Promise<void> {
  const { nurse, nurse2, orgowner, doctor, limited } = ACCOUNTS;
  const { booster, anaesthetic, lipFiller, opioid } = MEDICINES;
  const today = dayIn(services.now(), 'Australia/Perth');
  const ago = (days: number) => addDays(today, -days);
  const main = tellStory(CLINICS.surryHills, [nurse, nurse, nurse2, nurse2, orgowner], today, 365, doctor.id);
  const sister = tellStory(CLINICS.fitzroy, [nurse, orgowner], today, 100, doctor.id);
  const others = [
    tellStory(CLINICS.fremantle, [ACCOUNTS.outsider], today, 45),
    tellStory(CLINICS.newFarm, [ACCOUNTS.clinic], today, 45),
    tellStory(CLINICS.braddon, [ACCOUNTS.doctorclinic], today, 30),
    tellStory(CLINICS.sandyBay, [ACCOUNTS.dermaspecialist], today, 30),
  ];

  const expired = { medicineId: anaesthetic.id, batch: 'LI24310A' };
  main.happen(ago(80), 510, receiveStock, { ...expired, quantity: '10', expiry: ago(9), unitCostCents: 95 });
  main.happen(ago(20), 510, receiveStock, {
    medicineId: booster.id,
    batch: 'SI25118K',
    quantity: '4',
    expiry: ago(-38),
  });
  const dropped = { medicineId: lipFiller.id, batch: 'DE25077C' };
  main.happen(ago(50), 510, receiveStock, { ...dropped, quantity: '1', expiry: ago(-300) });
  const loss = main.happen(ago(40), 1030, reportLoss, {
    ...dropped,
    quantity: '1',
    reason: 'Not in the cupboard at close',
  });
  const found = { status: 'resolved', note: 'Found crushed behind the drawer, and put in the sharps bin' };
  main.happen(ago(39), 520, reviewDiscrepancy, { ...found, discrepancyId: deriveId(loss, 'loss') }, orgowner);
  const recalled = { medicineId: booster.id, batch: 'SI25204A' };
  main.happen(ago(70), 510, receiveStock, { ...recalled, quantity: '6', expiry: ago(-350), unitCostCents: 11_900 });
  const short = main.happen(ago(66), 1030, reportLoss, {
    ...recalled,
    quantity: '2',
    reason: 'Two syringes not found',
  });
  const recount = { status: 'resolved', note: 'Both were in the second fridge', counted: '6' };
  main.happen(ago(65), 520, reviewDiscrepancy, { ...recount, discrepancyId: deriveId(short, 'loss') }, orgowner);
  main.happen(ago(62), 520, returnStock, {
    ...recalled,
    quantity: '6',
    supplier: SUPPLIER.name,
    reason: 'Cartons water-damaged',
  });
  const cream = {
    name: 'Numbwell Cream',
    ingredient: 'Lidocaine and tetracaine',
    form: 'Compounded cream',
    strength: '23% and 7%',
  };
  const custom = main.happen(ago(30), 510, addCustomMedicine, { ...cream, schedule: 'S4', unit: 'g' });
  main.happen(ago(30), 512, receiveStock, { medicineId: custom, batch: 'NW0412', quantity: '100', expiry: ago(-150) });

  const controlled = { medicineId: opioid.id, batch: 'VE25540A' };
  sister.happen(ago(60), 510, receiveStock, { ...controlled, quantity: '10', expiry: ago(-400) });
  sister.happen(
    ago(12),
    900,
    discardStock,
    { ...controlled, quantity: '1', reason: 'Ampoule cracked', witnessId: doctor.id },
    nurse,
  );
  const spare = { medicineId: lipFiller.id, batch: 'DE25901K' };
  sister.happen(ago(15), 510, receiveStock, { ...spare, quantity: '5', expiry: ago(-500), unitCostCents: 14_200 });
  sister.happen(ago(3), 1030, reportLoss, { ...spare, quantity: '1', reason: 'One syringe short at the weekly check' });
  sister.happen(ago(1), 1040, sendTransfer, { ...spare, quantity: '2', toClinicId: CLINICS.surryHills.id });

  const uploadsFrom = main.events.length;
  main.happen(ago(1), 1045, administerDose, { ...expired, quantity: '1', patientId: main.patientIds[1] }, nurse2);
  main.happen(ago(1), 1050, discardStock, { ...expired, quantity: '9', reason: 'Expired' }, limited);
  const uploads = main.events.splice(uploadsFrom);
  await applyEvents(
    tx,
    services,
    [main, sister, ...others].flatMap(({ events }) => events),
  );
  await uploadEvents(tx, services, uploads);
}
