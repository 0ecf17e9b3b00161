import * as z from 'zod';
import { ownedBy, prescribers } from '../drugbook/public';
import { attachment } from '../files/public';
import { day, dayIn, instant } from '../kernel/dates';
import { id, idOf } from '../kernel/ids';
import { invalidField, Refusal } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { moveTo } from '../kernel/transitions';
import { dutyPrescribers } from '../network/public';
import { needPatient, patientName, patients } from '../patients/public';
import { defineCommand, type Reader } from '../sync/command';
import { CONSULTATION_MODES, scriptPhotos, scripts } from './records';
import { isMinor, UNDER_18 } from './standing';
import {
  closedNow,
  contactOf,
  dated,
  newScript,
  noteSecondScript,
  prescribingColleague,
  SCRIPT_STEPS,
  terms,
  writeItems,
} from './write-script';

const nursing = { version: 1, capability: 'treatments.chart', reviewWith: 'patients.read' } as const;

export const requestFields = terms.extend({
  patientId: idOf('Choose a patient.'),
  /** Left out, it is the one on the patient's record. */
  patientAddress: optionalText(300).optional(),
  note: optionalText(2000).optional(),
});

export const consultationMode = z.enum(CONSULTATION_MODES, { error: 'Choose how the patient was consulted.' });

const forPatient =
  (what: string) =>
  ({ patientId }: { patientId: string }, records: Reader) => {
    const patient = records.get(patients, patientId);
    return patient ? `${what} for ${patientName(patient)}` : what;
  };

export const requestScript = defineCommand({
  ...nursing,
  name: 'scripts.request',
  title: 'Script request',
  payload: requestFields.extend({
    /** Left out, it goes to the clinic's assigned prescriber, or else the one on call. */
    prescriberId: id.optional(),
  }),
  describe: forPatient('Script request'),
  decide({ patientId, patientAddress, prescriberId, items, note, ...counts }, decider) {
    const patient = needPatient(decider, patientId);
    const askedId = prescriberId ?? dutyPrescribers(decider, decider.clinic.id)[0]?.userId;
    const asked = askedId ? prescribingColleague(decider, askedId) : {};
    if (!asked) throw invalidField('prescriberId', 'Choose a prescriber who works at this clinic.');
    const script = { ...newScript(decider, decider.id, patient, patientAddress), ...asked, ...counts };
    if (!script.patientAddress) throw invalidField('patientAddress', 'Enter the address. A script must name it.');
    if (isMinor(patient.dateOfBirth, dayIn(decider.savedAt, decider.clinic.timeZone)))
      decider.flag(UNDER_18.code, UNDER_18.message);
    decider.create(scripts, { ...script, note: note || null });
    writeItems(decider, script, items);
  },
});

export const recordOutsideScript = defineCommand({
  ...nursing,
  name: 'scripts.record-outside',
  title: 'Script given outside the app',
  payload: requestFields.extend({
    /** A colleague who prescribes, or one of the clinic's custom prescribers. */
    prescriberId: idOf('Choose the prescriber.'),
    /** Left out, it means the moment of saving. */
    consultedAt: instant.optional(),
    mode: consultationMode,
    expiresOn: day.optional(),
  }),
  describe: forPatient('Outside script'),
  decide(fields, decider) {
    const { prescriberId, mode, treatments, intervalDays } = fields;
    const patient = needPatient(decider, fields.patientId);
    const colleague = prescribingColleague(decider, prescriberId);
    const custom = !colleague && decider.need(prescribers, prescriberId, 'prescriberId');
    const dates = dated(decider, fields.consultedAt ?? decider.savedAt, fields.expiresOn);
    if (isMinor(patient.dateOfBirth, dayIn(dates.consultedAt, decider.clinic.timeZone)))
      decider.flag(UNDER_18.code, UNDER_18.message);
    const script = newScript(decider, decider.id, patient, fields.patientAddress);
    decider.create(scripts, {
      ...script,
      ...dates,
      ...(custom ? { ...contactOf(custom), customPrescriberId: custom.id } : { ...colleague, pastSince: null }),
      status: 'unconfirmed',
      origin: 'outside',
      mode,
      treatments,
      intervalDays,
      note: fields.note || null,
    });
    writeItems(decider, script, fields.items);
    noteSecondScript(decider, patient, script.id);
  },
});

export const addScriptPhoto = defineCommand({
  ...nursing,
  name: 'scripts.add-photo',
  title: 'Photo of a script',
  payload: z.object({ scriptId: id, photo: attachment }),
  describe: () => 'Photo of a script',
  decide({ scriptId, photo: { kind, ...file } }, decider) {
    const script = decider.need(scripts, scriptId, 'scriptId');
    if (kind !== 'photo') throw invalidField('photo', 'Attach a photo.');
    if (script.origin === 'app') throw invalidField('scriptId', 'Only a script from outside the app takes a photo.');
    decider.create(scriptPhotos, { ...ownedBy(decider), ...file, id: decider.id, scriptId });
    // A prescriber with no account cannot confirm it, so the written script does.
    if (script.status === 'unconfirmed' && script.customPrescriberId)
      decider.put(scripts, { ...script, status: 'issued' });
  },
});

export const cancelScript = defineCommand({
  ...nursing,
  name: 'scripts.cancel',
  title: 'Script cancelled',
  payload: z.object({ scriptId: id, reason: text(500, 'Give the reason.') }),
  describe: ({ scriptId }, records) => `Cancelled script ${records.get(scripts, scriptId)?.reference ?? ''}`.trim(),
  decide({ scriptId, reason }, decider) {
    const script = decider.need(scripts, scriptId, 'scriptId');
    const status = moveTo(SCRIPT_STEPS, 'script', script.status, 'cancelled');
    if (script.signedAt && !decider.capabilities.includes('scripts.sign')) {
      const message = 'This script has been signed, so only a prescriber can cancel it.';
      throw new Refusal('conflict', message, { code: 'already_signed' });
    }
    decider.put(scripts, { ...script, status, ...closedNow(decider, reason) });
  },
});
