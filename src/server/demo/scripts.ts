import { eq } from 'drizzle-orm';
import type { Site } from '#domain/formulary/public';
import { addDays, type Day, dayIn, MINUTE, shift } from '#domain/kernel/dates';
import { instantOfWallTime } from '#domain/kernel/periods';
import { recordOutsideScript, requestScript } from '#domain/scripts/commands';
import { declineScript, signScript } from '#domain/scripts/decisions';
import type { ClinicFacts } from '#domain/sync/command';
import { patients } from '#server/features/patients/public';
import type { Db } from '#server/platform/database/database';
import { applyEvents, type Seed } from './apply-events';
import type { StoryEvent } from './clinic-story';
import { areaId } from './formulary';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, type DemoAccount, demoId } from './network';

interface ScriptStory {
  clinic: ClinicFacts;
  patientId: string;
  day: Day;
  items: { medicineId: string; site: Site; quantity: string }[];
  nurse?: DemoAccount;
  doctor?: DemoAccount;
  treatments?: number;
  intervalDays?: number;
}

const TOXINS = [MEDICINES.aurelox.id, MEDICINES.calmyra.id];

function requestEvent(story: ScriptStory): StoryEvent {
  const { clinic, patientId, day, nurse = ACCOUNTS.nurse, treatments = 3, intervalDays = 56 } = story;
  const items = story.items.map(({ medicineId, site, quantity }) => ({
    medicineId,
    quantity,
    areaId: areaId(site),
    route: TOXINS.includes(medicineId) ? 'intramuscular' : 'subcutaneous',
  }));
  return {
    id: demoId('script', patientId, day, ...items.map(({ medicineId }) => medicineId)),
    clinic,
    by: nurse,
    at: instantOfWallTime(`${day}T08:10`, clinic.timeZone) ?? day,
    command: requestScript,
    payload: { patientId, items, treatments, intervalDays },
  };
}

/** A script that is requested at 08:10 and signed at 08:20. The first event's id is the script's. */
export function signedScriptEvents(story: ScriptStory): StoryEvent[] {
  const request = requestEvent(story);
  const consultationNote = 'History and screening reviewed. No contraindications. Risks and alternatives discussed.';
  const signing = {
    id: demoId('signing', request.id),
    clinic: story.clinic,
    by: story.doctor ?? ACCOUNTS.doctor,
    at: shift(request.at, 10 * MINUTE),
    command: signScript,
    payload: { scriptId: request.id, mode: 'video', consultationNote },
  };
  return [request, signing];
}

/** Counting from the clinic's first, who were added with its drugbook and so have an address. */
export async function nthPatient(tx: Db, clinic: ClinicFacts, place: number) {
  const here = tx.select().from(patients).where(eq(patients.clinicId, clinic.id));
  return (await here.orderBy(patients.createdAt, patients.id).offset(place).limit(1))[0];
}

/** Two scripts in the doctor's queue, from different clinics, and one that she declined. Charts bring the signed ones. */
export const seedScripts: Seed = async (tx, services, history) => {
  if (!history) return;
  const { surryHills, fitzroy } = CLINICS;
  async function ask(clinic: ClinicFacts, daysAgo: number, items: ScriptStory['items'], more = {}) {
    const patient = await nthPatient(tx, clinic, daysAgo + 4);
    const day = addDays(dayIn(services.now(), clinic.timeZone), -daysAgo);
    const event = requestEvent({ clinic, day, items, patientId: patient?.id ?? '' });
    return { ...event, id: demoId('waiting script', String(daysAgo)), payload: { ...event.payload, ...more } };
  }
  const toxin = (site: Site, quantity: string) => ({ medicineId: MEDICINES.aurelox.id, site, quantity });
  const waiting = await ask(surryHills, 1, [toxin('glabella', '20'), toxin('crows-feet', '24')], {
    note: 'First treatment. Free for a video call after 2 pm.',
  });
  const outside = await ask(fitzroy, 2, [toxin('masseter', '50')], { prescriberId: ACCOUNTS.doctor.id, mode: 'video' });
  const refused = await ask(surryHills, 9, [toxin('forehead', '16')]);
  await applyEvents(tx, services, [
    waiting,
    { ...outside, command: recordOutsideScript },
    refused,
    {
      ...refused,
      id: demoId('declining', refused.id),
      by: ACCOUNTS.doctor,
      at: shift(refused.at, 40 * MINUTE),
      command: declineScript,
      payload: { scriptId: refused.id, reason: 'On antibiotics for a sinus infection. Ask again in a month.' },
    },
  ]);
};
