import { randomUUID } from 'node:crypto';
import { MEDICINES } from '#server/demo/medicines';
import { ok } from '../support/drugbook';
import { askForScript, CONSULTED, item, PHOTO, termsFor, writtenScript } from '../support/scripts';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listScripts                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getScript                     ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
exportScriptPdf               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
createScriptRequest           403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
createOutsideScript           403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
attachScriptPhoto             403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
withdrawScript                403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
amendScriptRequest            403   403   ok    403   ok     ok    ok    ok     ok    403   403   403   404   401
# The clinic's demo account is a nurse practitioner
signAndSend                   403   403   403   403   ok     ok    403   ok     403   403   403   403   403   401
declineScriptRequest          403   403   403   403   ok     ok    403   ok     403   403   403   403   403   401
listDispenseRequests          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getDispenseRequest            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listDispensableScripts        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
getDispenseFees               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
setDispenseFees               ok    403   403   403   403    403   403   403    403   403   403   403   403   401
createDispenseRequest         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
cancelDispenseRequest         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
fulfilDispenseRequest         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
`;

const asked = ({ clinician, patientId, clinic }) => askForScript(clinician, patientId, {}, clinic.id);
const request = async (place) => ({ scriptId: await asked(place), ...CONSULTED });
const written = async (place) => ({ scriptId: await writtenScript(place), photo: PHOTO });

const toDispense = async (place) => ({
  id: randomUUID(),
  clinicId: place.clinic.id,
  patientId: place.patientId,
  items: [{ scriptId: await writtenScript(place), medicineId: MEDICINES.lipFiller.id, quantity: '1' }],
});

async function dispenseRequest(place) {
  const { id, items } = await ok(place.clinician.post('/api/v1/dispense-requests/create', await toDispense(place)));
  return { id, pharmacy: 'A pharmacy', items: [{ itemId: items[0].id, batch: randomUUID(), expiry: '2090-01-31' }] };
}

export const inputs = {
  getScript: request,
  exportScriptPdf: written,
  createScriptRequest: ({ patientId }) => termsFor(patientId),
  createOutsideScript: ({ patientId, prescriberId }) => ({ ...termsFor(patientId), prescriberId, mode: 'video' }),
  attachScriptPhoto: written,
  withdrawScript: request,
  amendScriptRequest: async (place) => ({ id: await asked(place), items: [item('chin')] }),
  signAndSend: request,
  declineScriptRequest: request,
  getDispenseRequest: dispenseRequest,
  listDispensableScripts: ({ patientId }) => ({ patientId }),
  setDispenseFees: () => ({ perItemCents: 1000, deliveryCents: 500 }),
  createDispenseRequest: toDispense,
  cancelDispenseRequest: dispenseRequest,
  fulfilDispenseRequest: dispenseRequest,
};
