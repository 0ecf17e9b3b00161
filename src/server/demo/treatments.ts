import { and, desc, eq, lt } from 'drizzle-orm';
import type { RegisterLine } from '#domain/drugbook/public';
import type { Site, TreatmentType } from '#domain/formulary/public';
import { addDays, DAY, dayIn, HOUR, type Instant, MINUTE, shift } from '#domain/kernel/dates';
import { magnitude, scale, subtract } from '#domain/kernel/quantity';
import type { ClinicFacts, Command } from '#domain/sync/command';
import { signTreatment } from '#domain/treatments/closing';
import { chartDose } from '#domain/treatments/dosing';
import { addAddendum, editNote } from '#domain/treatments/notes';
import { attachPhoto } from '#domain/treatments/photos';
import type { Side } from '#domain/treatments/records';
import { startTreatment } from '#domain/treatments/starting';
import { registerLines } from '#server/features/drugbook/public';
import { storeBytes } from '#server/features/files/public';
import type { Db } from '#server/platform/database/database';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { applyEvents, type Seed } from './apply-events';
import type { StoryEvent } from './clinic-story';
import { signedFormEvents } from './consent';
import { areaId, TYPES } from './formulary';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, type DemoAccount, demoId } from './network';
import { drawPortrait } from './portraits';
import { signedScriptEvents } from './scripts';

interface Recipe {
  type: TreatmentType;
  /** One site, or two that share the dose. */
  sites: [Site, Side?][];
  note: string;
}

const TOXIN: Recipe = {
  type: TYPES.antiWrinkle,
  sites: [['glabella'], ['forehead']],
  note: 'Skin cleaned and marked up while frowning. 32G needle. Pinpoint bleeding only. Asked to stay upright for four hours.',
};

const RECIPES: Record<string, Recipe> = {
  [MEDICINES.aurelox.id]: TOXIN,
  [MEDICINES.calmyra.id]: TOXIN,
  [MEDICINES.lipFiller.id]: {
    type: TYPES.filler,
    sites: [['lips']],
    note: 'Numbing cream for 20 minutes. Linear threads with a 30G needle. Capillary refill brisk throughout. Iced afterwards.',
  },
  [MEDICINES.cheekFiller.id]: {
    type: TYPES.filler,
    sites: [
      ['cheek', 'left'],
      ['cheek', 'right'],
    ],
    note: '25G cannula, one entry point each side. No blanching or pain. Symmetry checked with the patient sitting up.',
  },
  [MEDICINES.booster.id]: {
    type: TYPES.booster,
    sites: [['neck']],
    note: 'Small deposits about 1 cm apart. Mild redness, settling before she left.',
  },
};

/** How many of a clinic's latest drugbook doses get a chart, and who prescribes there. */
const CHARTED: { clinic: ClinicFacts; count: number; doctor?: DemoAccount }[] = [
  { clinic: CLINICS.surryHills, count: 40, doctor: ACCOUNTS.doctor },
  { clinic: CLINICS.fitzroy, count: 10, doctor: ACCOUNTS.doctor },
  { clinic: CLINICS.newFarm, count: 5, doctor: ACCOUNTS.clinic },
  { clinic: CLINICS.braddon, count: 5, doctor: ACCOUNTS.doctorclinic },
  { clinic: CLINICS.fremantle, count: 2 },
  { clinic: CLINICS.sandyBay, count: 2 },
];

/** The latest doses that were never corrected, one for each patient and day. */
async function latestDoses(tx: Db, clinic: ClinicFacts, count: number, before: Instant) {
  const lines = await tx
    .select()
    .from(registerLines)
    .where(and(eq(registerLines.clinicId, clinic.id), lt(registerLines.occurredAt, before)))
    .orderBy(desc(registerLines.occurredAt))
    .limit(count * 3);
  const plain = lines.filter(
    ({ id, type, medicineId, replacesId }) =>
      type === 'administered' &&
      RECIPES[medicineId] &&
      !replacesId &&
      !lines.some(({ reversesId }) => reversesId === id),
  );
  const visitOf = (line: RegisterLine) => `${line.patientId} ${dayIn(line.occurredAt, clinic.timeZone)}`;
  return [...new Map(plain.map((line) => [visitOf(line), line])).values()].slice(0, count);
}

