import * as z from 'zod';
import { defineContract } from '../api/contract';
import { changing, creating } from '../api/editing';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText, text } from '../kernel/text';
import { maybeText } from '../sync/collection';

const enquiry = z.object({
  id: z.string(),
  version: z.int(),
  clinicId: z.string(),
  productId: z.string(),
  productName: z.string(),
  message: z.string(),
  askedAt: z.string(),
  askedByName: z.string(),
  answer: maybeText,
  answeredAt: maybeText,
  answeredByName: maybeText,
});

const listed = enquiry.extend({ clinicName: z.string(), timeZone: z.string() });
export type Enquiry = z.infer<typeof listed>;

export const askAboutProduct = defineContract({
  name: 'askAboutProduct',
  summary: 'Ask the platform a question about a product',
  method: 'POST',
  path: '/api/v1/clinics/products/enquiry',
  access: { anywhere: 'shop.buy' },
  input: z.object({ ...creating, clinicId: id.optional(), productId: id, message: text(2000, 'Enter your question.') }),
  output: enquiry,
});

export const listEnquiries = defineContract({
  name: 'listEnquiries',
  summary: 'List the product enquiries of the caller’s clinics, newest first',
  method: 'GET',
  path: '/api/v2/shop/enquiries',
  access: { anywhere: 'shop.buy' },
  input: z.object({
    ...paging,
    clinicId: id.optional(),
    productId: id.optional(),
    status: z.enum(['open', 'answered']).optional(),
    search: optionalText(100).optional(),
  }),
  output: listOf(listed),
});

export const answerEnquiry = defineContract({
  name: 'answerEnquiry',
  summary: 'Answer an enquiry, or correct the answer, and tell whoever asked',
  method: 'POST',
  path: '/api/v2/shop/enquiries/{id}/answer',
  access: { anywhere: 'store.manage' },
  input: z.object({ ...changing, answer: text(4000, 'Enter the answer.') }),
  output: enquiry,
});
