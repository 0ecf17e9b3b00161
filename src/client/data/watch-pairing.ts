import { MINUTE } from '#domain/kernel/dates';
import { type Device, transact } from './device';
import { activeSession } from './session';

let checkedAt = -Infinity;

/** Pulls can be many a minute and are refused once a tablet is unpaired, so while someone is at work this asks less often. */
export async function watchPairing(device: Device): Promise<void> {
  const due = await transact(device, 'r', async (tables) => {
    if (await tables.get('owedWipe')) return true;
    if (!(await tables.get('tablet'))) return false;
    return !(await activeSession(tables)) || performance.now() - checkedAt > MINUTE / 2;
  });
  if (!due) return;
  await (await import('./pairing')).checkPairing(device);
  checkedAt = performance.now();
}
