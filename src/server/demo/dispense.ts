import { addDays, DAY, dayIn, shift } from '#domain/kernel/dates';
import { deriveId, PLATFORM_ID } from '#domain/kernel/ids';
import { dispenseFees, fulfilRequest, makeRequest } from '#server/features/dispense/public';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { applyEvents, type Seed } from './apply-events';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, demoId } from './network';
import { nthPatient, signedScriptEvents } from './scripts';

const { newFarm, fitzroy, braddon } = CLINICS;
const medicineId = MEDICINES.lipFiller.id;

const REQUESTS = [
  { clinic: newFarm, nurse: ACCOUNTS.clinic, doctor: ACCOUNTS.clinic, daysAgo: 12, arrived: true },
  { clinic: newFarm, nurse: ACCOUNTS.clinic, doctor: ACCOUNTS.clinic, daysAgo: 2 },
  { clinic: fitzroy, nurse: ACCOUNTS.nurse, doctor: ACCOUNTS.doctor, daysAgo: 9 },
  { clinic: braddon, nurse: ACCOUNTS.doctorclinic, doctor: ACCOUNTS.doctorclinic, daysAgo: 3 },
];

/** The platform's fees, requests on their way, and one that has arrived and is labelled for its patient. */
export const seedDispensing: Seed = async (tx, live, history) => {
  const fees = { perItemCents: 1450, deliveryCents: 1195, setAt: shift(live.now(), -200 * DAY) };
  await tx.insert(dispenseFees).values({ ...fees, organisationId: PLATFORM_ID });
  for (const [at, { daysAgo, arrived, ...story }] of (history ? REQUESTS : []).entries()) {
    const { clinic, nurse } = story;
    const patient = await nthPatient(tx, clinic, at);
    const actor = await loadActor(tx, nurse.id);
    if (!patient || !actor) continue;
    const day = addDays(dayIn(live.now(), clinic.timeZone), -daysAgo - 1);
    const script = signedScriptEvents({
      ...story,
      day,
      patientId: patient.id,
      items: [{ medicineId, site: 'lips', quantity: '1' }],
    });
    await applyEvents(tx, live, script);
    const on = (days: number) => ({ tx, actor, services: { ...live, now: () => shift(live.now(), -days * DAY) } });
    const [id, scriptId] = [demoId('dispense', String(at)), script[0]?.id ?? ''];
    const items = [{ scriptId, medicineId, quantity: '1' }];
    await makeRequest(on(daysAgo), clinic, patient, { id, clinicId: clinic.id, patientId: patient.id, items });
    const delivered = { itemId: deriveId(id, scriptId, medicineId), batch: 'DE26412P', expiry: addDays(day, 540) };
    if (arrived)
      await fulfilRequest(on(daysAgo - 3), clinic, { id, pharmacy: 'Riverbend Pharmacy', items: [delivered] });
  }
};
