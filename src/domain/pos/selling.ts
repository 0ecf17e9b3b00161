import * as z from 'zod';
import { ownedBy } from '../drugbook/public';
import { formatInstant } from '../kernel/dates';
import { deriveId, id } from '../kernel/ids';
import { cents, formatMoney, sumOf, TAX_CODES } from '../kernel/money';
import { movedQuantity } from '../kernel/quantity';
import { invalidField, Refusal } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { idsOf, needPatient } from '../patients/public';
import { storeAccounts } from '../store/public';
import { type Decider, defineCommand } from '../sync/command';
import { treatments } from '../treatments/public';
import { tillOf } from './price-list';
import { saleLines, saleRefunds, sales, TENDERS, tills } from './records';
import { addUp, grossOf, gstIn, inCash, referenceOf, stands } from './sums';

const selling = { version: 1, capability: 'pos.sell', reviewWith: 'pos.sell' } as const;

export const MOST_LINES = 50;
const LARGEST_SALE = 100_000_000;
/** From this amount, a tax invoice must say who bought. */
const NAMED_FROM = 100_000;

const saleInput = z.object({
  patientId: id.optional(),
  treatmentId: id.optional(),
  buyerName: optionalText(120).optional(),
  // A line carries its own price, because the money has been taken whatever the price list says by now.
  lines: z
    .array(
      z.object({
        name: text(120, 'Enter what was sold.'),
        quantity: movedQuantity,
        unit: optionalText(20).optional(),
        unitCents: cents,
        taxCode: z.enum(TAX_CODES).default('gst'),
      }),
    )
    .min(1, 'Add at least one item.')
    .max(MOST_LINES, `A sale holds at most ${MOST_LINES} items.`),
  discountCents: cents.default(0),
  paidBy: z.enum([...TENDERS, 'both'], 'Choose how it was paid.'),
  terminalCents: cents.optional().meta({ description: 'With `both`, the part that went through the terminal.' }),
  tenderedCents: cents.optional(),
  terminalReference: optionalText(60).optional(),
});
type SaleInput = z.output<typeof saleInput>;

function paymentOf({ paidBy, tenderedCents, terminalReference, ...sale }: SaleInput, totalCents: number) {
  const terminalCents = { terminal: totalCents, cash: 0, both: sale.terminalCents ?? 0 }[paidBy];
  if (paidBy === 'both' && (terminalCents === 0 || terminalCents >= totalCents))
    throw invalidField('terminalCents', `Enter an amount above $0.00 and under ${formatMoney(totalCents)}.`);
  const cashCents = inCash(totalCents - terminalCents);
  const tendered = paidBy === 'terminal' ? null : (tenderedCents ?? null);
  if (tendered !== null && tendered < cashCents)
    throw invalidField('tenderedCents', `That is less than the ${formatMoney(cashCents)} due in cash.`);
  return {
    terminalCents,
    cashCents,
    tenderedCents: tendered,
    terminalReference: (paidBy !== 'cash' && terminalReference) || null,
  };
}

/** The money has changed hands, so a second charge is recorded and flagged rather than refused. */
function chargeChart(treatmentId: string, decider: Decider) {
  const treatment = decider.need(treatments, treatmentId, 'treatmentId');
  if (treatment.clinicId !== decider.clinic.id)
    throw invalidField('treatmentId', 'This treatment was given at another clinic. Charge it there.');
  if (treatment.status === 'cancelled') decider.flag('chart_cancelled', 'This treatment has been cancelled.');
  for (const earlier of decider.find(sales, 'treatmentId', treatmentId).filter(stands)) {
    const when = formatInstant(earlier.soldAt, decider.clinic.timeZone);
    decider.flag(
      'charged_twice',
      `${earlier.soldByName} has already charged ${formatMoney(earlier.totalCents)} for this treatment, on ${when} (sale ${referenceOf(earlier)}). If that was the same payment, refund one of the two.`,
    );
  }
  return treatment;
}

function buyerOf({ patientId, treatmentId, buyerName }: SaleInput, decider: Decider) {
  const treatment = treatmentId ? chargeChart(treatmentId, decider) : undefined;
  const named = treatment?.patientId ?? patientId;
  const patient = named ? needPatient(decider, named) : undefined;
  if (patient && patientId && !idsOf(patient).includes(patientId))
    throw invalidField('patientId', 'This treatment is another patient’s.');
  return {
    patientId: patient?.id ?? null,
    treatmentId: treatmentId ?? null,
    buyerName: buyerName || (patient ? `${patient.givenName} ${patient.familyName}`.trim() : null),
  };
}

