import * as z from 'zod';
import { markAttended } from '../bookings/public';
import { timeOf } from '../drugbook/public';
import { treatmentTypes } from '../formulary/public';
import { dayIn, formatInstant, type Instant, instant } from '../kernel/dates';
import { deriveId, id, idOf } from '../kernel/ids';
import { movedQuantity } from '../kernel/quantity';
import { invalidField } from '../kernel/refusal';
import { colleagueId, colleagues } from '../network/public';
import { idsOf, nameIn, needPatient, type Patient, recordsOf } from '../patients/public';
import { type Decider, defineCommand } from '../sync/command';
import { CHARTING, forWhom, log, needChart, onChart, partOf, siteOf, sitePayload } from './chart';
import { planItems, type Treatment, treatments } from './records';

export const plannedSites = z
  .array(sitePayload.extend({ quantity: movedQuantity.optional() }))
  .max(60, 'Plan at most 60 sites at a time.');

export const UNFINISHED = {
  bookingId: null,
  consentId: null,
  questionnaireId: null,
  outcome: null,
  outcomeNote: null,
  nextDueOn: null,
  closedAt: null,
  closedById: null,
  closedByName: null,
  signedNoteIds: [],
  pastSince: null,
} satisfies Partial<Treatment>;

function addToPlan(decider: Decider, treatment: Treatment, sites: z.output<typeof plannedSites>): void {
  for (const [at, site] of sites.entries()) {
    const planned = { ...siteOf(decider, site), quantity: site.quantity ?? null, at: decider.savedAt, active: true };
    decider.create(planItems, { ...partOf(decider, treatment), ...planned, id: deriveId(decider.id, 'plan', `${at}`) });
  }
}

function injectorOf(decider: Decider, injectorId: string | undefined) {
  if (!injectorId || injectorId === decider.author.id)
    return { injectorId: decider.author.id, injectorName: decider.author.name };
  const colleague = decider.get(colleagues, colleagueId(decider.clinic.id, injectorId));
  if (!colleague?.profession)
    throw invalidField('injectorId', 'The injector must be a nurse or doctor of this clinic.');
  return { injectorId, injectorName: colleague.name };
}

export function noteSecondChart(decider: Decider, patient: Patient, typeId: string, occurredAt: Instant): void {
  const { timeZone } = decider.clinic;
  const twin = recordsOf(decider, treatments, patient).find(
    (other) =>
      other.status !== 'cancelled' &&
      other.treatmentTypeId === typeId &&
      dayIn(other.occurredAt, timeZone) === dayIn(occurredAt, timeZone),
  );
  if (twin) decider.flag('second_chart', `${twin.injectorName} already has a chart of this treatment on that day.`);
}

export const startTreatment = defineCommand({
  ...CHARTING,
  name: 'treatments.start',
  title: 'Treatment started',
  payload: z.object({
    patientId: idOf('Choose a patient.'),
    treatmentTypeId: idOf('Choose the treatment.'),
    bookingId: id.optional(),
    /** For a treatment that was charted on paper: when it really happened, and who gave it. */
    occurredAt: instant.optional(),
    injectorId: id.optional(),
    plan: plannedSites.default([]),
  }),
  describe: ({ patientId }, records) => `Treatment started for ${nameIn(records, patientId)}`,
  decide({ patientId, treatmentTypeId, bookingId, plan, ...onPaper }, decider) {
    const { clinic, author } = decider;
    const patient = needPatient(decider, patientId);
    const type = decider.need(treatmentTypes, treatmentTypeId, 'treatmentTypeId');
    const injector = injectorOf(decider, onPaper.injectorId);
    const late = onPaper.occurredAt !== undefined;
    if (!late && injector.injectorId !== author.id)
      throw invalidField('occurredAt', 'Enter when your colleague gave this treatment.');
    const occurredAt = timeOf(decider, onPaper.occurredAt);
    noteSecondChart(decider, patient, type.id, occurredAt);
    if (bookingId && !idsOf(patient).includes(markAttended(decider, bookingId).patientId))
      throw invalidField('bookingId', 'That booking is for another patient.');

    const treatment: Treatment = {
      ...UNFINISHED,
      ...injector,
      id: decider.id,
      organisationId: clinic.organisationId,
      clinicId: clinic.id,
      patientId: patient.id,
      treatmentTypeId: type.id,
      treatmentTypeName: type.name,
      status: 'open',
      occurredAt,
      recordedAt: decider.now,
      late,
      bookingId: bookingId ?? null,
    };
    decider.create(treatments, treatment);
    addToPlan(decider, treatment, plan);
    const given = `given by ${injector.injectorName} on ${formatInstant(occurredAt, clinic.timeZone)}`;
    log(decider, treatment, 'started', late ? `Entered late, as ${given}` : 'Chart started');
  },
});

export const planTreatment = defineCommand({
  ...CHARTING,
  name: 'treatments.plan',
  title: 'Treatment plan',
  payload: onChart.extend({
    add: plannedSites.default([]),
    remove: z.union([z.array(id).max(200), z.literal('all')]).default([]),
  }),
  describe: ({ treatmentId }, records) => `Treatment plan${forWhom(records, treatmentId)}`,
  decide({ treatmentId, add, remove }, decider) {
    const treatment = needChart(decider, treatmentId);
    if (treatment.status !== 'open') throw invalidField('treatmentId', `This chart is already ${treatment.status}.`);
    for (const item of decider.find(planItems, 'treatmentId', treatmentId)) {
      if (item.active && (remove === 'all' || remove.includes(item.id)))
        decider.put(planItems, { ...item, active: false });
    }
    addToPlan(decider, treatment, add);
  },
});
