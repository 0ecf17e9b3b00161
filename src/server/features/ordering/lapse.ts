import { and, inArray, lt, sql } from 'drizzle-orm';
import * as z from 'zod';
import { DAY, shift } from '#domain/kernel/dates';
import { isPending } from '#domain/ordering/progress';
import { LINK_DAYS } from '#server/platform/auth/decision-links';
import { defineJob } from '#server/platform/jobs/job';
import { editOrder } from './edit-order';
import { tellOfLapse } from './notices';
import { openPaymentOf } from './pay';
import { cancelOrder } from './refund';
import { orders } from './tables';

/** An order does not hold its stock and prices for ever. Each is cancelled in a transaction of its own. */
export const lapseOrders = defineJob({
  name: 'ordering.lapse',
  data: z.unknown(),
  schedule: '0 * * * *',
  async run(_, services) {
    const { system } = services.database;
    const waiting = inArray(orders.status, ['awaiting-approval', 'awaiting-payment', 'payment-failed']);
    const old = lt(sql`coalesce(${orders.decidedAt}, ${orders.submittedAt})`, shift(services.now(), -LINK_DAYS * DAY));
    for (const { id, decidedAt } of await system.select().from(orders).where(and(waiting, old))) {
      await system.transaction((tx) =>
        editOrder({ tx, services }, id, null, async (draft) => {
          if (!isPending(draft.order) || draft.order.decidedAt !== decidedAt || (await openPaymentOf(draft, id)))
            return;
          await cancelOrder(draft, { reason: `It waited more than ${LINK_DAYS} days` });
          await tellOfLapse(draft);
        }),
      );
    }
  },
});
