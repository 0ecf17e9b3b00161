import { randomUUID } from 'node:crypto';
import type { Site } from '#domain/formulary/public';
import { areaId, TYPES } from '#server/demo/formulary';
import { CLINICS } from '#server/demo/network';
import { addPatient, ok, shelf } from './drugbook';

/** An open chart, for a new patient unless one is named, and a new batch of 10 mL of lip filler to chart from. */
export async function openChart(
  caller,
  { clinicId = CLINICS.surryHills.id, ...more }: Record<string, unknown> & { clinicId?: string } = {},
) {
  const patientId = (more.patientId as string | undefined) ?? (await addPatient(caller, clinicId));
  const stock = shelf(caller, { clinicId });
  await ok(stock.receive('10'));
  const start = { clinicId, patientId, treatmentTypeId: TYPES.filler.id, ...more };
  const { id } = await ok(caller.post('/api/v2/doctors/appointments/create', start));
  const post = (path: string, input) => caller.post(`${stock.clinicPath}${path}`, { id: randomUUID(), ...input });
  const siteOf = (site: Site) => ({ areaId: areaId(site), medicineId: stock.productId, batch: stock.batch });
  const read = (query = {}) => ok(caller.get(`/api/v2/appointments/${id}`, query));
  return {
    id: id as string,
    patientId,
    stock,
    read,
    dose: (quantity, fields = {}, site: Site = 'lips') =>
      post(`/treatments/${id}/doses`, { ...siteOf(site), quantity, ...fields }),
    amend: (doseId, quantity, fields = {}, site: Site = 'lips') =>
      post(`/doses/${doseId}/amendments`, { ...siteOf(site), quantity, reason: 'Misread the syringe', ...fields }),
    withdraw: (doseId, fields = {}) => post(`/doses/${doseId}/withdrawal`, { reason: 'Never given', ...fields }),
    outcome: (fields) => post(`/treatments/${id}/outcomes`, fields),
    sign: (fields = {}) => post(`/treatments/${id}/signature`, { outcome: 'as-planned', ...fields }),
    addendum: (text) => post(`/treatments/${id}/addenda`, { text }),
    cancel: () => post(`/treatments/${id}/cancellation`, { reason: 'Wrong patient' }),
    note: (fields) => caller.post(`/api/v2/appointments/${id}/notes`, fields),
    /** The standing doses, as `Lips 0.5`, in the order of their names. */
    given: async () =>
      (await read()).doses
        .filter(({ active }) => active)
        .map(({ areaName, quantity }) => `${areaName} ${quantity}`)
        .toSorted(),
  };
}

export const codesOf = ({ notes }) => notes.map(({ code }) => code);
