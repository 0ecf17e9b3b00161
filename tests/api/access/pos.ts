import { randomUUID } from 'node:crypto';
import { ok } from '../support/drugbook';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listPosClinics                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
checkPosClinics               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   ok    404   401
listRetailPrices              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
getSale                       ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
getTakings                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
saveRetailPrice               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
saveReceiptDetails            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createSale                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createSaleRefund              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
`;

const newSale = () => ({ id: randomUUID(), paidBy: 'cash', lines: [{ name: 'Balm', quantity: '1', unitCents: 4500 }] });

async function sale({ clinician, clinic }) {
  const input = newSale();
  await ok(clinician.post(`/api/v2/clinics/${clinic.id}/pos/sales`, input));
  return { saleId: input.id };
}

export const inputs = {
  listPosClinics: ({ clinic }) => ({ orgId: clinic.organisationId }),
  getSale: sale,
  saveRetailPrice: () => ({ kind: 'retail', name: 'Balm', priceCents: 4500 }),
  createSale: newSale,
  createSaleRefund: async (place) => ({ ...(await sale(place)), amounts: [500], paidBy: 'cash' }),
};
