import { disposeOfPacks } from '#domain/deliveries/afterwards';
import { arrivalId, receiveDelivery } from '#domain/deliveries/receive';
import { addDays, DAY, HOUR, shift } from '#domain/kernel/dates';
import type { ClinicFacts } from '#domain/sync/command';
import { cancelOrder, createOrder, decideOrder, editOrder, loadOrder } from '#server/features/ordering/public';
import { settleCredit, ship } from '#server/features/orders/public';
import { loadActor } from '#server/platform/tenancy/load-actor';
import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { applyEvents, type Seed } from './apply-events';
import { ACCOUNTS, CLINICS, type DemoAccount, demoId } from './network';
import { VOUCHERS } from './store-prices';
import { VARIANTS } from './store-range';

interface Story {
  clinic: ClinicFacts;
  by: DemoAccount;
  daysAgo: number;
  goods: Partial<Record<keyof typeof VARIANTS, number>>;
  ends: 'rejected' | 'cancelled' | 'placed' | 'packing' | 'part-shipped' | 'shipped' | 'delivered';
  /** What was wrong with one pack of the first line. */
  fault?: { condition: 'short' | 'damaged' | 'warm'; note: string; credited?: true };
  reference?: string;
  voucherCode?: string;
}

const { surryHills, fitzroy, fremantle, newFarm, braddon, sandyBay } = CLINICS;
const { nurse, orgowner, outsider, clinic: practitioner, doctorclinic, dermaspecialist } = ACCOUNTS;

// Surry Hills receives no medicine here, so that its drugbook stays as its own story left it.
// oxfmt-ignore
const STORIES: Story[] = [
  { clinic: surryHills, by: nurse, daysAgo: 128, goods: { needles: 4, gloves: 6, swabs: 10 }, ends: 'delivered' },
  { clinic: braddon, by: doctorclinic, daysAgo: 96, goods: { cannulas: 2, saline: 2 }, ends: 'delivered', voucherCode: VOUCHERS.welcome.code },
  { clinic: surryHills, by: orgowner, daysAgo: 61, goods: { cleanser: 6, aftercareKit: 4 }, ends: 'delivered', reference: 'PO-2291', fault: { condition: 'damaged', note: 'The pump had snapped off.', credited: true } },
  { clinic: fitzroy, by: nurse, daysAgo: 47, goods: { calmyra: 12 }, ends: 'rejected' },
  { clinic: fitzroy, by: nurse, daysAgo: 40, goods: { dosingSyringes: 3, gauze: 4 }, ends: 'delivered' },
  { clinic: surryHills, by: nurse, daysAgo: 26, goods: { vitaminC: 4 }, ends: 'cancelled' },
  { clinic: sandyBay, by: dermaspecialist, daysAgo: 21, goods: { lipFiller: 4, needles32: 1 }, ends: 'delivered' },
  { clinic: braddon, by: doctorclinic, daysAgo: 12, goods: { aurelox: 3 }, ends: 'delivered', fault: { condition: 'warm', note: 'This vial was outside the cold box.' } },
  { clinic: fremantle, by: outsider, daysAgo: 11, goods: { dissolver: 2, masks: 4 }, ends: 'shipped' },
  { clinic: surryHills, by: nurse, daysAgo: 10, goods: { aurelox: 4, lipKit: 1, sharps: 6 }, ends: 'part-shipped', reference: 'PO-2340' },
  { clinic: newFarm, by: practitioner, daysAgo: 9, goods: { cheekFiller: 3, cannulas22: 1 }, ends: 'packing' },
  { clinic: sandyBay, by: dermaspecialist, daysAgo: 2, goods: { hydrator: 6, coldPacks: 1 }, ends: 'placed' },
];

const named = ({ id, firstName, lastName, profession }: DemoAccount) => ({
  id,
  name: `${firstName} ${lastName}`,
  profession,
});

async function tell(tx: Db, live: Services, story: Story, place: number): Promise<void> {
  const { clinic, by, goods, ends, fault, reference, voucherCode } = story;
  const id = demoId('order', String(place));
  const at = (hours: number) => shift(live.now(), hours * HOUR - story.daysAgo * DAY);
  const after = (hours: number) => ({ tx, services: { ...live, now: () => at(hours) } });
  const office = named(ACCOUNTS.admin);
  const wanted = Object.entries(VARIANTS).flatMap(([name, variant]) => {
    const quantity: unknown = Reflect.get(goods, name);
    return typeof quantity === 'number' ? { variantId: variant.id, quantity } : [];
  });
  const made = await createOrder(after(0), {
    id,
    clinic,
    buyer: named(by),
    wanted,
    reference,
    voucherCode,
    payBy: 'account',
  });
  const doctor = made.needsApproval && (await loadActor(tx, ACCOUNTS.doctor.id));
  const refusal = { status: 'rejected', notes: 'Twelve vials is a year’s use. Did you mean two?' } as const;
  if (doctor) await decideOrder(after(2), id, doctor, ends === 'rejected' ? refusal : { status: 'approved' });
  if (ends === 'rejected' || ends === 'placed') return;
  if (ends === 'cancelled')
    return editOrder(after(1), id, named(by), (draft) => cancelOrder(draft, { reason: 'Ordered twice' }));

  const { parts, lines } = await loadOrder(tx, id);
  for (const { supplierId, position } of ['packing', 'part-shipped'].includes(ends) ? parts.slice(0, 1) : parts) {
    const tracking = { carrier: 'Brolga Freight', trackingNumber: `BF${4_810_200 + place * 37 + position}` };
    await editOrder(after(22), id, office, async (draft) => {
      const [first] = draft.parts;
      if (ends !== 'packing') await ship(draft, { ...tracking, supplierId, notify: false });
      else if (first) first.status = 'processing';
    });
  }
  if (ends !== 'delivered') return;

  const stock = { batch: `ST${2600 + place}K`, expiry: addDays(live.now().slice(0, 10), 600) };
  const items = lines.flatMap(({ id: lineId, quantity, packs }) =>
    packs.map(({ variantId, medicineId, ...pack }) => ({
      ...(medicineId && stock),
      lineId,
      variantId,
      packs: quantity * pack.quantity,
    })),
  );
  const [first, ...rest] = items;
  const counted =
    fault && first ? [{ ...first, ...fault, packs: 1 }, { ...first, packs: first.packs - 1 }, ...rest] : items;
  const delivery = { id: demoId('delivery', id), clinic, by, at: at(70), command: receiveDelivery };
  await applyEvents(tx, live, [{ ...delivery, payload: { orderId: id, items: counted } }]);
  if (fault?.credited) {
    const creditId = arrivalId(delivery.id, 0);
    const payload = { creditId, disposal: 'destroyed' };
    await applyEvents(tx, live, [
      { ...delivery, id: demoId('disposal', id), at: at(71), command: disposeOfPacks, payload },
    ]);
    await editOrder(after(92), id, office, (draft) => settleCredit(draft, { id: creditId, status: 'approved' }));
  }
}

/** Some months of orders. Those that wait for approval or payment are in buying.ts. */
export const seedOrders: Seed = async (tx, services, history) => {
  for (const [place, story] of (history ? STORIES : []).entries()) await tell(tx, services, story, place);
};
