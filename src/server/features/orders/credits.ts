import type * as z from 'zod';
import { deriveId } from '#domain/kernel/ids';
import { formatMoney } from '#domain/kernel/money';
import { invalidField, notFound } from '#domain/kernel/refusal';
import { moveTo } from '#domain/kernel/transitions';
import type { decideCredit } from '#domain/orders/office-contracts';
import { CREDIT_TRANSITIONS, type CreditRequest, creditRequests, creditText } from '#domain/orders/public';
import { type OrderDraft, refundOrder } from '#server/features/ordering/public';
import { rowById } from '#server/platform/database/rows';
import * as tables from './tables';

/** Gives what was credited, with GST. What the line has already had back is not given again. */
async function refund(draft: OrderDraft, credit: CreditRequest, asked: number | undefined): Promise<number> {
  const line = draft.lines.find(({ id }) => id === credit.lineId);
  if (!line) throw new Error('A credit request has no line');
  if ((asked ?? 0) > credit.claimedCents)
    throw invalidField('amountCents', `The claim is for ${formatMoney(credit.claimedCents)}.`);
  const amountCents = Math.min(asked ?? credit.claimedCents, line.netCents - line.refundedCents);
  if (amountCents === 0) return 0;
  const whole = amountCents === credit.claimedCents && line.packs[0]?.variantId === line.variantId;
  const quantity = whole ? Math.min(credit.packs, line.quantity - line.refunded) : 0;
  const lines = [{ lineId: line.id, quantity, amountCents }];
  const note = await refundOrder(draft, { id: deriveId(credit.id, 'refund'), reason: creditText(credit), lines });
  return note?.totalCents ?? 0;
}

export async function settleCredit(draft: OrderDraft, input: z.output<typeof decideCredit.input>): Promise<void> {
  const { status, note } = input;
  const credit = await rowById(draft.tx, tables.creditRequests, input.id);
  if (!credit) throw notFound('credit request');
  if (credit.status === status) return;
  moveTo(CREDIT_TRANSITIONS, 'credit request', credit.status, status);
  if (status === 'declined' && !note) throw invalidField('note', 'Say why it is declined.');
  draft.tell(`Credit ${status} for ${creditText(credit)}${note ? `: ${note}` : ''}`);
  draft.put(creditRequests, {
    ...credit,
    status,
    creditedCents: status === 'approved' ? await refund(draft, credit, input.amountCents) : null,
    decidedAt: draft.services.now(),
    decidedByName: draft.by?.name ?? null,
    decisionNote: note || null,
  });
}
