import type { Site } from '#domain/formulary/public';
import { type Day, MINUTE, shift } from '#domain/kernel/dates';
import { instantOfWallTime } from '#domain/kernel/periods';
import { requestScript } from '#domain/scripts/commands';
import { signScript } from '#domain/scripts/decisions';
import type { ClinicFacts } from '#domain/sync/command';
import type { Seed } from './apply-events';
import type { StoryEvent } from './clinic-story';
import { areaId } from './formulary';
import { MEDICINES } from './medicines';
import { ACCOUNTS, type DemoAccount, demoId } from './network';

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
  const patientAddress = `${1 + Number.parseInt(patientId.slice(0, 2), 16)} Rosella Street, Exampleton ${clinic.state}`;
  return {
    id: demoId('script', patientId, day, ...items.map(({ medicineId }) => medicineId)),
    clinic,
    by: nurse,
    at: instantOfWallTime(`${day}T08:10`, clinic.timeZone) ?? day,
    command: requestScript,
    payload: { patientId, patientAddress, items, treatments, intervalDays },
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

export const seedScripts: Seed = async () => {};
