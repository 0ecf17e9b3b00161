import { eq } from 'drizzle-orm';
import * as records from '#domain/stocktake/records';
import { hasVariance } from '#domain/stocktake/variance';
import { defineEvent, notify } from '#server/features/notifications/public';
import { onWrite } from '#server/platform/jobs/on-write';
import { stockCounts, stocktakes } from './tables';

const wording = { action: 'Open the stocktake', example: { clinic: 'Example Clinic' } };

const submitted = defineEvent({
  ...wording,
  name: 'stocktake.submitted',
  title: 'A stocktake at {{ clinic }} is ready to approve',
  body: 'Counting has finished. The register is adjusted only once a manager approves it.',
});

const reopened = defineEvent({
  ...wording,
  name: 'stocktake.reopened',
  title: 'A stocktake at {{ clinic }} has reopened',
  body: 'Work from before the count arrived after it was approved, and left a new variance to approve.',
});

const forManagers = (clinic: { id: string; name: string }, stocktakeId: string) => ({
  to: [{ clinicId: clinic.id, capability: 'drugbook.manage' as const }],
  values: { clinic: clinic.name },
  link: { screen: 'stocktake', values: { clinic: clinic.id, stocktakeId } },
});

export const stocktakeEvents = [submitted, reopened];

export const stocktakeJobs = [
  onWrite({
    name: submitted.name,
    collection: records.stocktakes,
    when: ({ status }) => status === 'submitted',
    run: ({ id }, call) =>
      notify(call, submitted, { ...forManagers(call.clinic, id), key: id, exceptUserId: call.author.id }),
  }),
  onWrite({
    name: reopened.name,
    collection: records.stockCounts,
    when: hasVariance,
    // Judged by how things stand now, since the variance may have been approved while this waited.
    async run({ id }, call) {
      const [found] = await call.tx
        .select({ count: stockCounts, stocktake: stocktakes })
        .from(stockCounts)
        .innerJoin(stocktakes, eq(stocktakes.id, stockCounts.stocktakeId))
        .where(eq(stockCounts.id, id));
      if (found?.stocktake.status !== 'approved' || !hasVariance(found.count)) return;
      const { stocktake } = found;
      await notify(call, reopened, {
        ...forManagers(call.clinic, stocktake.id),
        key: `${stocktake.id}/${stocktake.closedAt}`,
      });
    },
  }),
];
