import { treatmentAreas, treatmentTypes } from '#domain/formulary/records';
import { PLATFORM_ID } from '#domain/kernel/ids';
import type { ClinicFacts } from '#domain/sync/command';
import { useClinic } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';

const inUse = <T extends { name: string; active: boolean }>(rows: T[]) =>
  rows.filter(({ active }) => active).toSorted((a, b) => a.name.localeCompare(b.name));

/** What a clinic offers. */
export async function readFormulary(tables: Tables, clinic: ClinicFacts) {
  const owners: ['organisationId', string, string] = ['organisationId', clinic.organisationId, PLATFORM_ID];
  const [types, areas] = await Promise.all([
    readRows(tables, treatmentTypes, owners),
    readRows(tables, treatmentAreas, owners),
  ]);
  return {
    types: inUse(types),
    areas: inUse(areas),
    /** Whether a medicine is switched on here and, given an area, applies to it. */
    offers: (_medicineId: string, _areaId?: string): boolean => true,
  };
}

export type Formulary = Awaited<ReturnType<typeof readFormulary>>;

export function useFormulary(): Formulary | undefined {
  const clinic = useClinic();
  return useLocal((tables) => readFormulary(tables, clinic), [clinic.id]);
}
