import { DAY, shift } from '#domain/kernel/dates';
import { applyEvents } from '#server/demo/apply-events';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import type { Chance } from './chance';

/** A line that an operation must leave in its clinic's register if it takes effect. */
export interface Move {
  medicineId: string;
  batch: string;
  hundredths: number;
}

export interface Plan {
  payload: Record<string, unknown>;
  moves?: Move[];
  /** It corrects a charted dose’s line, whose size depends on what reached the server first. */
  correctsLine?: boolean;
  /** The balance that an adjustment, if one is needed, must leave its batch at. */
  counted?: number;
  /** More to store with the operation, given its id. */
  alongside?: (tables, id: string) => Promise<void>;
}

export interface Scene {
  chance: Chance;
  clinicId: string;
  userId: string;
  /** The rows that the tablet shows, pending ones included. */
  all(this: void, collection): Promise<Record<string, string>[]>;
  any(this: void, collection, where?: (row) => boolean): Promise<Record<string, string> | undefined>;
}

export const WORKPLACES = [CLINICS.surryHills.id, CLINICS.fitzroy.id];

export const inHundredths = (quantity: unknown) => Math.round(Number(quantity) * 100);
export const sumOf = (rows, field = 'quantity'): number => rows.reduce((sum, row) => sum + inHundredths(row[field]), 0);
export const typed = (hundredths: number) => String(hundredths / 100);

export const witness = ({ chance, userId }: Scene) =>
  chance.happens(0.7) ? { witnessId: userId === ACCOUNTS.doctor.id ? ACCOUNTS.nurse.id : ACCOUNTS.doctor.id } : {};

export const here = (scene: Scene) => (row) => row.clinicId === scene.clinicId;

/** By `name@version`. A generator gives nothing when the tablet shows no record for it to act on. */
export type Generators = Record<string, (scene: Scene) => Promise<Plan | undefined> | Plan>;

/** Runs some commands at both clinics, before the tablets sign in. `stepsOf` is given the id of the first. */
export function beginWith(
  { db, services },
  chance: Chance,
  stepsOf: (firstId: string) => [command: unknown, payload: object][],
) {
  const events = [CLINICS.surryHills, CLINICS.fitzroy].flatMap((clinic) => {
    const firstId = chance.id();
    return stepsOf(firstId).map(([command, payload], turn) => ({
      id: turn === 0 ? firstId : chance.id(),
      clinic,
      by: ACCOUNTS.nurse,
      at: shift(services.now(), turn - DAY),
      command,
      payload,
    }));
  });
  return db.transaction((tx) => applyEvents(tx, services, events));
}
