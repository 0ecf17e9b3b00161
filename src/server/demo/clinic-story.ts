import { correctEntry } from '#domain/drugbook/corrections';
import { administerDose, discardStock, receiveStock, recordOpening } from '#domain/drugbook/movements';
import type { Medicine } from '#domain/drugbook/records';
import { addPrescriber, completeSetup, stockMedicine } from '#domain/drugbook/setup';
import { addDays, type Day, type Instant } from '#domain/kernel/dates';
import { instantOfWallTime } from '#domain/kernel/periods';
import { add, exceeds, isPositive, type Quantity, subtract } from '#domain/kernel/quantity';
import { addPatient } from '#domain/patients/public';
import type { ClinicFacts, Command } from '#domain/sync/command';
import { MEDICINES } from './medicines';
import { type DemoAccount, demoId, SUPPLIER } from './network';

export interface StoryEvent {
  id: string;
  clinic: ClinicFacts;
  by: DemoAccount;
  at: Instant;
  command: Command;
  payload: Record<string, unknown>;
}

const GIVEN =
  'Amara Bridie Chloé Dinh Elodie Farah Greta Hana Isla Jarrah Kiri Luca Maeve Noor Otis Pia Quinn Rafael Saskia Thea'.split(
    ' ',
  );
const FAMILY =
  'Ashgrove Bellweather Carmody D’Arcy Eskildsen Fairlie Gianakis Huxtable Iyer Jankovic Kowhai Lindqvist Mbeki Nguyễn O’Halloran Prideaux Quilliam'.split(
    ' ',
  );
const ALLERGIES = ['Penicillin (rash)', 'Latex', 'Bee stings (anaphylaxis)', 'Chlorhexidine'];

const { aurelox, calmyra, lipFiller, cheekFiller, dissolver, anaesthetic, booster } = MEDICINES;

const SHELF: { medicine: Medicine; order: Quantity; cost: number; doses: Quantity[]; share: number }[] = [
  { medicine: aurelox, order: '1000', cost: 545, doses: ['12', '20', '24', '32', '44', '50'], share: 7 },
  { medicine: calmyra, order: '1500', cost: 180, doses: ['40', '50', '90', '120'], share: 2 },
  { medicine: lipFiller, order: '12', cost: 14_200, doses: ['0.5', '0.55', '0.7', '1'], share: 3 },
  { medicine: cheekFiller, order: '16', cost: 16_850, doses: ['1', '1.5', '2'], share: 2 },
  { medicine: booster, order: '12', cost: 11_900, doses: ['1', '2'], share: 1 },
  { medicine: anaesthetic, order: '50', cost: 95, doses: ['1', '2.5'], share: 1 },
  { medicine: dissolver, order: '4500', cost: 9, doses: [], share: 0 },
];

/** The same demo every time. */
export function diceFor(seed: string) {
  let state = Number.parseInt(demoId(seed).slice(0, 7), 16) + 1;
  const roll = (sides: number) => (state = (state * 48_271) % 2_147_483_647) % sides;
  function pick<Item>(items: readonly Item[]): Item {
    const item = items[roll(items.length)];
    if (item === undefined) throw new Error('There is nothing to pick from');
    return item;
  }
  return { roll, pick };
}

/** A clinic's drugbook from its set-up, `days` ago, until yesterday. */
export function tellStory(clinic: ClinicFacts, staff: DemoAccount[], today: Day, days: number, prescriberId?: string) {
  const { roll, pick } = diceFor(clinic.name);
  const events: StoryEvent[] = [];
  const start = addDays(today, -days);

  function happen(
    day: Day,
    minute: number,
    command: Command,
    payload: Record<string, unknown>,
    by = pick(staff),
  ): string {
    const id = demoId(clinic.id, String(events.length));
    const time = [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');
    events.push({ id, clinic, by, command, payload, at: instantOfWallTime(`${day}T${time}`, clinic.timeZone) ?? day });
    return id;
  }

  const visiting = happen(start, 470, addPrescriber, { name: 'Dr Cormac Ellery', ahpraNumber: 'MED0000000001' });
  const patientIds = Array.from({ length: Math.ceil(days / 5) }, (_, at) =>
    happen(start, 475, addPatient, {
      givenName: GIVEN[(at + days) % GIVEN.length],
      familyName: FAMILY[(at * 3 + clinic.name.length) % FAMILY.length],
      dateOfBirth: addDays('1962-01-01', roll(14_000)),
      ...(at % 6 === 0
        ? { allergies: pick(ALLERGIES) }
        : { allergyStatus: at % 11 === 5 ? 'not-asked' : 'none-known' }),
    }),
  );

  const shelf = SHELF.map((item) => ({ ...item, batches: new Array<{ batch: string; left: Quantity }>() }));
  function restock(day: Day, item: (typeof shelf)[number], command: Command) {
    const batch = `${item.medicine.name.slice(0, 2).toUpperCase()}${day.slice(2, 4)}${100 + roll(900)}${pick(['A', 'C', 'K'])}`;
    const source = { supplier: SUPPLIER.name, invoice: `CP-${41_000 + events.length}` };
    const stock = { medicineId: item.medicine.id, batch, quantity: item.order, unitCostCents: item.cost };
    happen(day, 500, command, { ...stock, ...source, expiry: addDays(day, 420 + roll(200)) });
    item.batches.push({ batch, left: item.order });
  }
  for (const item of shelf) {
    happen(start, 480, stockMedicine, { medicineId: item.medicine.id, active: true });
    restock(start, item, recordOpening);
  }
  happen(start, 505, completeSetup, {});

  const inDemand = shelf.flatMap((item) => Array.from({ length: item.share }, () => item));
  for (let day = addDays(start, 1); day < today; day = addDays(day, 1)) {
    if ([0, 1].includes(new Date(day).getUTCDay())) continue;
    for (const item of shelf) {
      const left = item.batches.reduce((total, one) => add(total, one.left), '0');
      if (!exceeds(add(left, left), item.order)) restock(day, item, receiveStock);
    }
    for (let minute = 540 + roll(60); minute < 1020; minute += 90 + roll(120)) {
      const { medicine, doses, batches } = pick(inDemand);
      const quantity = pick(doses);
      const [oldest] = batches;
      if (!oldest) continue;
      const from = { medicineId: medicine.id, batch: oldest.batch };
      if (exceeds(quantity, oldest.left)) {
        if (isPositive(oldest.left))
          happen(day, minute, discardStock, { ...from, quantity: oldest.left, reason: 'Part vial left over' });
        batches.shift();
        continue;
      }
      oldest.left = subtract(oldest.left, quantity);
      const dose = { ...from, quantity, patientId: pick(patientIds), prescriberId: prescriberId ?? visiting };
      const lineId = happen(day, minute, administerDose, dose);
      if (roll(60) > 0) continue;
      happen(day, minute + 5, correctEntry, {
        lineId,
        reason: 'Wrong patient chosen',
        replacement: { patientId: pick(patientIds) },
      });
    }
  }
  return { events, patientIds, happen };
}
