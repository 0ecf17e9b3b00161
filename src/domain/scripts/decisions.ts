import * as z from 'zod';
import { day, dayIn, instant } from '../kernel/dates';
import { id } from '../kernel/ids';
import { invalidField, Refusal } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { moveTo } from '../kernel/transitions';
import { needPatient } from '../patients/public';
import { type Decider, defineCommand } from '../sync/command';
import { consultationMode, requestFields } from './commands';
import { type Script, scripts } from './records';
import { isMinor } from './standing';
import {
  closedNow,
  dated,
  patientDetails,
  prescribingColleague,
  SCRIPT_STEPS,
  terms,
  writeItems,
} from './write-script';

// These need the network, so devices do not carry them.

const prescribing = { version: 1, capability: 'scripts.sign', reviewWith: 'scripts.sign' } as const;

function toDecide(decider: Decider, scriptId: string, to: 'issued' | 'declined'): Script {
  const script = decider.need(scripts, scriptId, 'scriptId');
  const status = moveTo(SCRIPT_STEPS, 'script', script.status, to);
  const { author } = decider;
  if (script.status === 'unconfirmed' && script.prescriberUserId !== author.id)
    throw new Refusal('forbidden', `Only ${script.prescriberName} can say whether this script was given.`);
  const signer = prescribingColleague(decider, author.id) ?? {
    prescriberUserId: author.id,
    prescriberName: author.name,
    prescriberAhpraNumber: null,
    prescriberPhone: null,
  };
  return { ...script, ...signer, status };
}

export const signScript = defineCommand({
  ...prescribing,
  name: 'scripts.sign',
  title: 'Script signed',
  payload: terms.partial().extend({
    scriptId: id,
    consultedAt: instant.optional(),
    mode: consultationMode.optional(),
    consultationNote: text(5000, 'Record the consultation.'),
    expiresOn: day.optional(),
    minorReason: optionalText(1000).optional(),
  }),
  describe: () => 'Script signed',
  decide(fields, decider) {
    const script = toDecide(decider, fields.scriptId, 'issued');
    const { items, treatments = script.treatments, intervalDays = script.intervalDays } = fields;
    // Doses may already have been checked against what the nurse recorded.
    const changed = (['items', 'treatments', 'intervalDays', 'consultedAt'] as const).find(
      (field) => fields[field] !== undefined,
    );
    if (script.origin === 'outside' && changed)
      throw invalidField(
        changed,
        'A script given outside the app is confirmed as recorded. If it is wrong, decline it.',
      );
    const mode = fields.mode ?? script.mode;
    if (!mode) throw invalidField('mode', 'Choose how the patient was consulted.');
    const consultedAt = fields.consultedAt ?? script.consultedAt ?? decider.savedAt;
    const dates = dated(decider, consultedAt, fields.expiresOn ?? script.expiresOn);
    if (script.origin === 'app' && dates.expiresOn < dayIn(decider.now, decider.clinic.timeZone))
      throw invalidField(fields.expiresOn ? 'expiresOn' : 'consultedAt', 'The script would have expired already.');
    const patient = needPatient(decider, script.patientId);
    const minor = isMinor(patient.dateOfBirth, dayIn(consultedAt, decider.clinic.timeZone));
    if (minor && !fields.minorReason)
      throw invalidField('minorReason', 'The patient is under 18. Say why treatment is justified.');
    decider.put(scripts, {
      ...script,
      ...patientDetails(patient, script.patientAddress),
      ...dates,
      mode,
      treatments,
      intervalDays,
      consultationNote: fields.consultationNote,
      minorReason: (minor && fields.minorReason) || null,
      signedAt: decider.savedAt,
    });
    if (items) writeItems(decider, script, items);
  },
});

export const declineScript = defineCommand({
  ...prescribing,
  name: 'scripts.decline',
  title: 'Script declined',
  payload: z.object({ scriptId: id, reason: text(1000, 'Give the reason.') }),
  describe: () => 'Script declined',
  decide: ({ scriptId, reason }, decider) =>
    decider.put(scripts, { ...toDecide(decider, scriptId, 'declined'), ...closedNow(decider, reason) }),
});

export const amendRequest = defineCommand({
  ...prescribing,
  capability: 'treatments.chart',
  name: 'scripts.amend',
  title: 'Script request changed',
  payload: requestFields.omit({ patientId: true }).partial().extend({ scriptId: id }),
  describe: () => 'Script request changed',
  decide({ scriptId, items, patientAddress, note, treatments, intervalDays }, decider) {
    const script = decider.need(scripts, scriptId, 'scriptId');
    if (script.status !== 'requested')
      throw new Refusal('conflict', 'Only a request that is still waiting can be changed.', { code: 'wrong_status' });
    decider.put(scripts, {
      ...script,
      ...patientDetails(needPatient(decider, script.patientId), patientAddress || script.patientAddress),
      treatments: treatments ?? script.treatments,
      intervalDays: intervalDays ?? script.intervalDays,
      note: note === undefined ? script.note : note || null,
    });
    if (items) writeItems(decider, script, items);
  },
});
