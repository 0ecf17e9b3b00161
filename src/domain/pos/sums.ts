import { groupBy } from '../kernel/grouping';
import { shareOf, spread, sumOf, type TaxCode } from '../kernel/money';
import { type Quantity, sum, toHundredths } from '../kernel/quantity';
import type { Dose, Treatment } from '../treatments/public';
import type { RetailPrice, Sale, SaleRefund } from './records';

/** The GST within an amount that includes it. */
export const gstIn = (amount: number, taxCode: TaxCode) => (taxCode === 'gst' ? shareOf(amount, 1, 11) : 0);

/** There is no coin under five cents. */
export const inCash = (amount: number) => Math.round(amount / 5) * 5;

interface Charge {
  quantity: Quantity;
  unitCents: number;
  taxCode: TaxCode;
}

export const grossOf = ({ quantity, unitCents }: Omit<Charge, 'taxCode'>) =>
  shareOf(unitCents, Number(toHundredths(quantity)), 100);

/** The discount is spread over the lines to the cent, and each line's GST follows from what is left. */
export function addUp<Line extends Charge>(charges: readonly Line[], discountCents: number) {
  const shares = spread(discountCents, charges.map(grossOf));
  const lines = charges.map((line, at) => {
    const totalCents = grossOf(line) - (shares[at] ?? 0);
    return { ...line, discountCents: shares[at] ?? 0, totalCents, gstCents: gstIn(totalCents, line.taxCode) };
  });
  return {
    lines,
    totalCents: sumOf(lines, (line) => line.totalCents),
    gstCents: sumOf(lines, (line) => line.gstCents),
  };
}

/** A treatment's fee and the medicines charted on it. A medicine that is not on the price list comes with no price. */
export function chargesFor(prices: readonly RetailPrice[], treatment: Treatment, doses: readonly Dose[]) {
  const listed = prices.filter(({ active }) => active);
  const charge = (name: string, quantity: Quantity, unit: string | null, price: RetailPrice | undefined) => ({
    name: price?.name ?? name,
    quantity,
    unit,
    unitCents: price?.priceCents ?? null,
    taxCode: price?.taxCode ?? 'gst',
  });
  const given = groupBy(
    doses.filter(({ active }) => active).toSorted((a, b) => a.givenAt.localeCompare(b.givenAt)),
    ({ medicineId }) => medicineId,
  );
  const medicines = [...given].flatMap(([medicineId, own]) => {
    const price = listed.find((one) => one.medicineId === medicineId);
    return own[0] ? charge(own[0].medicineName, sum(own.map((dose) => dose.quantity)), own[0].unit, price) : [];
  });
  const fee = listed.find(({ treatmentTypeId }) => treatmentTypeId === treatment.treatmentTypeId);
  return [
    ...(fee || medicines.length === 0 ? [charge(treatment.treatmentTypeName, '1', null, fee)] : []),
    ...medicines,
  ];
}

/** A sale that has been refunded whole leaves its chart free to be charged again. */
export const stands = ({ totalCents, refundedCents }: Sale) => refundedCents === 0 || refundedCents < totalCents;

/** It is known as soon as the sale is saved, which its number is not. */
export const referenceOf = ({ id }: { id: string }) => `${id.slice(0, 4)}-${id.slice(4, 8)}`.toUpperCase();

export function takingsOf(sales: readonly Sale[], refunds: readonly SaleRefund[]) {
  const net = (field: 'totalCents' | 'gstCents' | 'cashCents' | 'terminalCents') =>
    sumOf(sales, (sale) => sale[field]) - sumOf(refunds, (refund) => refund[field]);
  return {
    soldCents: sumOf(sales, ({ totalCents }) => totalCents),
    refundedCents: sumOf(refunds, ({ totalCents }) => totalCents),
    netCents: net('totalCents'),
    gstCents: net('gstCents'),
    cashCents: net('cashCents'),
    terminalCents: net('terminalCents'),
    roundingCents: net('cashCents') + net('terminalCents') - net('totalCents'),
  };
}
