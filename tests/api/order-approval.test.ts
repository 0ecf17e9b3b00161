import { eq, like } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { DAY } from '#domain/kernel/dates';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { emails } from '#server/platform/mail/tables';
import { memberships, organisations } from '#server/platform/tenancy/tables';
import { serverForFile } from '../support/server';
import { CARDS } from '../support/stripe-stand-in';
import { ok } from './support/drugbook';
import { linksFor } from './support/inventory';
import { placeOrder } from './support/orders';
import { cartOf, checkOut, CLINIC_CALLS, invoicesOf, onShelf, orderNow, reviewOf, saveCard } from './support/payments';
import { addProduct, addToCart, buy, setAccount } from './support/store';

const server = serverForFile({ stripe: true });
const { fitzroy, newFarm, glenelg } = CLINICS;
let nurse, doctor;

beforeAll(async () => {
  [nurse, doctor] = [await server.as('nurse'), await server.as('doctor')];
  await setAccount(server, fitzroy, { doctorApprovalFlowEnabled: true, accountLevelId: null });
});

async function submit(more = {}) {
  const product = await addProduct(server, { onHand: 5, name: 'Secretox', prescriptionOnly: true });
  return { ...(await buy(nurse, fitzroy.id, [[product, 2]], { payBy: undefined, ...more })), product };
}
const decide = (who, { id }, decision) => who.patch(`/api/v1/order-approval/${id}/status`, decision);
const tokensFor = ({ id }) => linksFor(server, id, 's4-approval-response');
const linkPath = ({ id }) => `/api/v2/order-requests/${id}/link`;

test('a card is charged only once the doctor approves, and once however often she presses', async () => {
  const order = await submit({ paymentMethodId: await saveCard(server, nurse, fitzroy.id) });
  await server.runJobs();
  expect(order).toMatchObject({ status: 'awaiting-approval', parts: [{ status: 'waiting' }] });
  expect([
    server.stripe.all('payment_intent'),
    await invoicesOf(nurse, order),
    (await cartOf(nurse, fitzroy.id)).items,
  ]).toEqual([[], [], []]);
  expect((await checkOut(nurse, fitzroy.id, { requestId: order.id })).body.msg).toContain('waiting for approval');
  expect((await decide(nurse, order, { status: 'approved' })).status).toBe(403);
  expect((await decide(doctor, order, { status: 'approved', approverId: nurse.user.id })).status).toBe(403);
  expect(
    (await ok(doctor.get(`${CLINIC_CALLS}/orders-request`, { clinicId: fitzroy.id, status: 'pending' }))).items,
  ).toMatchObject([{ requestId: order.id }]);

  await Promise.all([1, 2].map(() => ok(decide(doctor, order, { status: 'approved', approverId: doctor.user.id }))));
  await server.runJobs();
  expect(await orderNow(nurse, order)).toMatchObject({
    status: 'placed',
    paymentStatus: 'paid',
    approvalStatus: 'approved',
    decidedByName: 'Anika Voss',
  });
  expect(server.stripe.charged()).toEqual([2200]);
  expect((await decide(doctor, order, { status: 'rejected', notes: 'Too late' })).status).toBe(409);
});

test('an approved order whose card needs its holder, or that named no way to pay, is paid by its request id', async () => {
  const checked = await submit({ paymentMethodId: await saveCard(server, nurse, fitzroy.id, CARDS.checked) });
  const open = await submit();
  for (const order of [checked, open]) await ok(decide(doctor, order, { status: 'approved' }));
  await server.runJobs();
  expect([(await orderNow(nurse, checked)).status, (await orderNow(nurse, open)).status]).toEqual([
    'payment-failed',
    'awaiting-payment',
  ]);
  for (const { id } of [checked, open])
    expect((await ok(checkOut(nurse, fitzroy.id, { requestId: id, payBy: 'account' }))).order.status).toBe('placed');
  expect([await onShelf(server, checked.product), await onShelf(server, open.product)]).toEqual([3, 3]);
});

test('the emailed link names no product, decides nothing when opened, and decides once', async () => {
  const order = await submit({ payBy: 'account' });
  const { doctor: token, ...others } = await tokensFor(order);
  expect(others).toEqual({});
  expect(await server.db.$count(emails, like(emails.body, '%Secretox%'))).toBe(0);
  expect(await ok(server.anonymous.get(linkPath(order), { token }))).toMatchObject({
    approvalStatus: 'pending',
    holderName: 'Anika Voss',
  });
  expect((await server.anonymous.get(linkPath(await submit()), { token })).status).toBe(404);
  const press = (decision) => server.anonymous.post(`${linkPath(order)}/decision`, { token, ...decision });
  expect((await press({ status: 'rejected' })).body.fields).toHaveProperty('notes');
  expect(await onShelf(server, order.product)).toBe(3);
  expect(await ok(press({ status: 'rejected', notes: 'Use what Surry Hills has' }))).toMatchObject({
    status: 'rejected',
    parts: [{ status: 'cancelled' }],
  });
  expect((await press({ status: 'approved' })).status).toBe(409);
  expect([await onShelf(server, order.product), await invoicesOf(nurse, order)]).toEqual([5, []]);
});

