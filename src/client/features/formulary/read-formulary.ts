import { offersAt } from '#domain/formulary/offers';
import * as records from '#domain/formulary/records';
import { PLATFORM_ID } from '#domain/kernel/ids';
import type { ClinicFacts } from '#domain/sync/command';
import { useClinic } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';

const inUse = <T extends { name: string; active: boolean }>(rows: T[]) =>
  rows.filter(({ active }) => active).toSorted((a, b) => a.name.localeCompare(b.name));

/** What a clinic offers. */
export async function readFormulary(tables: Tables, { id: clinicId, organisationId }: ClinicFacts) {
  const owners: ['organisationId', string, string] = ['organisationId', organisationId, PLATFORM_ID];
  const [types, areas, listings, links, switches] = await Promise.all([
    readRows(tables, records.treatmentTypes, owners),
    readRows(tables, records.treatmentAreas, owners),
    readRows(tables, records.medicineListings, owners),
    readRows(tables, records.medicineAreas, owners),
    readRows(tables, records.formularySwitches, owners),
  ]);
  const { isOn, offers } = offersAt({ listings, links, switches }, { organisationId, clinicId });
  return {
    types: inUse(types),
    areas: inUse(areas).filter(({ id }) => isOn(id)),
    offers,
    /** The kind of treatment that the catalogue lists a medicine under, if any. */
    typeOf: (medicineId: string) => listings.find(({ id }) => id === medicineId)?.treatmentTypeId ?? null,
  };
}

export type Formulary = Awaited<ReturnType<typeof readFormulary>>;

export function useFormulary(): Formulary | undefined {
  const clinic = useClinic();
  return useLocal((tables) => readFormulary(tables, clinic), [clinic.id]);
}

/** The platform's treatment types in use, for a screen that may have no clinic. */
export const useTreatmentTypes = () =>
  useLocal(
    async (tables) => inUse(await readRows(tables, records.treatmentTypes, ['organisationId', PLATFORM_ID])),
    [],
  );
