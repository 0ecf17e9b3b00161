import { eq } from 'drizzle-orm';
import { administerDose, receiveStock } from '#domain/drugbook/movements';
import { closeVial, mixVial } from '#domain/drugbook/vials';
import { clearQuarantine, describeFridge, logReading } from '#domain/fridge/commands';
import { addDays, type Day, dayIn, HOUR, type Instant, MINUTE, shift } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { instantOfWallTime } from '#domain/kernel/periods';
import { barcodeId } from '#domain/scanning/public';
import type { ClinicFacts, Command } from '#domain/sync/command';
import { quarantines } from '#server/features/fridge/public';
import { patients } from '#server/features/patients/public';
import { barcodes } from '#server/features/scanning/public';
import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { writeSynced } from '#server/platform/sync/ledger';
import { applyEvents } from './apply-events';
import { diceFor, type StoryEvent } from './clinic-story';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, type DemoAccount, demoId } from './network';
import { countEverything } from './stocktakes';

const { aurelox, calmyra, lipFiller, cheekFiller } = MEDICINES;
const { nurse, nurse2, orgowner, doctor } = ACCOUNTS;
const { surryHills, fitzroy } = CLINICS;

/** GS1 keeps the prefix 952 for examples, so no real pack has one of these. */
const GTINS = {
  '09521234500018': aurelox,
  '09521234500025': calmyra,
  '09521234500032': lipFiller,
  '09521234500049': cheekFiller,
};

const wall = (clinic: ClinicFacts, day: Day, time: string) =>
  instantOfWallTime(`${day}T${time}`, clinic.timeZone) ?? day;

const happening = (
  clinic: ClinicFacts,
  by: DemoAccount,
  at: Instant,
  command: Command,
  payload: StoryEvent['payload'],
): StoryEvent => ({
  id: demoId(clinic.id, command.name, at),
  clinic,
  by,
  at,
  command,
  payload,
});

/** Two readings on each open day until yesterday, with a few missed. */
function fridgeStory(clinic: ClinicFacts, today: Day, breachOn: Day) {
  const { roll, pick } = diceFor(`${clinic.name} fridge`);
  const start = addDays(today, -70);
  const openDays = [2, 3, 4, 5, 6];
  const details = { name: 'Treatment room fridge', openDays, medicineIds: [aurelox.id, calmyra.id] };
  const added = happening(clinic, orgowner, wall(clinic, start, '08:00'), describeFridge, details);
  const reading = (day: Day, time: string, more = {}) => {
    const currentTenths = 42 + roll(14);
    const range = { minimumTenths: currentTenths - 4 - roll(8), maximumTenths: currentTenths + 5 + roll(10) };
    const by = clinic === surryHills ? pick([nurse, nurse2]) : nurse;
    return happening(clinic, by, wall(clinic, day, time), logReading, {
      fridgeId: added.id,
      currentTenths,
      ...range,
      ...more,
    });
  };
  const events = [added, reading(breachOn, '08:10', { maximumTenths: 112, note: 'Door found ajar' })];
  for (let day = start; day < today; day = addDays(day, 1)) {
    if (!openDays.includes(new Date(day).getUTCDay())) continue;
    for (const time of ['08:25', '17:20']) if (roll(18) > 0) events.push(reading(day, time));
  }
  return events;
}

/** A batch of its own, with vials that were closed short and over, and one still open. */
function vialStory(today: Day, now: Instant, patientIds: string[]) {
  const stock = { medicineId: calmyra.id, batch: 'CA26V30' };
  const delivery = { ...stock, quantity: '1200', expiry: addDays(today, 700), unitCostCents: 180 };
  const events = [happening(surryHills, nurse, wall(surryHills, addDays(today, -6), '08:40'), receiveStock, delivery)];
  const vials = [
    { at: wall(surryHills, addDays(today, -5), '09:05'), doses: ['120', '90', '50'], closed: true },
    { at: wall(surryHills, addDays(today, -3), '09:05'), doses: ['120', '100', '90'], closed: true },
    { at: shift(now, -3 * HOUR), doses: ['50'], closed: false },
  ];
  for (const { at, doses, closed } of vials) {
    const mixture = { ...stock, content: '300', diluent: 'Sodium chloride 0.9%', millilitres: '1.5' };
    const mixed = happening(surryHills, nurse2, at, mixVial, mixture);
    const given = doses.map((quantity, turn) => {
      const dose = {
        ...stock,
        quantity,
        vialId: mixed.id,
        patientId: patientIds[events.length + turn],
        prescriberId: doctor.id,
      };
      return happening(surryHills, nurse2, shift(at, (20 + 95 * turn) * MINUTE), administerDose, dose);
    });
    events.push(mixed, ...given);
    if (closed) events.push(happening(surryHills, nurse2, shift(at, 8 * HOUR), closeVial, { vialId: mixed.id }));
  }
  return events;
}

export async function seedStockControl(tx: Db, services: Services, history: boolean): Promise<void> {
  const links = Object.entries(GTINS).map(([gtin, { id }]) => ({
    id: barcodeId(PLATFORM_ID, gtin),
    gtin,
    medicineId: id,
  }));
  await writeSynced(tx, services.sync, PLATFORM_ID, (version) =>
    tx.insert(barcodes).values(links.map((link) => ({ ...link, organisationId: PLATFORM_ID, version }))),
  );
  if (!history) return;

  const today = dayIn(services.now(), 'Australia/Perth');
  const ago = (days: number) => addDays(today, -days);
  await applyEvents(tx, services, [...fridgeStory(surryHills, today, ago(17)), ...fridgeStory(fitzroy, today, ago(1))]);
  const held = await tx.select().from(quarantines).where(eq(quarantines.clinicId, surryHills.id));
  const advice = {
    quarantineIds: held.map(({ id }) => id),
    note: 'The maker confirmed that a few hours at 11 °C does no harm',
  };
  const known = await tx
    .select()
    .from(patients)
    .where(eq(patients.organisationId, surryHills.organisationId))
    .orderBy(patients.id);
  await applyEvents(tx, services, [
    happening(surryHills, orgowner, wall(surryHills, ago(17), '08:55'), clearQuarantine, advice),
    ...vialStory(
      today,
      services.now(),
      known.map(({ id }) => id),
    ),
  ]);

  await countEverything(tx, services, surryHills, nurse, wall(surryHills, ago(58), '17:40'), { approver: orgowner });
  const short = { batch: 'NW0412', by: '2', reason: 'Residue left in the jar' };
  await countEverything(tx, services, surryHills, nurse2, wall(surryHills, ago(27), '17:40'), {
    approver: orgowner,
    short,
  });
  const waiting = { batch: 'VE25540A', by: '1', reason: 'One ampoule not found. Checking the emergency kit' };
  await countEverything(tx, services, fitzroy, nurse, wall(fitzroy, ago(2), '17:40'), { short: waiting });
}
