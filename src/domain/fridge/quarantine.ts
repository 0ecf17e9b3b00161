import { isArrival, ownedBy, registerLines, type StockBatch, stockBatches } from '../drugbook/public';
import { deriveId } from '../kernel/ids';
import { isPositive } from '../kernel/quantity';
import { type Decider, defineReaction } from '../sync/command';
import { contentId, fridgeContents, type FridgeReading, type Quarantine, quarantines } from './records';

type Breach = Pick<Quarantine, 'fridgeId' | 'readingId' | 'startedAt'>;

function setAside(decider: Decider, stock: StockBatch, { fridgeId, readingId, startedAt }: Breach): void {
  const id = deriveId(readingId, stock.id);
  if (decider.get(quarantines, id)) return;
  decider.put(stockBatches, { ...stock, quarantined: true });
  decider.create(quarantines, {
    ...ownedBy(decider),
    id,
    fridgeId,
    readingId,
    medicineId: stock.medicineId,
    stockBatchId: stock.id,
    batch: stock.batch,
    startedAt,
    clearedAt: null,
    clearedByName: null,
    note: null,
  });
}

/** It gives the number of batches set aside. */
export function quarantineContents(decider: Decider, { id: readingId, fridgeId, takenAt }: FridgeReading): number {
  const inside = decider.find(fridgeContents, 'fridgeId', fridgeId).filter(({ kept }) => kept);
  const exposed = decider
    .find(stockBatches, 'clinicId', decider.clinic.id)
    .filter((batch) => isPositive(batch.balance) && inside.some(({ medicineId }) => medicineId === batch.medicineId));
  for (const stock of exposed) setAside(decider, stock, { fridgeId, readingId, startedAt: takenAt });
  return exposed.length;
}

/** Stock that came in before a breach was in the fridge too, however late its entry arrives. */
export const followArrivals = defineReaction({
  collection: registerLines,
  onCreate(line, decider) {
    if (!isArrival(line)) return;
    for (const breach of decider.find(quarantines, 'clinicId', line.clinicId)) {
      if (breach.clearedAt || breach.startedAt <= line.occurredAt) continue;
      const stock = decider.get(stockBatches, line.stockBatchId);
      if (stock && decider.get(fridgeContents, contentId(breach.fridgeId, line.medicineId))?.kept)
        setAside(decider, stock, breach);
    }
  },
});
