import * as z from 'zod';
import { prescribes } from '../access/roles';
import { medicines, ownedBy } from '../drugbook/public';
import { treatmentAreas } from '../formulary/public';
import { addDays, type Day, dayIn, formatDay, type Instant, MINUTE, shift } from '../kernel/dates';
import { deriveId, idOf } from '../kernel/ids';
import { movedQuantity, type Quantity } from '../kernel/quantity';
import { invalidField } from '../kernel/refusal';
import { rulesOf } from '../kernel/state-rules';
import { fold } from '../kernel/text';
import type { Transitions } from '../kernel/transitions';
import { clinics, colleagueId, colleagues } from '../network/public';
import { addressOf, type Patient, patientName, recordsOf } from '../patients/public';
import type { Decider } from '../sync/command';
import { ROUTES, type Script, type ScriptItem, scriptItems, scripts, type ScriptStatus } from './records';
import { latestExpiry, standingItems } from './standing';

export const SCRIPT_STEPS: Transitions<ScriptStatus> = {
  requested: ['issued', 'declined', 'cancelled'],
  unconfirmed: ['issued', 'declined', 'cancelled'],
  issued: ['cancelled'],
  declined: [],
  cancelled: [],
};

export const MOST_ITEMS = 20;

const between = (least: number, most: number) => {
  const message = `Enter a whole number from ${least} to ${most}.`;
  return z.int({ error: message }).min(least, message).max(most, message);
};

/** What a script allows. */
export const terms = z.object({
  items: z
    .array(
      z.object({
        medicineId: idOf('Choose a medicine.'),
        areaId: idOf('Choose a site.'),
        route: z.enum(ROUTES, { error: 'Choose a route.' }),
        quantity: movedQuantity,
      }),
      { error: 'List the medicines.' },
    )
    .min(1, 'Add at least one medicine.')
    .max(MOST_ITEMS, `List at most ${MOST_ITEMS} medicines and sites.`),
  treatments: between(1, 52),
  intervalDays: between(0, 365),
});

export interface WantedItem {
  medicineId: string;
  areaId?: string | null;
  route?: ScriptItem['route'];
  quantity: Quantity;
}

/** Makes these the script's only standing items. */
export function writeItems(decider: Decider, script: Script, wanted: readonly WantedItem[]): void {
  const { id: scriptId, organisationId, clinicId } = script;
  for (const item of decider.find(scriptItems, 'scriptId', scriptId))
    decider.put(scriptItems, { ...item, active: false });
  for (const [position, { medicineId, areaId = null, route = null, quantity }] of wanted.entries()) {
    const { name: medicineName, unit } = decider.need(medicines, medicineId, `items.${position}.medicineId`);
    const areaName = areaId ? decider.need(treatmentAreas, areaId, `items.${position}.areaId`).name : 'Any site';
    const id = deriveId(scriptId, medicineId, areaId ?? '');
    if (decider.get(scriptItems, id)?.active)
      throw invalidField(`items.${position}.areaId`, `${medicineName} is already listed for this site.`);
    const what = { medicineId, medicineName, unit, areaId, areaName, route, quantity };
    decider.put(scriptItems, { id, organisationId, clinicId, scriptId, position, ...what, active: true });
  }
}

/** A script that is copied in from elsewhere can be copied twice, and each copy would allow all its treatments. */
export function noteSecondScript(decider: Decider, patient: Patient, scriptId: string): void {
  const { timeZone } = decider.clinic;
  const held = recordsOf(decider, scripts, patient).filter(({ closedAt }) => !closedAt);
  const keysOf = ({ id, consultedAt, prescriberName }: Script) =>
    standingItems(decider.find(scriptItems, 'scriptId', id)).map(({ medicineId }) =>
      [medicineId, consultedAt && dayIn(consultedAt, timeZone), fold(prescriberName ?? '')].join(),
    );
  const own = held.filter(({ id }) => id === scriptId).flatMap(keysOf);
  const twin = held.find((other) => other.id !== scriptId && keysOf(other).some((key) => own.includes(key)));
  if (!twin) return;
  const message = `Script ${twin.reference} has the same prescriber, day and medicine. If this is that script, keep only one.`;
  decider.flag('second_script', message);
}

export const patientDetails = (patient: Patient, address: string | null | undefined) => ({
  patientName: patientName(patient),
  dateOfBirth: patient.dateOfBirth,
  patientAddress: address || addressOf(patient) || null,
});

/** A request with nothing decided on it yet. */
export function newScript(decider: Decider, id: string, patient: Patient, address?: string): Script {
  const { clinic, author } = decider;
  const place = decider.get(clinics, clinic.id);
  return {
    ...ownedBy(decider),
    id,
    reference: `RX-${id.slice(0, 8).toUpperCase()}`,
    status: 'requested',
    origin: 'app',
    patientId: patient.id,
    ...patientDetails(patient, address),
    premises: [clinic.name, place?.address, place?.phone].filter(Boolean).join(', '),
    prescriberUserId: null,
    customPrescriberId: null,
    prescriberName: null,
    prescriberAhpraNumber: null,
    prescriberPhone: null,
    treatments: 1,
    treatmentsUsed: 0,
    intervalDays: 0,
    note: null,
    recordedAt: decider.savedAt,
    recordedById: author.id,
    recordedByName: author.name,
    consultedAt: null,
    mode: null,
    consultationNote: null,
    minorReason: null,
    expiresOn: null,
    signedAt: null,
    closedAt: null,
    closedByName: null,
    closedReason: null,
    pastSince: null,
  };
}

export const contactOf = (prescriber: { name: string; ahpraNumber: string | null; phone: string | null }) => ({
  prescriberName: prescriber.name,
  prescriberAhpraNumber: prescriber.ahpraNumber,
  prescriberPhone: prescriber.phone,
});

/** A colleague as a script names her, or undefined for an id that is nobody's at this clinic. */
export function prescribingColleague(decider: Decider, userId: string) {
  const colleague = decider.get(colleagues, colleagueId(decider.clinic.id, userId));
  if (colleague && !prescribes(colleague.profession))
    throw invalidField('prescriberId', 'The prescriber must be a doctor or nurse practitioner.');
  return colleague && { ...contactOf(colleague), prescriberUserId: userId };
}

/** Dates a script from its consultation. With no expiry typed, it lasts as long as the clinic's state allows. */
export function dated({ clinic, now }: Decider, consultedAt: Instant, typed?: Day | null) {
  if (consultedAt > shift(now, 5 * MINUTE)) throw invalidField('consultedAt', 'The time cannot be in the future.');
  const consultedOn = dayIn(consultedAt, clinic.timeZone);
  const latest = latestExpiry(clinic.state, consultedOn);
  const expiresOn = typed ?? latest;
  if (expiresOn < consultedOn) throw invalidField('expiresOn', 'It cannot expire before the consultation.');
  if (expiresOn > latest) {
    const rule = `A script lasts at most ${rulesOf(clinic.state, consultedOn).scriptMonths} months in ${clinic.state}`;
    throw invalidField('expiresOn', `${rule}. Enter ${formatDay(latest)} or earlier.`);
  }
  return { consultedAt, expiresOn, pastSince: `${addDays(expiresOn, 1)}T00:00:00.000Z` };
}

export const closedNow = ({ author, savedAt }: Decider, reason: string) => ({
  closedAt: savedAt,
  closedByName: author.name,
  closedReason: reason,
  pastSince: savedAt,
});
