import { and, eq, getTableColumns, isNull, type SQL } from 'drizzle-orm';
import { devices } from '#server/platform/auth/tables';
import { pairings } from '#server/platform/tablets/tables';
import type { Db } from '#server/platform/database/database';
import { clinics } from '#server/platform/tenancy/tables';

export const isCurrent = (which: SQL | undefined) => and(isNull(pairings.unpairedAt), which);

export const currentPairings = (db: Db, which: SQL | undefined) =>
  db
    .select({
      ...getTableColumns(pairings),
      _id: pairings.id,
      name: devices.name,
      lastContactAt: devices.lastContactAt,
      unsent: devices.unsent,
      clinicName: clinics.name,
    })
    .from(pairings)
    .innerJoin(devices, eq(devices.id, pairings.deviceId))
    .innerJoin(clinics, eq(clinics.id, pairings.clinicId))
    .where(isCurrent(which))
    .orderBy(clinics.name, devices.name, pairings.id);

export const pairingOf = async (db: Db, deviceId: string) =>
  (await currentPairings(db, eq(pairings.deviceId, deviceId))).at(0);

export type CurrentPairing = NonNullable<Awaited<ReturnType<typeof pairingOf>>>;
