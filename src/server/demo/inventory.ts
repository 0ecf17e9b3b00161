import { closeRequest, requestStock, setReorderLevel } from '#domain/inventory/commands';
import { decideRequest } from '#domain/inventory/decision';
import { addDays, dayIn } from '#domain/kernel/dates';
import { instantOfWallTime } from '#domain/kernel/periods';
import type { ClinicFacts, Command } from '#domain/sync/command';
import { askApprovers } from '#server/features/inventory/public';
import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { applyEvents } from './apply-events';
import type { StoryEvent } from './clinic-story';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, type DemoAccount, demoId } from './network';

const { aurelox, calmyra, lipFiller, cheekFiller, dissolver } = MEDICINES;

const LEVELS = [
  { medicineId: aurelox.id, level: '400', orderQuantity: '1000' },
  { medicineId: calmyra.id, level: '600', orderQuantity: '1500' },
  { medicineId: lipFiller.id, level: '5', orderQuantity: '12' },
  { medicineId: cheekFiller.id, level: '6', orderQuantity: '16' },
];

/** Reorder levels, a medicine that is low, and requests at several stages. The pending one's link is in the mailbox. */
export async function seedInventory(tx: Db, services: Services, history: boolean): Promise<void> {
  if (!history) return;
  const { nurse, nurse2, orgowner, clinic: manager, franchise } = ACCOUNTS;
  const { surryHills, fitzroy, newFarm } = CLINICS;
  const events: StoryEvent[] = [];
  function happen(
    clinic: ClinicFacts,
    by: DemoAccount,
    daysAgo: number,
    command: Command,
    payload: StoryEvent['payload'],
  ) {
    const id = demoId('inventory', String(events.length));
    const day = addDays(dayIn(services.now(), clinic.timeZone), -daysAgo);
    const at = instantOfWallTime(`${day}T${command === requestStock ? '09:40' : '14:15'}`, clinic.timeZone) ?? day;
    events.push({ id, clinic, by, at, command, payload });
    return id;
  }
  const ask = (clinic: ClinicFacts, by: DemoAccount, daysAgo: number, wanted: typeof LEVELS, note?: string) =>
    happen(clinic, by, daysAgo, requestStock, {
      note,
      lines: wanted.map(({ medicineId, orderQuantity }) => ({ medicineId, quantity: orderQuantity })),
    });

  for (const level of LEVELS) {
    for (const clinic of [surryHills, fitzroy]) happen(clinic, orgowner, 40, setReorderLevel, level);
    happen(newFarm, manager, 30, setReorderLevel, level);
  }
  happen(surryHills, orgowner, 3, setReorderLevel, { medicineId: dissolver.id, level: '6000', orderQuantity: '4500' });

  const arrived = ask(surryHills, nurse, 27, LEVELS.slice(0, 3));
  happen(surryHills, orgowner, 27, decideRequest, { requestId: arrived, status: 'approved' });
  happen(surryHills, nurse, 23, closeRequest, { requestId: arrived, status: 'received' });
  const early = ask(surryHills, nurse2, 12, LEVELS.slice(3));
  happen(surryHills, orgowner, 12, decideRequest, {
    requestId: early,
    status: 'declined',
    note: 'Fitzroy has some to spare.',
  });
  const onItsWay = ask(newFarm, manager, 2, LEVELS.slice(0, 1));
  happen(newFarm, franchise, 2, decideRequest, { requestId: onItsWay, status: 'approved' });
  const waiting = ask(surryHills, nurse2, 1, LEVELS.slice(1, 3), 'We are fully booked for the next fortnight.');

  await applyEvents(tx, services, events);
  await askApprovers({ tx, services }, waiting);
}
