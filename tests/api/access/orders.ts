import { randomUUID } from 'node:crypto';
import { arrivalId } from '#domain/deliveries/receive';
import { ok } from '../support/drugbook';
import { deliver, packsOf, placeOrder, STORE_ORDERS } from '../support/orders';
import { PHOTO } from '../support/scripts';
import { addProduct } from '../support/store';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listClinicOrders              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listOrganisationOrders        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
getClinicOrder                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
requestOrderStatus            ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listOrderedProducts           ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listArrivals                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
createDelivery                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
undoDelivery                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
recordDisposal                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
addCreditPhoto                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    404   403   404   401
listStoreOrders               ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
exportStoreOrders             ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
getStoreOrder                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listOrderableProducts         ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
quoteStoreOrder               ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
createStoreOrder              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
setPartStatus                 ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
recordShipment                ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
changeTracking                ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
withdrawShipment              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
sendTrackingOnce              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
sendTracking                  ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
refundStoreOrder              ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
decideCredit                  ok    ok    403   403   403    403   403   403    403   403   403   403   403   401
listOwnSuppliers              ok    ok    403   403   403    403   403   403    403   403   ok    403   403   401
# The supplier asks about another supplier
listSupplierOrders            ok    ok    403   403   403    403   403   403    403   403   404   403   403   401
getSupplierOrder              ok    ok    403   403   403    403   403   403    403   403   404   403   403   401
getPackingSlip                ok    ok    403   403   403    403   403   403    403   403   404   403   403   401
`;

/** Makes a thing once for each clinic, since most calls leave it as good as they found it. */
function once(make) {
  const made = new WeakMap();
  return (place) => made.get(place.clinic) ?? made.set(place.clinic, make(place)).get(place.clinic);
}

const product = once(({ server }) => addProduct(server, { priceCents: 100 }));
const order = once(async (place) => placeOrder(place.server, place.clinic, [[await product(place), 9000]]));
const unshipped = once(async (place) => placeOrder(place.server, place.clinic, [[await product(place), 1]]));

const about = (source) => async (place) => {
  const { id, parts } = await source(place);
  return { id, orderId: id, supplierId: parts[0].supplierId };
};

const TRACKING = { carrier: 'Example Couriers', notify: false };

async function consignment(place) {
  const { id, lines } = await order(place);
  return { id, shipmentId: randomUUID(), ...TRACKING, lines: [{ lineId: lines[0].id, quantity: 1 }] };
}

async function shipWhole(place) {
  const { id } = await placeOrder(place.server, place.clinic, [[await product(place), 1]]);
  const input = { id, shipmentId: randomUUID(), ...TRACKING };
  await ok(place.superadmin.post(`${STORE_ORDERS}/${id}/updateTracking`, input));
  return input;
}

const [shipped, withdrawable] = [once(shipWhole), once(shipWhole)];

const SEEN_ALL = { seen: 1_000_000 };

const damaged = () =>
  once(async (place) => {
    const [id, whole] = [randomUUID(), await order(place)];
    await ok(deliver(place.clinician, whole, [packsOf(whole.lines[0], 1, { condition: 'damaged', ...SEEN_ALL })], id));
    return arrivalId(id, 0);
  });
const [toUndo, toDispose, toDecide] = [damaged(), damaged(), damaged()];

const basket = async (place) => ({ items: [{ productStoreId: (await product(place)).variantId, quantity: 1 }] });

export const inputs = {
  listOrganisationOrders: ({ clinic }) => ({ id: clinic.organisationId, clinic: undefined }),
  getClinicOrder: about(order),
  requestOrderStatus: async (place) => ({ id: (await unshipped(place)).id, status: 'cancelled' }),
  listArrivals: about(order),
  async createDelivery(place) {
    const { id, lines } = await order(place);
    return { orderId: id, items: [packsOf(lines[0], 1, SEEN_ALL)] };
  },
  undoDelivery: async (place) => ({ arrivalId: await toUndo(place) }),
  recordDisposal: async (place) => ({ creditId: await toDispose(place), disposal: 'returned' }),
  addCreditPhoto: async (place) => ({ creditId: await toDispose(place), file: PHOTO }),
  getStoreOrder: about(order),
  quoteStoreOrder: basket,
  createStoreOrder: basket,
  setPartStatus: async (place) => ({ ...(await about(unshipped)(place)), status: 'cancelled' }),
  recordShipment: consignment,
  changeTracking: shipped,
  withdrawShipment: withdrawable,
  sendTrackingOnce: shipped,
  sendTracking: shipped,
  async refundStoreOrder(place) {
    const { id, lines } = await order(place);
    return { id, refundId: randomUUID(), lines: [{ lineId: lines[0].id, amountCents: 1 }] };
  },
  decideCredit: async (place) => ({ id: await toDecide(place), status: 'approved' }),
  listSupplierOrders: async (place) => ({ id: (await product(place)).supplierId }),
  getSupplierOrder: about(order),
  getPackingSlip: about(order),
};
