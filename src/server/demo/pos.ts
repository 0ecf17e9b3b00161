import { and, desc, eq } from 'drizzle-orm';
import { DAY, HOUR, MINUTE, shift } from '#domain/kernel/dates';
import { setReceiptDetails, setRetailPrice } from '#domain/pos/price-list';
import type { RetailPrice } from '#domain/pos/records';
import { recordSale, refundSale } from '#domain/pos/selling';
import { chargesFor } from '#domain/pos/sums';
import type { ClinicFacts, Command } from '#domain/sync/command';
import { retailPrices } from '#server/features/pos/public';
import { doses, treatments } from '#server/features/treatments/public';
import type { Db } from '#server/platform/database/database';
import { rowsWhere } from '#server/platform/database/rows';
import { applyEvents, type Seed } from './apply-events';
import type { StoryEvent } from './clinic-story';
import { TYPES } from './formulary';
import { MEDICINES } from './medicines';
import { ACCOUNTS, CLINICS, type DemoAccount, demoId } from './network';

const PRICES = [
  { kind: 'treatment', treatmentTypeId: TYPES.antiWrinkle.id, name: 'Anti-wrinkle appointment', priceCents: 5000 },
  { kind: 'treatment', treatmentTypeId: TYPES.dissolving.id, priceCents: 39_000 },
  { kind: 'medicine', medicineId: MEDICINES.aurelox.id, priceCents: 1400 },
  { kind: 'medicine', medicineId: MEDICINES.calmyra.id, priceCents: 495 },
  { kind: 'medicine', medicineId: MEDICINES.lipFiller.id, priceCents: 59_000 },
  { kind: 'medicine', medicineId: MEDICINES.cheekFiller.id, priceCents: 65_000 },
  { kind: 'medicine', medicineId: MEDICINES.booster.id, priceCents: 24_000 },
  { kind: 'retail', name: 'Recovery Balm', priceCents: 3995 },
  { kind: 'retail', name: 'Mineral Sunscreen', priceCents: 4900, taxCode: 'gst-free' },
  { kind: 'retail', name: 'Vitamin C 15 Serum', priceCents: 11_900 },
  { kind: 'retail', name: 'Arnica Gel', priceCents: 1899 },
  { kind: 'service', name: 'Skin consultation', priceCents: 7500 },
];

const TILLS: [ClinicFacts, DemoAccount][] = [
  [CLINICS.surryHills, ACCOUNTS.nurse],
  [CLINICS.newFarm, ACCOUNTS.clinic],
  [CLINICS.braddon, ACCOUNTS.doctorclinic],
  [CLINICS.sandyBay, ACCOUNTS.dermaspecialist],
];

const retail = (name: string, quantity = '1') => {
  const price = PRICES.find((one) => one.name === name);
  return { name, quantity, unitCents: price?.priceCents, taxCode: price?.taxCode };
};

/** Every signed chart but the latest is paid for. */
async function chartSales(tx: Db, clinic: ClinicFacts) {
  const prices: RetailPrice[] = await rowsWhere(tx, retailPrices, eq(retailPrices.clinicId, clinic.id));
  const given = await rowsWhere(tx, doses, eq(doses.clinicId, clinic.id));
  const signed = and(eq(treatments.clinicId, clinic.id), eq(treatments.status, 'signed'));
  return (await tx.select().from(treatments).where(signed).orderBy(desc(treatments.occurredAt)).offset(1)).map(
    (treatment) => {
      const charges = chargesFor(
        prices,
        treatment,
        given.filter(({ treatmentId }) => treatmentId === treatment.id),
      );
      const lines = charges.map((line) => ({ ...line, unit: line.unit ?? undefined, unitCents: line.unitCents ?? 0 }));
      return {
        at: shift(treatment.occurredAt, HOUR),
        payload: { treatmentId: treatment.id, lines, paidBy: 'terminal' },
      };
    },
  );
}

export const seedPointOfSale: Seed = async (tx, services, history) => {
  if (!history) return;
  const ago = (time: number) => shift(services.now(), -time);
  const eventsAt =
    ([clinic, by]: (typeof TILLS)[number]) =>
    (name: string, at: string, command: Command, payload: StoryEvent['payload']): StoryEvent => ({
      id: demoId('till', clinic.id, name),
      clinic,
      by,
      at,
      command,
      payload,
    });

  const settings = TILLS.flatMap((till) => {
    const details = {
      abn: '51 824 753 556',
      footer: 'A fictional clinic. Unopened skincare may be returned within 30 days.',
    };
    return [
      eventsAt(till)('details', ago(400 * DAY), setReceiptDetails, details),
      ...PRICES.map((price, at) => eventsAt(till)(`price ${at}`, ago(400 * DAY), setRetailPrice, price)),
    ];
  });
  await applyEvents(tx, services, settings);

  const trade: StoryEvent[] = [];
  for (const till of TILLS) {
    const event = eventsAt(till);
    const returned = event('returned', ago(DAY), recordSale, {
      lines: [retail('Vitamin C 15 Serum'), retail('Recovery Balm')],
      paidBy: 'terminal',
    });
    trade.push(
      ...(await chartSales(tx, till[0])).map(({ at, payload }) => event(payload.treatmentId, at, recordSale, payload)),
      returned,
      event('cash', ago(40 * MINUTE), recordSale, {
        lines: [retail('Arnica Gel')],
        paidBy: 'cash',
        tenderedCents: 2000,
      }),
      event('card', ago(25 * MINUTE), recordSale, {
        lines: [retail('Skin consultation'), retail('Mineral Sunscreen', '2')],
        paidBy: 'terminal',
      }),
      event('refund', ago(10 * MINUTE), refundSale, {
        saleId: returned.id,
        amounts: [0, 3995],
        paidBy: 'terminal',
        reason: 'Returned unopened',
      }),
    );
  }
  await applyEvents(tx, services, trade);
};
