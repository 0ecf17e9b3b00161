import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging, wholeNumber } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';

const answer = z.object({
  orderId: z.string(),
  rating: z.int(),
  comment: z.string().nullable(),
  answeredAt: z.string(),
});
const answering = { method: 'POST', access: { anywhere: 'shop.buy' }, output: answer } as const;
const rating = wholeNumber(1, 5);
const comment = optionalText(2000).optional();

export const saveSurvey = defineContract({
  ...answering,
  name: 'saveSurvey',
  summary: 'As an order’s buyer, rate how easy it was from 1 to 5. A second answer replaces the first',
  path: '/api/v1/store/feedbackSurvey/save',
  input: z.object({ orderId: id, rating, comment }),
});

export const updateSurvey = defineContract({
  ...answering,
  name: 'updateSurvey',
  summary: 'Change the rating or the comment of an answer',
  path: '/api/v1/store/feedbackSurvey/update',
  input: z.object({ orderId: id, rating: rating.optional(), comment }),
});

export const listSurveyAnswers = defineContract({
  name: 'listSurveyAnswers',
  summary: 'List buyers’ answers, latest first, with how many gave each rating',
  method: 'GET',
  path: '/api/v2/store/survey-answers',
  access: { anywhere: 'store.manage' },
  input: z.object({ rating: rating.optional(), ...paging }),
  output: listOf(
    answer.extend({ number: z.string(), clinicName: z.string(), timeZone: z.string(), buyerName: z.string() }),
  ).extend({
    ratings: z.array(z.object({ rating: z.int(), answers: z.int() })),
  }),
});
