import { DAY, HOUR, shift } from '#domain/kernel/dates';
import { tabletPaired } from '#server/features/tablets/public';
import { notify } from '#server/features/notifications/public';
import { hashPassword } from '#server/platform/auth/secrets';
import { deviceClinics, devices } from '#server/platform/auth/tables';
import { pairings, pins } from '#server/platform/tablets/tables';
import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { ACCOUNTS, CLINICS, demoId } from './network';

/** Each has a PIN of their own, as real staff would. The `basic` account is left to set one. */
export const DEMO_PINS = {
  nurse: '246810',
  nurse2: '135791',
  orgowner: '112233',
  doctor: '142536',
  limited: '147258',
  outsider: '258036',
};

const TABLETS = [
  { name: 'Front desk iPad', at: CLINICS.glenelg, by: ACCOUNTS.orgowner },
  { name: 'Reception iPad', at: CLINICS.newFarm, by: ACCOUNTS.franchise },
  { name: 'Harbour room iPad', at: CLINICS.fremantle, by: ACCOUNTS.outsider },
  { name: 'Consulting room iPad', at: CLINICS.sandyBay, by: ACCOUNTS.dermaspecialist },
];

export async function seedTablets(tx: Db, services: Services, history: boolean): Promise<void> {
  const accounts = new Map(Object.entries(ACCOUNTS));
  const rows = Object.entries(DEMO_PINS).map(async ([login, pin]) => ({
    userId: accounts.get(login)?.id ?? '',
    hash: await hashPassword(pin),
  }));
  await tx.insert(pins).values(await Promise.all(rows));
  if (!history) return;

  const pairedAt = shift(services.now(), -9 * DAY);
  for (const { name, at, by } of TABLETS) {
    const [id, deviceId] = [demoId('pairing', name), demoId('device', name)];
    const place = { organisationId: at.organisationId, clinicId: at.id, deviceId };
    await tx.insert(devices).values({ id: deviceId, name, lastContactAt: shift(services.now(), -3 * HOUR) });
    await tx.insert(deviceClinics).values({ ...place, userId: by.id });
    await tx.insert(pairings).values({ ...place, id, idleMinutes: 5, pairedAt });
    await notify({ tx, services }, tabletPaired, {
      key: id,
      to: [{ clinicId: at.id, capability: 'sync.review' }],
      values: { tablet: name, clinic: at.name, by: `${by.firstName} ${by.lastName}` },
      link: { screen: 'pair-device' },
      at: pairedAt,
    });
  }
}
