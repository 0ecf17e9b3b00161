import { formsFor } from '../consent/public';
import { administerDose, describeStock, type RegisterLine, registerLines } from '../drugbook/public';
import { dayIn, formatDay } from '../kernel/dates';
import { distinct } from '../kernel/grouping';
import { id } from '../kernel/ids';
import { exceeds, formatQuantity, magnitude } from '../kernel/quantity';
import { idInUse, invalidField, Refusal } from '../kernel/refusal';
import { idsOf, needPatient, type Patient, recordsOf } from '../patients/public';
import { COVER_CODES } from '../scripts/public';
import { type Decider, defineCommand } from '../sync/command';
import type { Note } from '../sync/protocol';
import {
  doseText,
  DOSING,
  forWhom,
  log,
  needChart,
  onChart,
  partOf,
  siteOf,
  sitePayload,
  standingDoses,
} from './chart';
import { scriptFor } from './cover';
import { forRegister, lastingFlags, moveToLine } from './dose-flags';
import { fromLine, sameBatchAndDay, unchartedEntries, unchartedIn } from './entries';
import { type Dose, doses, type Treatment, treatments } from './records';

export const doseFields = administerDose.payload
  .pick({ batch: true, quantity: true, occurredAt: true, witnessId: true, vialId: true })
  .extend(sitePayload.shape);

/** A dose leaves the stock of the clinic where it was given. */
export function needChartHere(decider: Decider, treatmentId: string): Treatment {
  const treatment = needChart(decider, treatmentId);
  if (treatment.clinicId === decider.clinic.id) return treatment;
  throw new Refusal('conflict', 'This chart belongs to another clinic. Switch to that clinic to change its doses.', {
    code: 'other_clinic',
  });
}

/** The entry that a dose is being linked to, or whatever has replaced it since the tablet saw it. */
function entryToLink(decider: Decider, patient: Patient, lineId: string, dose: Dose): RegisterLine {
  let line = decider.need(registerLines, lineId, 'lineId');
  if (line.type !== 'administered' || !idsOf(patient).includes(line.patientId ?? ''))
    throw invalidField('lineId', 'That entry is not a dose for this patient.');
  const lines = recordsOf(decider, registerLines, patient);
  while (lines.some(({ reversesId }) => reversesId === line.id)) {
    const replacement = lines.find(({ replacesId }) => replacesId === line.id);
    if (!replacement) throw invalidField('lineId', 'That entry has been reversed.', 'already_reversed');
    line = replacement;
  }
  if (line.medicineId !== dose.medicineId) throw invalidField('lineId', 'That entry is of another medicine.');
  checkRoom(line, decider.find(doses, 'lineId', line.id), dose);
  return line;
}

export function checkRoom(line: RegisterLine, charted: readonly Dose[], dose: Dose): void {
  const left = unchartedIn(
    line,
    charted.filter((other) => other.id !== dose.id),
  );
  if (!exceeds(dose.quantity, left)) return;
  const message = `Only ${formatQuantity(left, line.unit)} of that drugbook entry is left to chart.`;
  throw invalidField('quantity', message, 'entry_exceeded');
}

function likelyDoubles(decider: Decider, patient: Patient, dose: Dose): Note[] {
  return unchartedEntries(recordsOf(decider, registerLines, patient), recordsOf(decider, doses, patient))
    .filter((line) => line.id !== dose.lineId && sameBatchAndDay(line, dose, decider.clinic.timeZone))
    .map((line) => ({
      code: 'likely_double',
      message: `${line.operatorName} entered ${formatQuantity(magnitude(line.quantity), line.unit)} of this batch for this patient in the drugbook on the same day. If that is this dose, link it rather than enter it twice.`,
    }));
}

/** A corrected dose as it is saved again, and the entries that it matches only now that it has left its line. */
export function leavingLine(decider: Decider, line: RegisterLine, dose: Dose) {
  const stays = sameBatchAndDay(line, dose, decider.clinic.timeZone);
  const warnings = stays ? [] : likelyDoubles(decider, needPatient(decider, dose.patientId), dose);
  return [{ ...dose, flags: lastingFlags(dose, stays) }, { warnings }] as const;
}

/** A dose has been given whatever has become of its chart, so none of these stops it. */
function chartWarnings({ clinic }: Decider, { status, closedByName, occurredAt }: Treatment, dose: Dose): Note[] {
  const day = dayIn(occurredAt, clinic.timeZone);
  const warnings = {
    after_signing: status === 'signed' && `${closedByName} has already signed this chart. The dose is added after it.`,
    chart_reopened: status === 'cancelled' && `${closedByName} had cancelled this chart. The dose opens it again.`,
    other_day:
      dayIn(dose.givenAt, clinic.timeZone) !== day && `The chart is for ${formatDay(day)}, and this dose is not.`,
  };
  return Object.entries(warnings).flatMap(([code, message]) => (message ? { code, message } : []));
}