/** A visit whose doses are linked to the drugbook's own, so that the demo's stock is as its register left it. */
function visitFor(line: RegisterLine, clinic: ClinicFacts, doctor: DemoAccount | undefined) {
  const { type, sites, note } = RECIPES[line.medicineId] ?? TOXIN;
  const nurse = Object.values(ACCOUNTS).find(({ id }) => id === line.operatorId) ?? ACCOUNTS.nurse;
  const [patientId, day] = [line.patientId ?? '', dayIn(line.occurredAt, clinic.timeZone)];
  const { medicineId } = line;
  const total = magnitude(line.quantity);
  const first = scale(total, '1', `${sites.length}`);
  const items = [...new Set(sites.map(([site]) => site))].map((site) => ({ medicineId, site, quantity: total }));
  const events = doctor ? signedScriptEvents({ clinic, patientId, day, items, nurse, doctor }) : [];

  const treatmentId = demoId('treatment', line.id);
  function happen(at: Instant, command: Command, payload: Record<string, unknown>, by = nurse): string {
    const id = command === startTreatment ? treatmentId : demoId(treatmentId, `${events.length}`);
    events.push({ id, clinic, by, at, command, payload: { ...payload, treatmentId } });
    return id;
  }
  const after = (time: number) => shift(line.occurredAt, time);
  events.push(...signedFormEvents({ clinic, by: nurse, patientId, treatmentTypeId: type.id, at: after(-5 * MINUTE) }));
  happen(after(-15 * MINUTE), startTreatment, { patientId, treatmentTypeId: type.id });
  for (const [at, [site, side]] of sites.entries()) {
    const quantity = at === 0 ? first : subtract(total, first);
    happen(after(MINUTE), chartDose, { areaId: areaId(site), side, medicineId, quantity, lineId: line.id });
  }
  const noteId = happen(after(10 * MINUTE), editNote, { kind: 'procedural', text: note, baseIds: [] });
  const nextDueOn = addDays(day, 7 * (type.repeatWeeks ?? 26));
  const sign = () => happen(after(HOUR), signTreatment, { outcome: 'as-planned', nextDueOn });
  return { events, happen, after, sign, note, noteId, type };
}

/** Charts for recent doses. At the main clinic the latest is unsigned, with a note that two nurses edited at once. */
export const seedTreatments: Seed = async (tx, services, history) => {
  const actor = history && (await loadActor(tx, ACCOUNTS.nurse.id));
  if (!actor) return;
  const events: StoryEvent[] = [];
  for (const { clinic, count, doctor } of CHARTED) {
    const visits = (await latestDoses(tx, clinic, count, shift(services.now(), -HOUR))).map((line) =>
      visitFor(line, clinic, doctor),
    );
    const unsigned = clinic === CLINICS.surryHills ? visits[0] : undefined;
    for (const visit of visits) if (visit !== unsigned) visit.sign();
    if (unsigned) {
      const edit = (more: string) => ({
        kind: 'procedural',
        text: `${unsigned.note}\n${more}`,
        baseIds: [unsigned.noteId],
      });
      unsigned.happen(unsigned.after(20 * MINUTE), editNote, edit('Review in two weeks.'), ACCOUNTS.nurse);
      unsigned.happen(
        unsigned.after(25 * MINUTE),
        editNote,
        edit('Small bruise on the left. Cold pack given.'),
        ACCOUNTS.nurse2,
      );
    }
    const pictured = unsigned && visits.findLast(({ type }) => type === TYPES.antiWrinkle);
    for (const stage of pictured ? (['before', 'after'] as const) : []) {
      const file = await storeBytes(
        { tx, services, actor },
        clinic,
        'clinical',
        'fictional-drawing.jpg',
        await drawPortrait(stage),
      );
      pictured?.happen(pictured.after(stage === 'before' ? -10 * MINUTE : 7 * DAY), attachPhoto, { stage, file });
    }
    pictured?.happen(pictured.after(7 * DAY), addAddendum, {
      text: 'Seen at one week. Even result, and no top-up needed.',
    });
    events.push(...visits.flatMap((visit) => visit.events));
  }
  await applyEvents(tx, services, events);
};
