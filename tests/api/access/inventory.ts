import { randomUUID } from 'node:crypto';
import { MEDICINES } from '#server/demo/medicines';
import { askForStock, linksFor } from '../support/inventory';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listInventory                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
exportInventory               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listInventoryRequests         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getInventoryRequest           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
saveReorderLevel              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createInventoryRequest        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
decideInventoryRequest        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
closeInventoryRequest         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
# The token from an approver's email is the credential
openRequestLink               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
decideByRequestLink           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
`;

const request = async ({ clinician, clinic }) => ({ requestId: await askForStock(clinician, clinic.id) });

/** An approver's link, at a clinic that the stranger and the supplier may hear of by it. */
async function link({ server }) {
  const outsider = await server.as('outsider');
  const requestId = await askForStock(outsider, outsider.user.clinics[0].id);
  return { requestId, token: Object.values(await linksFor(server, requestId))[0], status: 'approved' };
}

export const inputs = {
  getInventoryRequest: request,
  saveReorderLevel: () => ({ medicineId: MEDICINES.lipFiller.id, level: '5', orderQuantity: '10' }),
  createInventoryRequest: () => ({ id: randomUUID(), lines: [{ medicineId: MEDICINES.lipFiller.id, quantity: '5' }] }),
  decideInventoryRequest: async (place) => ({ ...(await request(place)), status: 'approved' }),
  closeInventoryRequest: async (place) => ({ ...(await request(place)), status: 'cancelled' }),
  openRequestLink: link,
  decideByRequestLink: link,
};
