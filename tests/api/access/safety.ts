import { randomUUID } from 'node:crypto';
import { MEDICINES } from '#server/demo/medicines';
import { ok, shelf } from '../support/drugbook';
import { PHOTO } from '../support/scripts';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
createEmergencyDose           403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
createAdverseEvent            403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
createObservation             403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
attachAdversePhoto            403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
createFollowUp                403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
listAdverseEvents             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getAdverseEvent               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
exportAdverseEventPdf         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
traceBatch                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
exportBatchTrace              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
noteRecallContact             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listRecalls                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
recallBatch                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
liftRecall                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
exportInspectionPack          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
`;

const medicineId = MEDICINES.lipFiller.id;

const report = ({ patientId }) => ({ patientId, kind: 'faint', severity: 'mild', description: 'Went pale' });

async function event(place) {
  const path = `/api/v2/clinics/${place.clinic.id}/adverse-events`;
  const { id } = await ok(place.clinician.post(path, { ...report(place), id: randomUUID() }));
  return { eventId: id, photo: PHOTO };
}

async function given({ clinician, clinic, patientId }) {
  const stock = shelf(clinician, { clinicId: clinic.id });
  await ok(stock.dose('1', patientId));
  return { batch: stock.batch, medicineId, patientId, contacted: true };
}

export const inputs = {
  createEmergencyDose: () => ({ medicineId }),
  createAdverseEvent: (place) => ({ ...report(place), medicineId }),
  createObservation: event,
  attachAdversePhoto: event,
  createFollowUp: event,
  getAdverseEvent: event,
  exportAdverseEventPdf: event,
  traceBatch: given,
  exportBatchTrace: given,
  noteRecallContact: given,
  recallBatch: () => ({ medicineId }),
  async liftRecall({ clinician, clinic }) {
    const recall = { id: randomUUID(), clinicId: clinic.id, medicineId, batch: randomUUID(), reason: 'Faulty' };
    return { recallId: (await ok(clinician.post('/api/v2/recalls', recall))).id };
  },
};
