import { addPatient } from '../support/drugbook';
import { addFile, bookIn, pdf, uploadAddress, uploaded } from '../support/patients';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listPatients                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listOrganisationPatients      ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
searchPatientsByName          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
exportPatients                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getPatient                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
updatePatient                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listDuplicatePatients         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
mergeDuplicatePatient         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
markPatientsDistinct          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listPatientFiles              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getPatientUploadAddress       ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
createPatientFiles            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
deletePatientFile             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
# The signed address is the credential
putPatientUpload              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
listBookings                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createPatientBooking          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
movePatientBooking            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
markPatientBooking            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
`;

const known = ({ patientId }) => ({ patientId });
const fresh = ({ clinician, clinic }) => addPatient(clinician, clinic.id);
const slot = { day: '2090-03-05', time: '10:00' };
const booked = async ({ clinician, clinic, patientId }) => ({
  bookingId: await bookIn(clinician, patientId, {}, clinic.id),
});

export const inputs = {
  listOrganisationPatients: ({ clinic }) => ({ id: clinic.organisationId }),
  getPatient: ({ patientId }) => ({ id: patientId }),
  updatePatient: async (place) => ({ patientId: await fresh(place) }),
  listDuplicatePatients: ({ clinic }) => ({ organisationId: clinic.organisationId }),
  mergeDuplicatePatient: async (place) => ({ patientId: await fresh(place), duplicateId: await fresh(place) }),
  markPatientsDistinct: async (place) => ({ ...known(place), otherId: await fresh(place) }),
  listPatientFiles: known,
  getPatientUploadAddress: known,
  createPatientFiles: async ({ server, clinician, patientId }) => ({
    patientId,
    files: [{ name: 'Referral.pdf', url: await uploaded(server, clinician, patientId) }],
  }),
  deletePatientFile: async ({ server, clinician, patientId }) => ({
    id: (await addFile(server, clinician, patientId)).id,
  }),
  putPatientUpload: async ({ clinician, patientId }) => ({
    token: (await uploadAddress(clinician, patientId)).split('/').at(-1),
    body: pdf(),
  }),
  createPatientBooking: (place) => ({ ...known(place), ...slot }),
  movePatientBooking: async (place) => ({ ...(await booked(place)), ...slot }),
  markPatientBooking: async (place) => ({ ...(await booked(place)), status: 'cancelled' }),
};