/** Notes on a chart which signed forms it rests on, and gives what is missing from them. */
export function withForms(decider: Decider, treatment: Treatment, at: string) {
  const patient = needPatient(decider, treatment.patientId);
  const found = formsFor(decider, { patient, treatmentTypeId: treatment.treatmentTypeId, clinic: decider.clinic, at });
  const consentId = treatment.consentId ?? found.consentId;
  const questionnaireId = treatment.questionnaireId ?? found.questionnaireId;
  return { treatment: { ...treatment, consentId, questionnaireId }, warnings: found.warnings };
}

const REOPENED = { status: 'open', closedAt: null, closedById: null, closedByName: null, pastSince: null } as const;

/** On a chart from paper, the register names the injector beside whoever typed it in. */
const performerOf = ({ author }: Decider, { late, injectorId, injectorName }: Treatment) =>
  late && injectorId !== author.id ? { performedById: injectorId, performedByName: injectorName } : {};

/** Saves a dose with its script and warnings. What it was flagged for before stays, unless that was about its script. */
export function saveDose(
  decider: Decider,
  treatment: Treatment,
  dose: Dose,
  { scriptId, warnings = [] }: { scriptId?: string; warnings?: Note[] },
) {
  const script = scriptFor(decider, treatment, dose, scriptId);
  const all = [...script.warnings, ...warnings];
  for (const { code, message } of all) decider.flag(code, message);
  const earlier = dose.flags.filter((code) => !COVER_CODES.includes(code));
  const namedByScript = dose.scriptId !== null && !dose.linked;
  const saved = {
    ...dose,
    scriptId: script.scriptId,
    prescriberName: script.prescriberName ?? (namedByScript ? null : dose.prescriberName),
    flags: distinct([...earlier, ...all.map(({ code }) => code)]),
  };
  decider.put(doses, saved);
  return { saved, script };
}

/** Enters a saved dose in the register, as the line that it already names. */
export function postDose(
  decider: Decider,
  treatment: Treatment,
  { saved, script }: ReturnType<typeof saveDose>,
  fields: { vialId?: string; witnessId?: string; occurredAt?: string },
): void {
  const { medicineId, quantity, patientId, lineId, prescriberName } = saved;
  const entry = { ...fields, medicineId, quantity, patientId, batch: saved.batch ?? undefined };
  administerDose.post({ ...entry, prescriberId: script.prescriberId, script: script.reference }, decider, {
    id: lineId ?? saved.id,
    details: { ...performerOf(decider, treatment), prescriberName },
    flags: forRegister(saved.flags),
  });
  const line = decider.need(registerLines, lineId ?? saved.id, 'lineId');
  moveToLine(decider, { ...saved, prescriberName: line.prescriberName }, line.id);
}

export const chartDose = defineCommand({
  ...DOSING,
  name: 'treatments.dose',
  title: 'Dose charted',
  payload: doseFields.extend({
    ...onChart.shape,
    /** Left out, the patient's best valid script is used. */
    scriptId: id.optional(),
    /** A drugbook entry that already counts this dose. Its batch and time are used, and no stock moves. */
    lineId: id.optional(),
  }),
  describe: (fields, records) =>
    `${fields.lineId ? 'Linked' : 'Dose of'} ${describeStock(fields, records)}${forWhom(records, fields.treatmentId)}`,
  decide({ treatmentId, scriptId, lineId, vialId, witnessId, ...fields }, decider) {
    const found = needChartHere(decider, treatmentId);
    const patient = needPatient(decider, found.patientId);
    if (decider.get(doses, decider.id)) throw idInUse();
    const occurredAt = fields.occurredAt ?? (found.late ? found.occurredAt : undefined);
    const typed: Dose = {
      ...partOf(decider, found),
      ...siteOf(decider, fields),
      id: decider.id,
      patientId: patient.id,
      batch: fields.batch || null,
      quantity: fields.quantity,
      givenAt: occurredAt ?? decider.savedAt,
      lineId: decider.id,
      linked: lineId !== undefined,
      scriptId: null,
      prescriberName: null,
      revision: 0,
      active: true,
      flags: [],
    };
    const entry = lineId ? entryToLink(decider, patient, lineId, typed) : undefined;
    const dose = entry ? { ...typed, ...fromLine(entry), prescriberName: entry.prescriberName } : typed;

    const forms = withForms(decider, found, dose.givenAt);
    const treatment = found.status === 'cancelled' ? { ...forms.treatment, ...REOPENED } : forms.treatment;
    // Every dose is marked for what its forms lack, but she is asked about each gap only once.
    const known = standingDoses(decider, treatmentId).flatMap(({ flags }) => flags);
    const flags = forms.warnings.map(({ code }) => code);
    const warnings = [
      ...chartWarnings(decider, found, dose),
      ...forms.warnings.filter(({ code }) => !known.includes(code)),
      ...(entry ? [] : likelyDoubles(decider, patient, dose)),
    ];
    if (found.status !== 'signed') decider.put(treatments, treatment);
    const saving = saveDose(decider, treatment, { ...dose, flags }, { scriptId, warnings });
    if (!entry) postDose(decider, treatment, saving, { vialId, witnessId, occurredAt });
    log(decider, treatment, 'dose', `${entry ? 'Linked from the drugbook' : 'Given'}: ${doseText(dose)}`);
  },
});
