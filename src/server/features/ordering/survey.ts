import { count, desc, eq, getTableColumns } from 'drizzle-orm';
import { asList, offsetOf } from '#domain/api/lists';
import { notFound, Refusal } from '#domain/kernel/refusal';
import { listSurveyAnswers, saveSurvey, updateSurvey } from '#domain/ordering/survey-contracts';
import { type Call, handle } from '#server/platform/http/handler';
import { clinics } from '#server/platform/tenancy/tables';
import { orderFor } from './read-order';
import { orders, surveyAnswers } from './tables';

async function answer(
  call: Call,
  { orderId, ...given }: { orderId: string; rating?: number; comment?: string },
  { changing = false } = {},
) {
  const { tx, actor, services } = call;
  const { order } = await orderFor(call, orderId, 'shop.buy');
  if (order.buyerId !== actor.id) throw new Refusal('forbidden', 'Only the person who made an order can rate it.');
  const [before] = changing ? await tx.select().from(surveyAnswers).where(eq(surveyAnswers.orderId, orderId)) : [];
  const rating = given.rating ?? before?.rating;
  if (rating === undefined || (changing && !before)) throw notFound('answer');
  const row = {
    orderId,
    organisationId: order.organisationId,
    rating,
    comment: (given.comment ?? before?.comment) || null,
    answeredAt: services.now(),
  };
  await tx.insert(surveyAnswers).values(row).onConflictDoUpdate({ target: surveyAnswers.orderId, set: row });
  return row;
}

export const surveyHandlers = [
  handle(saveSurvey, (input, call) => answer(call, input)),

  handle(updateSurvey, (input, call) => answer(call, input, { changing: true })),

  handle(listSurveyAnswers, async ({ rating, ...paging }, { tx }) => {
    const rated = rating ? eq(surveyAnswers.rating, rating) : undefined;
    const items = await tx
      .select({
        ...getTableColumns(surveyAnswers),
        number: orders.number,
        buyerName: orders.buyerName,
        clinicName: clinics.name,
        timeZone: clinics.timeZone,
      })
      .from(surveyAnswers)
      .innerJoin(orders, eq(orders.id, surveyAnswers.orderId))
      .innerJoin(clinics, eq(clinics.id, orders.clinicId))
      .where(rated)
      .orderBy(desc(surveyAnswers.answeredAt), surveyAnswers.orderId)
      .limit(paging.limit)
      .offset(offsetOf(paging));
    const ratings = await tx
      .select({ rating: surveyAnswers.rating, answers: count() })
      .from(surveyAnswers)
      .groupBy(surveyAnswers.rating)
      .orderBy(desc(surveyAnswers.rating));
    return { ...asList(items, await tx.$count(surveyAnswers, rated), paging), ratings };
  }),
];