test('approval can be asked for where it is not required, but not where nobody can give it', async () => {
  const ask = async ({ id: clinicId }) => (
    await ok(addToCart(nurse, clinicId, await addProduct(server))),
    nurse.post('/api/v1/order-approval/create-request', { clinicId })
  );
  expect((await ok(ask(CLINICS.surryHills))).status).toBe('awaiting-approval');
  expect((await ask(glenelg)).body.code).toBe('no_approver');
  const { clinics } = await ok(nurse.get(`/api/v1/organization/${fitzroy.organisationId}/check-doctor-approval-flow`));
  expect(clinics.map((clinic) => clinic.doctorApprovalFlowEnabled)).toEqual([false, true, false]);
});

test('in Queensland the custodian buys or approves S4 stock, and with none it cannot be bought', async () => {
  const [custodian, franchise] = [await server.as('clinic'), await server.as('franchise')];
  const [toxin, gauze] = [await addProduct(server, { prescriptionOnly: true }), await addProduct(server)];
  await setAccount(server, newFarm, { custodianId: custodian.user.id, doctorApprovalFlowEnabled: false });
  expect((await buy(custodian, newFarm.id, [[toxin, 1]])).status).toBe('placed');
  expect((await buy(franchise, newFarm.id, [[gauze, 1]])).status).toBe('placed');
  const order = await buy(franchise, newFarm.id, [[toxin, 1]]);
  expect(await orderNow(franchise, order)).toMatchObject({
    status: 'awaiting-approval',
    approverNames: ['Sunniva Park'],
  });

  await ok(addToCart(custodian, newFarm.id, toxin));
  await setAccount(server, newFarm, { custodianId: null });
  expect((await decide(custodian, order, { status: 'approved' })).body.code).toBe('needs_custodian');
  expect((await reviewOf(custodian, newFarm.id)).inactive).toMatchObject([
    { reason: expect.stringContaining('dispense request') },
  ]);
  expect((await addToCart(franchise, newFarm.id, toxin)).body.code).toBe('needs_custodian');
});

test('a buyer’s survey answer can be changed, by her alone, and reaches the platform', async () => {
  const { id: orderId } = await buy(nurse, CLINICS.surryHills.id, [[await addProduct(server), 1]]);
  const send = (who, verb: string, answer) => who.post(`/api/v1/store/feedbackSurvey/${verb}`, { orderId, ...answer });
  expect((await send(nurse, 'update', { rating: 4 })).status).toBe(404);
  await ok(send(nurse, 'save', { rating: 2, comment: 'Slow' }));
  await ok(send(nurse, 'update', { rating: 3 }));
  expect((await send(await server.as('nurse2'), 'save', { rating: 5 })).status).toBe(403);
  expect(await ok((await server.as('superadmin')).get('/api/v2/store/survey-answers'))).toMatchObject({
    items: [{ orderId, rating: 3, comment: 'Slow' }],
    ratings: [{ rating: 3, answers: 1 }],
  });
});

test('not even the platform can order a medicine for a business that it has not approved', async () => {
  const toxin = await addProduct(server, { prescriptionOnly: true });
  await server.db
    .update(organisations)
    .set({ isApproved: false })
    .where(eq(organisations.id, CLINICS.fremantle.organisationId));
  await expect(placeOrder(server, CLINICS.fremantle, [[toxin, 1]])).rejects.toThrow('No longer available');
});

test('a link stops working when its doctor leaves or it expires, and the order then lapses and frees its stock', async () => {
  const order = await submit();
  const { doctor: token } = await tokensFor(order);
  const open = () => server.anonymous.get(linkPath(order), { token });
  await server.db
    .update(memberships)
    .set({ endedAt: server.services.now() })
    .where(eq(memberships.userId, ACCOUNTS.doctor.id));
  expect((await open()).status).toBe(404);
  server.advanceClock(8 * DAY);
  expect((await open()).body.code).toBe('link_expired');
  await server.runSchedules();
  expect([(await orderNow(await server.as('nurse'), order)).status, await onShelf(server, order.product)]).toEqual([
    'cancelled',
    5,
  ]);
});
