import { randomUUID } from 'node:crypto';
import { TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { addPatient } from '../support/drugbook';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
getPatientHistory             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listTreatedPatients           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
exportPatientRecord           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
archivePatient                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
restorePatient                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
importList                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
createPastTreatment           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createImportedScript          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
`;

const fresh = async ({ clinician, clinic }) => ({ patientId: await addPatient(clinician, clinic.id) });
const given = [{ medicineId: MEDICINES.lipFiller.id, quantity: '1' }];
const then = '2024-05-06T02:00:00Z';

export const inputs = {
  getPatientHistory: ({ patientId }) => ({ id: patientId }),
  exportPatientRecord: fresh,
  archivePatient: fresh,
  restorePatient: fresh,
  importList: () => ({ kind: 'patients', file: new Blob([`Surname,DOB\n${randomUUID()},02/04/1988`]) }),
  createPastTreatment: ({ patientId }) => ({
    patientId,
    treatmentTypeId: TYPES.filler.id,
    occurredAt: then,
    injectorName: 'Maren Tull',
    doses: given,
  }),
  createImportedScript: ({ patientId }) => ({
    patientId,
    prescriberName: 'Dr Ellery',
    consultedAt: then,
    treatments: 1,
    items: given,
  }),
};
