import * as z from 'zod';
import { cents } from '../kernel/money';

/** Both are without GST. */
export const feeSchedule = z.object({ perItemCents: cents, deliveryCents: cents });
export type FeeSchedule = z.infer<typeof feeSchedule>;

/** Ten per cent, with half a cent rounded up. */
const gstOn = (amount: number) => Math.floor((amount + 5) / 10);

export function feesFor({ perItemCents, deliveryCents }: FeeSchedule, items: number) {
  const dispensingCents = perItemCents * items;
  return withTotal({ dispensingCents, deliveryCents, gstCents: gstOn(dispensingCents) + gstOn(deliveryCents) });
}

export const withTotal = (fees: { dispensingCents: number; deliveryCents: number; gstCents: number }) => ({
  dispensingCents: fees.dispensingCents,
  deliveryCents: fees.deliveryCents,
  gstCents: fees.gstCents,
  totalCents: fees.dispensingCents + fees.deliveryCents + fees.gstCents,
});

export type Fees = ReturnType<typeof withTotal>;
