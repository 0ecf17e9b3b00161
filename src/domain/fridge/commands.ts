import * as z from 'zod';
import { medicines, ownedBy, stockBatches, timeOf } from '../drugbook/public';
import { instant } from '../kernel/dates';
import { distinct } from '../kernel/grouping';
import { id } from '../kernel/ids';
import { invalidField } from '../kernel/refusal';
import { countOf, optionalText, text } from '../kernel/text';
import { defineCommand } from '../sync/command';
import { quarantineContents } from './quarantine';
import { contentId, fridgeContents, type FridgeReading, fridgeReadings, fridges, quarantines } from './records';
import { formatDegrees, SAFE_RANGE } from './temperature';

const logging = { version: 1, capability: 'drugbook.record', reviewWith: 'drugbook.record' } as const;

export const describeFridge = defineCommand({
  ...logging,
  name: 'fridge.describe',
  title: 'Fridge saved',
  payload: z.object({
    /** Left out, a new fridge is added under the operation's id. */
    fridgeId: id.optional(),
    name: text(80, 'Name the fridge.'),
    openDays: z.array(z.int().min(0).max(6)).min(1, 'Choose at least one day.').max(7),
    medicineIds: z.array(id).max(500),
    active: z.boolean().default(true),
  }),
  describe: ({ name }) => `Fridge details: ${name}`,
  decide({ fridgeId, name, openDays, medicineIds, active }, decider) {
    const details = { name, active, openDays: distinct(openDays).toSorted((a, b) => a - b) };
    if (fridgeId) decider.put(fridges, { ...decider.need(fridges, fridgeId, 'fridgeId'), ...details });
    else decider.create(fridges, { ...ownedBy(decider), ...details, id: decider.id, addedAt: decider.savedAt });
    const own = fridgeId ?? decider.id;
    const before = decider.find(fridgeContents, 'fridgeId', own).map(({ medicineId }) => medicineId);
    for (const medicineId of distinct([...before, ...medicineIds])) {
      decider.need(medicines, medicineId, 'medicineIds');
      decider.put(fridgeContents, {
        ...ownedBy(decider),
        id: contentId(own, medicineId),
        fridgeId: own,
        medicineId,
        kept: medicineIds.includes(medicineId),
      });
    }
  },
});

const RANGE = 'Enter a temperature from −40 to 60.';
const tenths = z.int({ error: RANGE }).min(-400, RANGE).max(600, RANGE);

export const logReading = defineCommand({
  ...logging,
  name: 'fridge.log',
  title: 'Fridge reading',
  payload: z.object({
    fridgeId: id,
    currentTenths: tenths,
    minimumTenths: tenths,
    maximumTenths: tenths,
    note: optionalText(500).optional(),
    occurredAt: instant.optional(),
  }),
  describe: ({ fridgeId, currentTenths }, records) =>
    `${records.get(fridges, fridgeId)?.name ?? 'Fridge'} at ${formatDegrees(currentTenths)}`,
  decide({ fridgeId, currentTenths, minimumTenths, maximumTenths, note, occurredAt }, decider) {
    const fridge = decider.need(fridges, fridgeId, 'fridgeId');
    if (minimumTenths > currentTenths)
      throw invalidField('minimumTenths', 'The minimum cannot be above the current temperature.');
    if (maximumTenths < currentTenths)
      throw invalidField('maximumTenths', 'The maximum cannot be below the current temperature.');
    const reading: FridgeReading = {
      ...ownedBy(decider),
      id: decider.id,
      fridgeId,
      currentTenths,
      minimumTenths,
      maximumTenths,
      breach: minimumTenths < SAFE_RANGE.least || maximumTenths > SAFE_RANGE.most,
      note: note || null,
      takenAt: timeOf(decider, occurredAt),
      recordedAt: decider.now,
      takenById: decider.author.id,
      takenByName: decider.author.name,
    };
    decider.create(fridgeReadings, reading);
    if (!reading.breach) return;
    const range = `${formatDegrees(minimumTenths)} to ${formatDegrees(maximumTenths)}`;
    const batches = countOf(quarantineContents(decider, reading), 'batch goes', 'batches go');
    decider.flag(
      'fridge_breach',
      `${fridge.name} has been outside 2 to 8\u00a0°C (${range}). ${batches} into quarantine.`,
    );
  },
});

export const clearQuarantine = defineCommand({
  ...logging,
  name: 'fridge.clear-quarantine',
  title: 'Quarantine cleared',
  payload: z.object({
    quarantineIds: z.array(id).min(1, 'Choose at least one batch.').max(500),
    note: text(500, 'Say why it is safe to use, or what was done with it.'),
  }),
  describe: ({ quarantineIds }) => `Cleared ${countOf(quarantineIds.length, 'quarantine')}`,
  decide({ quarantineIds, note }, decider) {
    for (const quarantineId of quarantineIds) {
      const quarantine = decider.need(quarantines, quarantineId, 'quarantineIds');
      const { stockBatchId, clearedAt } = quarantine;
      if (clearedAt) continue;
      decider.put(quarantines, { ...quarantine, note, clearedAt: decider.savedAt, clearedByName: decider.author.name });
      // A breach that the person clearing did not know of keeps the batch in quarantine.
      const quarantined = decider.find(quarantines, 'stockBatchId', stockBatchId).some((other) => !other.clearedAt);
      decider.put(stockBatches, { ...decider.need(stockBatches, stockBatchId, 'quarantineIds'), quarantined });
    }
  },
});