export const recordSale = defineCommand({
  ...selling,
  name: 'pos.sell',
  title: 'Sale',
  payload: saleInput,
  describe: ({ lines, discountCents }) => `Sale of ${formatMoney(sumOf(lines, grossOf) - discountCents)}`,
  decide(sale, decider) {
    const { id: saleId, clinic, author } = decider;
    if (!decider.get(storeAccounts, clinic.id)?.posEnabled)
      decider.insist(
        new Refusal('conflict', `Point of sale is not switched on at ${clinic.name}.`, { code: 'pos_off' }),
      );
    const grossCents = sumOf(sale.lines, grossOf);
    if (grossCents > LARGEST_SALE) throw invalidField('lines', `A sale can be at most ${formatMoney(LARGEST_SALE)}.`);
    if (sale.discountCents > grossCents)
      throw invalidField('discountCents', `The discount can be at most ${formatMoney(grossCents)}.`);
    const { lines, ...totals } = addUp(sale.lines, sale.discountCents);
    const buyer = buyerOf(sale, decider);
    if (totals.totalCents >= NAMED_FROM && !buyer.buyerName)
      throw invalidField('buyerName', `A sale of ${formatMoney(NAMED_FROM)} or more needs the buyer’s name.`);
    const till = tillOf(decider);
    const number = till.lastNumber + 1;
    decider.put(tills, { ...till, lastNumber: number });
    decider.create(sales, {
      ...ownedBy(decider),
      ...buyer,
      ...totals,
      ...paymentOf(sale, totals.totalCents),
      id: saleId,
      number,
      sellerName: till.sellerName ?? clinic.name,
      abn: till.abn,
      soldAt: decider.savedAt,
      soldById: author.id,
      soldByName: author.name,
      discountCents: sale.discountCents,
      refundedCents: 0,
    });
    for (const [position, line] of lines.entries()) {
      const ids = { ...ownedBy(decider), id: deriveId(saleId, 'line', String(position)), saleId, position };
      decider.create(saleLines, { ...line, ...ids, unit: line.unit || null, refundedCents: 0 });
    }
  },
});

export const refundSale = defineCommand({
  ...selling,
  name: 'pos.refund',
  title: 'Refund',
  payload: z.object({
    saleId: id,
    amounts: z
      .array(cents)
      .max(MOST_LINES)
      .meta({ description: 'What is given back on each line, in the sale’s order.' }),
    paidBy: z.enum(TENDERS, 'Choose how it was given back.'),
    reason: text(500, 'Enter the reason.'),
  }),
  describe: ({ amounts, saleId }) =>
    `Refund of ${formatMoney(sumOf(amounts, Number))} on sale ${referenceOf({ id: saleId })}`,
  decide({ saleId, amounts, paidBy, reason }, decider) {
    const sale = decider.need(sales, saleId, 'saleId');
    const lines = decider.find(saleLines, 'saleId', saleId);
    const totalCents = sumOf(amounts, Number);
    if (amounts.length > lines.length) throw invalidField('amounts', 'There are more amounts than the sale has lines.');
    if (totalCents === 0) throw invalidField('amounts', 'Enter an amount for at least one item.');
    if (totalCents > sale.totalCents)
      throw invalidField('amounts', `The sale was for ${formatMoney(sale.totalCents)}.`);
    let gstCents = 0;
    for (const line of lines) {
      const amount = amounts[line.position];
      if (!amount) continue;
      const refundedCents = line.refundedCents + amount;
      if (refundedCents > line.totalCents) {
        const left = formatMoney(Math.max(0, line.totalCents - line.refundedCents));
        decider.insist(
          invalidField(`amounts.${line.position}`, `${line.name} has ${left} left to refund.`, 'over_refund'),
        );
      }
      // By difference, so that several part refunds give back exactly the line's GST.
      gstCents += gstIn(refundedCents, line.taxCode) - gstIn(line.refundedCents, line.taxCode);
      decider.put(saleLines, { ...line, refundedCents });
    }
    decider.put(sales, { ...sale, refundedCents: sale.refundedCents + totalCents });
    decider.create(saleRefunds, {
      ...ownedBy(decider),
      id: decider.id,
      saleId,
      reason,
      totalCents,
      gstCents,
      refundedAt: decider.savedAt,
      refundedByName: decider.author.name,
      cashCents: paidBy === 'cash' ? inCash(totalCents) : 0,
      terminalCents: paidBy === 'terminal' ? totalCents : 0,
    });
  },
});
