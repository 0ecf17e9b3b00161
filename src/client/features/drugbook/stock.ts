import { prescribes } from '#domain/access/roles';
import { byExpiry } from '#domain/drugbook/expiry';
import * as records from '#domain/drugbook/records';
import { setupProgress } from '#domain/drugbook/setup';
import { featureFlags, flagId } from '#domain/flags/public';
import { dayIn } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { clinics, colleagues } from '#domain/network/public';
import type { ClinicFacts } from '#domain/sync/command';
import { useClinic } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRow, readRows } from '../../data/local-reads';
import { readNow, useLocal, useMinute } from '../../data/use-local';

const byName = (a: { name: string }, b: { name: string }) => a.name.localeCompare(b.name);

/** Everything about a clinic's drugbook but its lines. None of it grows with the number of entries. */
export async function readStock(tables: Tables, clinic: ClinicFacts) {
  const here: ['clinicId', string] = ['clinicId', clinic.id];
  const [medicines, registers, batches, settings, flag, staff, custom, sisters, transfers, discrepancies, vials, now] =
    await Promise.all([
      readRows(tables, records.medicines, ['organisationId', clinic.organisationId, PLATFORM_ID]),
      readRows(tables, records.registers, here),
      readRows(tables, records.stockBatches, here),
      readRow(tables, records.drugbookSettings, clinic.id),
      readRow(tables, featureFlags, flagId('drugbook-batch-optional')),
      readRows(tables, colleagues, here),
      readRows(tables, records.prescribers, here),
      readRows(tables, clinics, ['organisationId', clinic.organisationId]),
      readRows(tables, records.transfers, ['status', 'in-transit']),
      readRows(tables, records.discrepancies, here),
      readRows(tables, records.vials, ['status', 'open']),
      readNow(tables),
    ]);
  const people = staff
    .filter(({ active }) => active)
    .map(({ userId, name, profession }) => ({ id: userId, name, profession }));
  const prescribers = [
    ...people.filter(({ profession }) => prescribes(profession)),
    ...custom.filter(({ active }) => active),
  ];
  return {
    now,
    today: dayIn(now, clinic.timeZone),
    medicines: medicines.toSorted(byName).map((medicine) => ({
      ...medicine,
      register: registers.find(({ medicineId }) => medicineId === medicine.id),
      batches: batches.filter(({ medicineId }) => medicineId === medicine.id).toSorted(byExpiry),
      /** The open ones, first to be discarded first. */
      vials: vials
        .filter((vial) => vial.medicineId === medicine.id && vial.clinicId === clinic.id)
        .toSorted((a, b) => a.discardBy.localeCompare(b.discardBy)),
    })),
    settings,
    batchOptional: flag?.enabled ?? false,
    witnesses: people.filter(({ profession }) => profession).toSorted(byName),
    prescribers: prescribers.map(({ id, name }) => ({ id, name })),
    customPrescribers: custom.toSorted(byName),
    clinics: sisters.toSorted(byName),
    inTransit: transfers.filter(({ fromClinicId, toClinicId }) => [fromClinicId, toClinicId].includes(clinic.id)),
    discrepancies,
    progress: setupProgress({
      registers,
      prescriberCount: prescribers.length,
      finished: Boolean(settings?.completedAt),
    }),
  };
}

export type Stock = Awaited<ReturnType<typeof readStock>>;
export type StockedMedicine = Stock['medicines'][number];

export function useStock(): Stock | undefined {
  const clinic = useClinic();
  return useLocal((tables) => readStock(tables, clinic), [clinic.id], useMinute());
}

export const medicineIn = (stock: Stock, id: string | undefined) =>
  stock.medicines.find((medicine) => medicine.id === id);

/** `Hyalease, batch HY1`, or the name alone. */
export const withBatch = (name: string | undefined, batch: string | null) =>
  [name, batch].filter(Boolean).join(', batch ');

/** A powder, which is mixed with a diluent before it is given. */
export const isMixed = ({ unit }: StockedMedicine) => unit === 'units';

export const stocked = (stock: Stock) => stock.medicines.filter(({ register }) => register?.active);

export const asOptions = (named: readonly { id: string; name: string }[]) =>
  named.map(({ id, name }) => ({ value: id, label: name }));
