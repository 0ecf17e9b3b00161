import { randomUUID } from 'node:crypto';
import { areaId, TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { photo } from '../../support/media';
import { openChart } from '../support/charts';
import { ok } from '../support/drugbook';
import { postForm } from '../support/files';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
getChart                      ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getChartEntries               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listTreatments                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
exportTreatments              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listNurseTreatments           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listDoctorTreatments          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listPatientTreatments         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listPatientCharts             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listChartLog                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listChartLogByRole            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listOutcomes                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listPhotos                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
# Charting follows the profession
createAppointment             403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
replacePlan                   403   403   ok    403   ok     ok    ok    ok     ok    403   403   403   404   401
saveNotes                     403   403   ok    403   ok     ok    ok    ok     ok    403   403   403   404   401
uploadPhotos                  403   403   ok    403   ok     ok    ok    ok     ok    403   403   403   404   401
uploadNoteFiles               403   403   ok    403   ok     ok    ok    ok     ok    403   403   403   404   401
deleteChartFile               403   403   ok    403   ok     ok    ok    ok     ok    403   403   403   404   401
chartDose                     403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
amendDose                     403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
withdrawDose                  403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
recordOutcome                 403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
signChart                     403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
addAddendum                   403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
cancelChart                   403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
`;

const site = { areaId: areaId('lips'), medicineId: MEDICINES.lipFiller.id };
const named = ({ id }) => ({ appointmentId: id, treatmentId: id });
const files = async () => [new File([await photo()], 'lips.jpg')];

const standing = new Map();

/** One chart for each clinic, for the calls that leave it as they found it. */
function shared({ clinician, clinic, patientId }) {
  if (!standing.has(clinician)) standing.set(clinician, openChart(clinician, { clinicId: clinic.id, patientId }));
  return standing.get(clinician);
}

const onShared =
  (more = {}) =>
  async (place) => ({ ...named(await shared(place)), ...more });
const byId = async (place) => ({ id: (await shared(place)).id });
const ofPatient = ({ patientId }) => ({ patientId });
const withFiles = async (place) => ({ ...(await onShared({ isBeforePhoto: 'true' })(place)), files: await files() });
const onDose = async (place) => ({ ...site, doseId: (await ok((await shared(place)).dose('0.01'))).id });

async function fresh({ clinician, clinic, patientId }) {
  const start = { clinicId: clinic.id, patientId, treatmentTypeId: TYPES.filler.id };
  return named(await ok(clinician.post('/api/v2/doctors/appointments/create', start)));
}

export const inputs = {
  getChart: onShared(),
  getChartEntries: byId,
  listPatientTreatments: ofPatient,
  listPatientCharts: ofPatient,
  listOutcomes: byId,
  listPhotos: byId,
  createAppointment: ({ patientId }) => ({ patientId, treatmentTypeId: TYPES.filler.id }),
  replacePlan: onShared({ treatmentPlans: [site] }),
  saveNotes: onShared({ proceduralNote: 'Cannula' }),
  uploadPhotos: withFiles,
  uploadNoteFiles: withFiles,
  async deleteChartFile(place) {
    const input = await withFiles(place);
    const { photos } = await ok(postForm(place.clinician, '/api/v2/appointments/upload-multiple-files', input));
    return { appointmentId: input.appointmentId, photoId: photos[0].id };
  },
  chartDose: onShared(site),
  amendDose: onDose,
  withdrawDose: onDose,
  recordOutcome: onShared({ outcome: 'as-planned' }),
  signChart: async (place) => ({ ...(await fresh(place)), outcome: 'not-treated' }),
  async addAddendum(place) {
    const { treatmentId } = await fresh(place);
    const path = `/api/v2/clinics/${place.clinic.id}/treatments/${treatmentId}/signature`;
    await ok(place.clinician.post(path, { id: randomUUID(), outcome: 'not-treated' }));
    return { treatmentId, text: 'Rang the next day' };
  },
  cancelChart: fresh,
};
