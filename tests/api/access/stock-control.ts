import { MEDICINES } from '#server/demo/medicines';
import { ok, shelf } from '../support/drugbook';
import { addFridge, countingAt, mixVial } from '../support/stock-control';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listStocktakes                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
getStocktakeStatus            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listUnsetProducts             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createStocktake               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
countProduct                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
giveVarianceReason            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
finishCounting                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
approveVariances              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
abandonStocktake              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
exportStocktakePdf            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listVials                     ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createVial                    403   403   ok    403   ok     ok    ok    ok     ok    403   404   403   404   401
finishVial                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listFridges                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listFridgeReadings            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listQuarantines               ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
saveFridge                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createFridgeReading           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
releaseFromQuarantine         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
readBarcode                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createBarcodeLink             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
`;

const started = async ({ clinician, clinic }) => ({ stocktakeId: (await countingAt(clinician, clinic.id)).id });

async function counted({ clinician, clinic }) {
  const stocktake = await countingAt(clinician, clinic.id);
  const count = await ok(stocktake.count(shelf(clinician), '0', { expiry: '2090-01-31' }));
  return { stocktake, stocktakeId: stocktake.id, countId: count.id };
}

const fridge = async ({ clinician, clinic }) => ({ fridgeId: (await addFridge(clinician, [], clinic.id)).id });

export const inputs = {
  countProduct: async (place) => ({ ...(await started(place)), sealed: '0' }),
  giveVarianceReason: counted,
  finishCounting: counted,
  async approveVariances(place) {
    const { stocktake, stocktakeId } = await counted(place);
    await ok(stocktake.finish());
    return { stocktakeId, variances: [] };
  },
  abandonStocktake: started,
  exportStocktakePdf: started,
  createVial: () => ({ medicineId: MEDICINES.aurelox.id, content: '100', diluent: 'Saline', millilitres: '2.5' }),
  finishVial: async ({ clinician, clinic }) => ({
    vialId: (await mixVial(clinician, shelf(clinician, { clinicId: clinic.id, productId: MEDICINES.aurelox.id }))).id,
  }),
  listFridgeReadings: fridge,
  saveFridge: () => ({ openDays: [1], medicineIds: [] }),
  createFridgeReading: async (place) => ({
    ...(await fridge(place)),
    currentTenths: 50,
    minimumTenths: 40,
    maximumTenths: 60,
  }),
  async releaseFromQuarantine({ clinician, clinic }) {
    const stock = shelf(clinician, { clinicId: clinic.id, productId: MEDICINES.booster.id, batch: 'COLD' });
    await ok(stock.receive('1'));
    await ok((await addFridge(clinician, [stock.productId], clinic.id)).log(50, 40, 120));
    const { items } = await ok(clinician.get(`${stock.clinicPath}/quarantines`, { cleared: false }));
    return { quarantineIds: [items[0].id] };
  },
  readBarcode: () => ({ code: '9521234500018' }),
  createBarcodeLink: () => ({ gtin: '09521234500018', medicineId: MEDICINES.aurelox.id }),
};
